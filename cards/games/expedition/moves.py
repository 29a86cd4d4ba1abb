"""The moves, in the shape that sockets, the log and campaign files share."""

from typing import Annotated, Literal

from msgspec import Meta

from cards.games.expedition.figures import Berthing, Guide
from cards.games.fight.moves import Amount, FightMove, Restat, SwitchMechanic
from cards.games.fight.state import Key
from cards.games.throws import Effort, Word
from chargen.rules.expeditions.wilds import Sky

Keys = Annotated[tuple[Key, ...], Meta(max_length=40)]


class Venture(FightMove, frozen=True, tag="venture"):
    """Somebody takes an option by themselves. With no `skill` they use their best."""

    who: Key
    option: Word
    skill: Word = ""
    effort: Effort = Effort()


class Enlist(FightMove, frozen=True, tag="enlist"):
    who: Key
    going: bool = True


class Saddle(FightMove, frozen=True, tag="saddle"):
    who: Key
    steed: Key


class PartyMove(FightMove, frozen=True, kw_only=True):
    """Anybody of the party may make it. The server writes `by`: all the seats that its sender holds."""

    by: Keys = ()


class Vote(PartyMove, frozen=True, tag="vote"):
    option: Word


class Pack(PartyMove, frozen=True, tag="pack"):
    """One more or one fewer of a supply, or of the spare birds. Once below, only fewer."""

    supply: Word
    more: Literal[-1, 1]


class Arrange(PartyMove, frozen=True, tag="arrange"):
    guide: Guide | None = None
    vessel: Word | None = None
    berthing: Berthing | None = None


class SetOut(PartyMove, frozen=True, tag="set-out"):
    pass


class Shift(PartyMove, frozen=True, tag="shift"):
    """A bale goes from the birds to the ground, or back."""

    bale: Key
    aboard: bool = False


class Physic(PartyMove, frozen=True, tag="physic"):
    whom: Key


class Hurry(PartyMove, frozen=True, tag="hurry"):
    """This and the next two are the GM's, unless there is none."""


class StandDown(PartyMove, frozen=True, tag="stand-down"):
    pass


class ComeHome(PartyMove, frozen=True, tag="come-home"):
    """As typed. What is left empty is as it was reckoned."""

    fee: Word = ""
    haul: Word = ""
    days: Word = ""
    fate: Literal["missing", "dead", "found"] = "missing"


class Decree(FightMove, frozen=True, tag="decree"):
    """The GM takes an option for the party. One that would be rolled is `won`, or not."""

    option: Word
    won: bool = True


class Tweak(FightMove, frozen=True, tag="tweak"):
    figure: Word
    more: Amount


class Contrive(FightMove, frozen=True, tag="contrive"):
    """One of `steering.CONTRIVANCES`, about a place, a person or the weather if it needs one."""

    what: Word
    about: Key = ""
    sky: Sky = "fair"


class Rejoin(FightMove, frozen=True, tag="rejoin"):
    """How the other game ended. `gained` has each demand of the agreement, and whether it was softened."""

    ending: Word
    fallen: Keys = ()
    gained: dict[Key, bool] = {}


class Depart(FightMove, frozen=True, tag="depart"):
    """Their sheet has been retired or deleted, or they have died."""

    who: Key


Own = Venture | Enlist | Saddle
Leading = Hurry | StandDown | ComeHome
Sent = Own | Vote | Pack | Arrange | SetOut | Shift | Physic | Leading | Decree | Tweak | Contrive
AnyAfield = Sent | Rejoin | Depart | Restat | SwitchMechanic
