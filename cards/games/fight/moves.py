"""The moves, in the shape that sockets, the log and campaign files share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cards.games.fight.conditions import Condition
from cards.games.fight.state import BandNumber, Key, Recruit, Status
from cards.games.throws import Effort, Faces, Word
from chargen.rules.stats import StatBlock

Amount = Annotated[int, Meta(ge=-999, le=999)]


class FightMove(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """`gm` is the name of the GM, when it was they who moved."""

    gm: Word = ""
    faces: Faces = ()


class Act(FightMove, frozen=True, tag="act"):
    """One of the `ACTIONS`. With no `weapon` it is the one in hand. `maneuver` is a place in their list."""

    who: Key
    action: Word
    target: Key = ""
    band: BandNumber | None = None
    weapon: Word = ""
    maneuver: Annotated[int, Meta(ge=0, le=99)] = 0
    option: Word = ""
    potion: Word = ""
    words: Word = ""
    effort: Effort = Effort()


class MoveDamage(FightMove, frozen=True, tag="move-damage"):
    who: Key
    source: Word
    to: Word
    count: Amount = 1


class Leave(FightMove, frozen=True, tag="leave"):
    """Out of the story, as when a player goes home. To run away is an action."""

    who: Key


class Take(FightMove, frozen=True, tag="take"):
    """The one move that follows the end. `prize` is the key of a heap. With no `who` it is for the stores."""

    who: Key = ""
    prize: Word = ""


class Skip(FightMove, frozen=True, tag="skip"):
    who: Key


class Conceal(FightMove, frozen=True, tag="conceal"):
    who: Key
    hidden: bool = True


class Delegate(FightMove, frozen=True, tag="delegate"):
    """Whether somebody fights by themselves. With no `who`, everyone who is not a player's character."""

    who: Key = ""
    auto: bool = True


class Override(FightMove, frozen=True, tag="override"):
    """`figure` is the key of one that `figures_of` lists."""

    who: Key
    figure: Word
    value: Amount


class Inflict(FightMove, frozen=True, tag="inflict"):
    """Past any armour. Less than nothing heals."""

    who: Key
    damage: Amount


class Afflict(FightMove, frozen=True, tag="afflict"):
    who: Key
    condition: Condition
    on: bool = True


class Declare(FightMove, frozen=True, tag="declare"):
    who: Key
    status: Status


class Disclose(FightMove, frozen=True, tag="disclose"):
    who: Key
    fact: Literal["power", "weakness", "figures"]


class Survey(FightMove, frozen=True, tag="survey"):
    daylight: bool = True
    stone: bool = True


class EndFight(FightMove, frozen=True, tag="end"):
    """With no `winner`, it is whichever side is alone on the field."""

    winner: Literal["", "party", "foes", "neither"] = ""


class Arrive(FightMove, frozen=True, tag="arrive"):
    """Only the server writes this and the two below, so a replay needs no sheet and no bestiary."""

    recruit: Recruit


class Restat(FightMove, frozen=True, tag="restat"):
    """Their sheet has changed outside the fight."""

    who: Key
    block: StatBlock


class SwitchMechanic(FightMove, frozen=True, tag="switch"):
    mechanic: Word


Own = Act | MoveDamage | Leave | Take
Sent = Own | Skip | Conceal | Delegate | Override | Inflict | Afflict | Declare | Disclose | Survey | EndFight
AnyMove = Sent | Arrive | Restat | SwitchMechanic
