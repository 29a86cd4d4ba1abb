"""What a battle leaves outside itself, besides a `Sortie` and the marks that it shares with a fight."""

from msgspec import Struct

from cards.games.battle.state import Warship


class Berthed(Struct, frozen=True):
    """One of the association's ships, as the battle has left her."""

    ship: Warship
    lost: bool


class PrizeTaken(Struct, frozen=True):
    ship: Warship
    keep: bool


class BattleOver(Struct, frozen=True):
    account: str
