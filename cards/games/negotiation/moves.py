"""The moves, in the shape that sockets, the log and campaign files share."""

from typing import Annotated

from msgspec import Meta, Struct

from cards.games.negotiation.state import Side, Size, Throw

Words = Annotated[str, Meta(max_length=200)]


class Move(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """`gm` is the name of the GM, when it was they who moved."""

    gm: Words = ""


class SideMove(Move, frozen=True):
    side: Side


class Write(SideMove, frozen=True, tag="write"):
    firm: tuple[str, ...] = ()
    open: tuple[str, ...] = ()


class Push(SideMove, frozen=True, tag="push"):
    demand: Words = ""
    speech: str = ""
    softened: str = ""


class Rebut(SideMove, frozen=True, tag="rebut"):
    """With no speech, the side lets the argument stand and goes to the dice."""

    speech: str = ""


class Rolled(SideMove, frozen=True, tag="rolled"):
    """Only the server writes this. It holds its result, so a replay needs neither dice nor a sheet."""

    throw: Throw


class Revive(SideMove, frozen=True, tag="revive"):
    """With no demand, the side lets the chance go."""

    demand: Words = ""


class Yield(SideMove, frozen=True, tag="yield"):
    demand: Words = ""


class Drop(SideMove, frozen=True, tag="drop"):
    demand: Words = ""


class WalkAway(SideMove, frozen=True, tag="walk-away"):
    pass


class Bonus(Move, frozen=True, tag="bonus"):
    to: Side
    size: Size = ""


class Conclude(Move, frozen=True, tag="conclude"):
    pass


class CallOff(Move, frozen=True, tag="call-off"):
    pass


Sent = Write | Push | Rebut | Revive | Yield | Drop | WalkAway | Bonus | Conclude | CallOff
AnyMove = Sent | Rolled
