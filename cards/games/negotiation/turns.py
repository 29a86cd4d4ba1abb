"""Whose turn it is, and the ways in which a negotiation ends."""

from msgspec import Struct
from msgspec.structs import replace

from cards.games.game import Line, Outcome, line
from cards.games.negotiation.moves import CallOff, Conclude, WalkAway
from cards.games.negotiation.state import PUSHABLE, SIDES, Demand, Ending, Side, Standing, Talks, other
from chargen.rules.refusal import Refusal

OWED = {
    "write": "write the demands",
    "push": "push a demand",
    "rebut": "answer the argument",
    "roll": "roll",
    "revive": "choose a demand to bring back",
    "yield": "make a demand negotiable",
}


class Agreed(Struct, frozen=True):
    """A mark: the negotiation has ended in an agreement, which is to be filed."""


def check_going_on(talks: Talks) -> None:
    if talks.stage == "over":
        raise Refusal("This negotiation is over.")


def check_task(talks: Talks, side: Side, task: str) -> None:
    check_going_on(talks)
    if talks.task(side) != task:
        awaited = side if talks.task(side) else talks.awaited[0]
        raise Refusal(
            f"It is not the moment for {talks.name(side)} to {OWED[task]}: "
            f"{talks.name(awaited)} must first {OWED[talks.task(awaited)]}."
        )


def chosen(talks: Talks, side: Side, key: str, standings: tuple[Standing, ...], sentence: str) -> Demand:
    for demand in talks.of(side, *standings):
        if demand.key == key:
            return demand
    raise Refusal(sentence, "demand")


def pass_turn(talks: Talks) -> Outcome[Talks]:
    return give_turn(talks, other(talks.turn))


def give_turn(talks: Talks, side: Side) -> Outcome[Talks]:
    if not any(talks.of(each, *PUSHABLE) for each in SIDES):
        return _agree(talks, line("Nothing is left to negotiate."))
    skipped: tuple[Line, ...] = ()
    if not talks.of(side, *PUSHABLE):
        skipped, side = (
            (line("{} has nothing to push, and is skipped.", talks.name(side), roles="c"),),
            other(side),
        )
    heading = line(f"Turn {talks.round + 1}", kind="round")
    return Outcome(replace(talks, turn=side, round=talks.round + 1), (*skipped, heading))


def _end(talks: Talks, ending: Ending, *lines: Line) -> Outcome[Talks]:
    if talks.exchange and not talks.exchange.verdict:
        talks = replace(talks.placed(talks.demand(talks.exchange.demand), "locked"), exchange=None)
    return Outcome(
        replace(talks, ending=ending, criticals=()), lines, (Agreed(),) if ending == "agreed" else ()
    )


def _agree(talks: Talks, why: Line) -> Outcome[Talks]:
    if not talks.terms:
        return _end(talks, "empty", why, line("No demand stands, so there is no agreement.", kind="taken"))
    said = line("{} and {} have an agreement.", *map(talks.name, SIDES), kind="taken", roles="cc")
    return _end(talks, "agreed", why, said)


def walk_away(talks: Talks, move: WalkAway) -> Outcome[Talks]:
    return _end(
        talks,
        "walked",
        line("{} walks away with no agreement.", talks.name(move.side), kind="taken", roles="c"),
    )


def conclude(talks: Talks, move: Conclude) -> Outcome[Talks]:
    if talks.stage == "write":
        raise Refusal("There is nothing to agree on until both sides have written their demands.")
    return _agree(
        talks, line("{}, as GM, closes the negotiation as it stands.", move.gm, kind="gm", roles="p")
    )


def call_off(talks: Talks, move: CallOff) -> Outcome[Talks]:
    return _end(
        talks, "called-off", line("{}, as GM, calls it off with no agreement.", move.gm, kind="gm", roles="p")
    )
