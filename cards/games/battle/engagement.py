"""The working copy of a battle. A round does many things, so the rules change this and then close it."""

from copy import copy

from msgspec import Struct

from cards.games.battle.state import Battle, Sailor, Warship
from cards.games.fight.melee import NOWHERE
from cards.games.game import CHARACTER, Line, Outcome, Room
from chargen.rules.refusal import Refusal
from chargen.rules.ships.stations import STATIONS


class Post(Struct, frozen=True):
    """A station as it is manned: by a sailor, or else by the ship's own crew."""

    key: str
    ship: Warship
    station: str
    sailor: Sailor | None = None


class Engagement:
    """A `quiet` one keeps no lines, for bots that fight a battle many times over."""

    def __init__(self, battle: Battle, room: Room = NOWHERE, *, quiet: bool = False) -> None:
        self.room, self.quiet, self.title = room, quiet, battle.title
        self.mechanic, self.wind, self.bearing = battle.mechanic, battle.wind, battle.bearing
        self.ships = {each.key: copy(each) for each in battle.ships}
        self.sailors = {each.key: each for each in battle.sailors}
        self.round, self.count, self.ending = battle.round, battle.count, battle.ending
        self.orders, self.hurried = dict(battle.orders), battle.hurried
        self.sortie, self.volleys = battle.sortie, list(battle.volleys)
        self.lines: list[Line] = []
        self.marks: list[object] = []

    def closed(self) -> Outcome[Battle]:
        battle = Battle(
            self.mechanic,
            self.title,
            self.wind,
            self.bearing,
            tuple(self.ships.values()),
            tuple(self.sailors.values()),
            self.round,
            self.count,
            self.orders,
            self.hurried,
            self.sortie,
            tuple(self.volleys),
            self.ending,
        )
        return Outcome(battle, tuple(self.lines), tuple(self.marks))

    @property
    def sailing(self) -> list[Warship]:
        return [each for each in self.ships.values() if not each.fate]

    def enemies(self, of: Warship) -> list[Warship]:
        return [each for each in self.ships.values() if each.side != of.side and not each.fate]

    def ship(self, key: str) -> Warship:
        if key not in self.ships:
            raise Refusal("There is no such ship in this battle.")
        return self.ships[key]

    def company(self, ship: Warship) -> list[Sailor]:
        """The characters aboard who are on their feet."""
        return [it for it in self.sailors.values() if it.ship == ship.key and not it.block.wounds.out]

    def posts(self, ship: Warship) -> list[Post]:
        company = self.company(ship)
        manned = {each.station for each in company}
        return [
            *(Post(each.key, ship, each.station, each) for each in company),
            *(Post(f"{ship.key}:{station}", ship, station) for station in STATIONS if station not in manned),
        ]

    @property
    def all_posts(self) -> list[Post]:
        return [post for ship in self.sailing for post in self.posts(ship)]

    def post(self, key: str) -> Post:
        if (found := next((each for each in self.all_posts if each.key == key), None)) is None:
            raise Refusal("That station is not manned in this battle.")
        return found

    def name(self, who: Sailor | Warship) -> str:
        return who.name if isinstance(who, Warship) else self.room.renamed.get(who.key, who.block.name)

    def say(self, text: str, *names: Sailor | Warship | str | int, kind: str = "") -> None:
        if not self.quiet:
            words = tuple(self.name(it) if isinstance(it, Sailor | Warship) else str(it) for it in names)
            roles = "".join(CHARACTER if isinstance(each, Sailor) else "-" for each in names)
            self.lines.append(Line(text, words, kind, roles=roles))
