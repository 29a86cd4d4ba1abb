"""The moves, in the shape that sockets, the log and table files share."""

from typing import Annotated

from msgspec import Meta, Struct

from cards.games.meddling.state import Entrant, Scatter

Words = Annotated[str, Meta(max_length=200)]


class Move(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """`gm` is the name of the GM, when it was they who moved for the seat or for the table."""

    seat: Words = ""
    gm: Words = ""


class Announce(Move, frozen=True, tag="announce"):
    template: Words = ""
    picks: tuple[Words, ...] = ()
    # The character that the sender thought they held, which a joker can change.
    character: Words = ""


class Stop(Move, frozen=True, tag="stop"):
    character: Words = ""


class Pick(Move, frozen=True, tag="pick"):
    picks: tuple[Words, ...] = ()
    template: Words = ""


class Pass(Move, frozen=True, tag="pass"):
    saw: int | None = None
    standing: bool = False


class PlayCard(Move, frozen=True, tag="play"):
    card: Words = ""
    character: Words = ""
    template: Words = ""
    on: Words = ""
    story: str = ""
    # The rules read none of these: its event's name, the player's character who is in it, or who else is.
    title: str = ""
    part: Words = ""
    who: str = ""


class TakeBack(Move, frozen=True, tag="take-back"):
    card: Words = ""


class Shield(Move, frozen=True, tag="shield"):
    up: bool = True


class Allow(Move, frozen=True, tag="allow"):
    character: Words = ""
    template: Words = ""


class Reorder(Move, frozen=True, tag="reorder"):
    seats: tuple[Words, ...] = ()


class StopRedraws(Move, frozen=True, tag="stop-redraws"):
    pass


class LastRound(Move, frozen=True, tag="last-round"):
    pass


class Finish(Move, frozen=True, tag="finish"):
    pass


class Join(Move, frozen=True, tag="join"):
    entrant: Entrant


class Reshuffle(Move, frozen=True, tag="reshuffle"):
    seed: Words = ""


class Recall(Move, frozen=True, tag="recall"):
    """Only a file holds this. It comes before each card that was played from another deck."""

    card: Words = ""
    scatter: Scatter | None = None


Answer = Announce | Stop | Pick | Pass
Steering = Allow | Reorder | StopRedraws | LastRound | Finish
Sent = Answer | PlayCard | TakeBack | Shield | Steering
AnyMove = Sent | Join | Reshuffle | Recall
