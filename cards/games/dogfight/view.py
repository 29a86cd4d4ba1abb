"""What each viewer may see of a dogfight. A sealed choice is in its chooser's view, and in no other."""

from msgspec import Struct
from msgspec.structs import replace

from cards.games.dogfight import manoeuvres as m
from cards.games.dogfight.air import Air
from cards.games.dogfight.choosing import breath_after, marks_for, may_stall, speed_after, why_not
from cards.games.dogfight.manoeuvres import MANOEUVRES
from cards.games.dogfight.moves import Choose
from cards.games.dogfight.state import CEILING, Dogfight, Flown
from cards.games.fight.state import Fighter
from cards.games.fight.view import FighterView, FightView, view_of
from cards.games.game import Room, Views
from chargen.rules.birds.breeds import Breed


class FlierView(Struct, frozen=True):
    """A creature's `breed` and `breath` would tell its figures, and so are None until those are known."""

    rider: FighterView
    bird: FighterView | None
    breed: Breed | None
    height: int
    speed: int
    breath: int | None
    tail: str
    falling: int
    fate: str
    last: Flown | None
    ready: bool


class AirView(Struct, frozen=True):
    fight: FightView
    fliers: tuple[FlierView, ...]


class Opening(Struct, frozen=True):
    """A manoeuvre as it stands for one flier. The figures are what it would change."""

    key: str
    why_not: str
    marks: tuple[str, ...]
    height: int
    speed: int
    breath: int
    may_stall: bool


class Saddle(Struct, frozen=True):
    """What one flier may choose, and has chosen."""

    key: str
    openings: tuple[Opening, ...]
    chosen: Choose | None


class AirPanel(Struct, frozen=True):
    """A seat's own view, or the GM's, whose `saddles` are those of foes that do not fly by themselves."""

    air: AirView
    saddles: tuple[Saddle, ...]


def air_view(dogfight: Dogfight, room: Room, *, gm: bool = False) -> AirView:
    fight = view_of(dogfight.fight, room, gm=gm)
    by_key, fliers = {each.key: each for each in fight.fighters}, []
    for key, wing in dogfight.wings.items():
        rider, last = by_key[key], wing.last
        known = bool(wing.bird or rider.boxes)
        fliers.append(
            FlierView(
                rider,
                by_key.get(wing.bird),
                wing.breed if known else None,
                wing.height,
                wing.speed,
                wing.breath if known else None,
                wing.tail,
                wing.falling,
                wing.fate,
                replace(last, result=None) if last and not rider.boxes else last,
                key in dogfight.choices,
            )
        )
    return AirView(replace(fight, spoils=()), tuple(fliers))


def _saddle(air: Air, who: Fighter) -> Saddle:
    wing, openings = air.wing(who), []
    for key, manoeuvre in MANOEUVRES.items():
        reason = why_not(air, who, key)
        if bool(wing.falling) == (key in m.WHILE_FALLING) and not (reason and key == m.CATCH):
            openings.append(
                Opening(
                    key,
                    reason,
                    tuple(each.key for each in marks_for(air, who, key)),
                    max(0, min(CEILING, wing.height + manoeuvre.height)) - wing.height,
                    speed_after(wing, manoeuvre) - wing.speed,
                    breath_after(wing, manoeuvre) - wing.breath,
                    may_stall(wing, manoeuvre),
                )
            )
    return Saddle(who.key, tuple(openings), air.choices.get(who.key))


def views(dogfight: Dogfight, room: Room) -> Views:
    public, air = air_view(dogfight, room), Air(dogfight, room)
    choosing = [] if air.ending else air.fliers
    seats = {
        each.key: AirPanel(public, (_saddle(air, each),) if each in choosing else ())
        for each in air.order
        if each.character
    }
    by_hand = tuple(_saddle(air, each) for each in choosing if not each.character and not each.auto)
    return Views(public, seats, AirPanel(air_view(dogfight, room, gm=True), by_hand))
