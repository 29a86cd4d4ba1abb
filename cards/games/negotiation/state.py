"""A negotiation: two sides, their demands, and the one that is being argued."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from chargen.rules.attributes import HIGHEST, LOWEST
from chargen.rules.dice.check import MOST_RANK
from chargen.rules.dice.outcome import Outcome as Result

Side = Literal["first", "second"]
SIDES: tuple[Side, Side] = ("first", "second")
# A firm demand is non-negotiable, and an open one negotiable.
Standing = Literal["firm", "open", "pushed", "locked", "withdrawn", "accepted", "rejected", "dropped"]
PUSHABLE: tuple[Standing, ...] = ("open", "withdrawn", "locked")
Size = Literal["", "small", "large"]
Ending = Literal["", "agreed", "empty", "walked", "called-off"]

MOST_DEMANDS = 8
NAME_LENGTH, SUBJECT_LENGTH, DEMAND_LENGTH, SPEECH_LENGTH = 60, 80, 200, 500


def other(side: Side) -> Side:
    return "second" if side == "first" else "first"


Sayings = Annotated[tuple[Annotated[str, Meta(max_length=SPEECH_LENGTH)], ...], Meta(max_length=50)]


class Wiles(Struct, frozen=True, forbid_unknown_fields=True):
    """All that a side needs to speak for itself."""

    mechanic: str
    rank: Annotated[int, Meta(ge=0, le=MOST_RANK)]
    attribute: Annotated[int, Meta(ge=LOWEST, le=HIGHEST)]
    arguments: Sayings = ()
    rebuttals: Sayings = ()


class Party(Struct, frozen=True, forbid_unknown_fields=True):
    """When the GM moves for a side that is not theirs, the log says so."""

    name: str
    is_gms: bool = False
    wiles: Wiles | UnsetType = UNSET


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """Each side lists `demands`, of which `firm` are non-negotiable. `starts` is how the coin fell."""

    subject: str
    first: Party
    second: Party
    demands: int
    firm: int
    starts: Side


class Demand(Struct, frozen=True, omit_defaults=True):
    key: str
    side: Side
    text: str
    standing: Standing
    # Its wordings before it was softened, oldest first.
    was: tuple[str, ...] = ()


class Throw(Struct, frozen=True):
    mechanic: str
    skill: str
    terms: str
    result: Result


class Case(Struct, frozen=True, omit_defaults=True):
    """One side's part in an exchange."""

    speech: str = ""
    bonus: Size = ""
    throw: Throw | None = None


class Exchange(Struct, frozen=True):
    """A push and all that follows. It stays on show, with its verdict, until the next one."""

    demand: str
    pusher: Side
    push: Case
    answer: Case = Case()
    answered: bool = False
    verdict: Standing | None = None

    def case(self, side: Side) -> Case:
        return self.push if side == self.pusher else self.answer

    def with_case(self, side: Side, case: Case) -> "Exchange":
        return replace(self, push=case) if side == self.pusher else replace(self, answer=case)


class Critical(Struct, frozen=True):
    """A choice that a critical has left to a side."""

    side: Side
    kind: Literal["revive", "yield"]


class Talks(Struct, frozen=True):
    setup: Setup
    turn: Side
    # 0 while the demands are being written.
    round: int = 0
    demands: tuple[Demand, ...] = ()
    exchange: Exchange | None = None
    criticals: tuple[Critical, ...] = ()
    ending: Ending = ""

    def party(self, side: Side) -> Party:
        return self.setup.first if side == "first" else self.setup.second

    def name(self, side: Side) -> str:
        return self.party(side).name

    def of(self, side: Side, *standings: Standing) -> tuple[Demand, ...]:
        """All of the side's demands, if no standing is named."""
        mine = (each for each in self.demands if each.side == side)
        return tuple(each for each in mine if not standings or each.standing in standings)

    def demand(self, key: str) -> Demand:
        return next(each for each in self.demands if each.key == key)

    def placed(self, demand: Demand, standing: Standing) -> "Talks":
        moved = replace(demand, standing=standing)
        return replace(
            self, demands=tuple(moved if each.key == demand.key else each for each in self.demands)
        )

    @property
    def stage(self) -> Literal["write", "push", "rebut", "roll", "critical", "over"]:
        if self.ending:
            return "over"
        if not self.round:
            return "write"
        if self.exchange and not self.exchange.verdict:
            return "roll" if self.exchange.answered else "rebut"
        return "critical" if self.criticals else "push"

    def task(self, side: Side) -> str:
        """What the negotiation is waiting for from this side, if anything."""
        match self.stage:
            case "write" if not self.of(side):
                return "write"
            case "push" if side == self.turn:
                return "push"
            case "rebut" if side != self.turn:
                return "rebut"
            case "roll" if self.exchange and not self.exchange.case(side).throw:
                return "roll"
            case "critical":
                return next((each.kind for each in self.criticals if each.side == side), "")
        return ""

    @property
    def awaited(self) -> tuple[Side, ...]:
        return tuple(side for side in SIDES if self.task(side))

    @property
    def terms(self) -> tuple[Demand, ...]:
        """What an agreement made now would hold."""
        return tuple(each for side in SIDES for each in self.of(side, "firm", "accepted"))
