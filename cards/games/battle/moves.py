"""The moves of a battle of ships."""

from typing import Annotated, Literal

from msgspec import Meta

from cards.games.fight.moves import FightMove, Restat, SwitchMechanic
from cards.games.fight.state import Key
from cards.games.throws import Effort, Word

MOST_ORDERS = 100


class GiveOrder(FightMove, frozen=True, tag="order"):
    """`post` is a sailor's key, or a crew's `ship:station`. `at` is a ship, and `trait` one of her own.

    `on` is a section's id, a station, or for the helm a number of turns to starboard.
    """

    post: Key
    order: Word
    at: Key = ""
    on: Word = ""
    trait: Word = ""
    effort: Effort = Effort()


class Belay(FightMove, frozen=True, tag="belay"):
    """Takes an order back. With no `post` it is everybody's, as after a rewind."""

    post: Key = ""


class TakeStation(FightMove, frozen=True, tag="station"):
    post: Key
    station: Word


class Dispose(FightMove, frozen=True, tag="dispose"):
    """Of a prize, once the battle is over."""

    ship: Key
    keep: bool = False


class SailOn(FightMove, frozen=True, tag="sail-on"):
    """Bots give the orders that are wanting. If a boarding or a dogfight is awaited, dice settle it."""


class Command(FightMove, frozen=True, tag="command"):
    """Whether the GM gives the orders of a ship that has no characters aboard."""

    ship: Key
    by_hand: bool = True


class Hole(FightMove, frozen=True, tag="hole"):
    """By the GM's word. Less than nothing mends."""

    ship: Key
    on: Word
    damage: Annotated[int, Meta(ge=-6, le=6)] = 1


class EndBattle(FightMove, frozen=True, tag="end"):
    """The losers' ships strike their colours. With no winner they all part."""

    winner: Literal["party", "foes", "neither"] = "neither"


class SailRound(FightMove, frozen=True, tag="sail"):
    """Only the server writes this and the one below. It has the orders of every station that bots hold."""

    orders: Annotated[tuple[GiveOrder, ...], Meta(max_length=MOST_ORDERS)] = ()


class Report(FightMove, frozen=True, tag="report"):
    """How the fight or the dogfight that the battle opened has ended."""

    winner: Literal["party", "foes", "neither"]


SentAboard = GiveOrder | Belay | TakeStation | Dispose | SailOn | Command | Hole | EndBattle
AnyAboard = SentAboard | SailRound | Report | Restat | SwitchMechanic
