"""The moves of a dogfight. It shares those by which a GM, or a sheet, changes somebody in a fight."""

from typing import Annotated

from msgspec import Meta

from cards.games.fight.moves import (
    Declare,
    Delegate,
    EndFight,
    FightMove,
    Inflict,
    MoveDamage,
    Restat,
    SwitchMechanic,
)
from cards.games.fight.state import MOST_FIGHTERS, Key
from cards.games.throws import Effort, Word

AT_THE_MOUNT = "mount"


class Choose(FightMove, frozen=True, tag="choose"):
    """Sealed until the round is flown. `mark` is a foe, or for a catch a friend.

    `way` is how to strike if the chance comes: at the rider, `AT_THE_MOUNT`, or by the name of a maneuver.
    """

    who: Key
    manoeuvre: Word
    mark: Key = ""
    way: Word = ""
    effort: Effort = Effort()


class Unchoose(FightMove, frozen=True, tag="unchoose"):
    """With no `who` it is everybody's, as after a rewind."""

    who: Key = ""


class FlyOn(FightMove, frozen=True, tag="fly-on"):
    """Bots choose for whoever has not."""


class FlyRound(FightMove, frozen=True, tag="fly"):
    """Only the server writes it. It has the choices of everybody who flies by themselves."""

    choices: Annotated[tuple[Choose, ...], Meta(max_length=MOST_FIGHTERS)] = ()


SentAloft = Choose | Unchoose | FlyOn | Inflict | MoveDamage | Declare | Delegate | EndFight
AnyAloft = SentAloft | FlyRound | Restat | SwitchMechanic
