"""What may be seen of a negotiation. Demands that are still sealed are only in their own side's view."""

from collections.abc import Sequence

from msgspec import Struct

from cards.games.game import Room, Views
from cards.games.negotiation.moves import AnyMove, Write
from cards.games.negotiation.state import SIDES, Demand, Ending, Exchange, Setup, Side, Talks


class Delegation(Struct, frozen=True):
    name: str
    task: str
    written: bool
    demands: tuple[Demand, ...]


class Hearing(Struct, frozen=True):
    setup: Setup
    first: Delegation
    second: Delegation
    stage: str
    round: int
    exchange: Exchange | None
    argued: Demand | None
    ending: Ending

    def of(self, side: Side) -> Delegation:
        return self.first if side == "first" else self.second


def views(talks: Talks, room: Room) -> Views:
    first, second = (
        Delegation(
            talks.name(side), talks.task(side), bool(talks.of(side)), talks.of(side) if talks.round else ()
        )
        for side in SIDES
    )
    argued = talks.demand(talks.exchange.demand) if talks.exchange else None
    hearing = Hearing(
        talks.setup, first, second, talks.stage, talks.round, talks.exchange, argued, talks.ending
    )
    return Views(hearing, {side: talks.of(side) for side in SIDES})


def unsealed(talks: Talks, moves: Sequence[AnyMove]) -> list[AnyMove]:
    """Without any list of demands that has not been laid on the board."""
    laid = {move.side: move for move in moves if isinstance(move, Write)} if talks.round else {}
    return [move for move in moves if not isinstance(move, Write) or move is laid.get(move.side)]
