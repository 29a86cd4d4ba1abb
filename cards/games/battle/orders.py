"""What each station can order as things stand, and the check that it calls for. All of it is house."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from cards.games.battle import chart
from cards.games.battle.engagement import Engagement, Post
from cards.games.battle.moves import GiveOrder
from cards.games.battle.state import Warship
from cards.games.fight.rolls import BY_KEY
from cards.games.throws import check_effort
from chargen.rules.dice.check import MOST_LARGE, Check
from chargen.rules.refusal import Refusal
from chargen.rules.ships.handling import bearing, exposed, turning
from chargen.rules.ships.stations import CREWS, STATIONS
from chargen.rules.stats import within

STEER, RAM, RUN = "steer", "ram", "run"
FIRE, LAY = "fire", "lay"
CROWD, EASE, FURL = "crowd", "ease", "furl"
RALLY, BOARD, LAUNCH, HAIL = "rally", "board", "launch", "hail"
MEND, BRACE = "mend", "brace"
SEAM, CALL = "seam", "call"

CREW_SCORE, RAM_REACH = 9, 10
RALLIED = ("helm", "guns", "masts", "mason")


class Option(Struct, frozen=True):
    order: str
    at: str = ""
    on: str = ""

    def given(self, post: Post) -> GiveOrder:
        return GiveOrder(post.key, self.order, self.at, self.on)


def dice_against(ship: Warship, foe: Warship) -> list[int]:
    """Of each battery that bears."""
    apart = chart.distance(ship.place, foe.place)
    dice = (
        chart.dice_at(ship.hull.integrity(it), apart) for it in bearing(ship.hull, chart.facing(ship, foe))
    )
    return list(filter(None, dice))


def targets_on(ship: Warship, foe: Warship) -> list[str]:
    """Masts that are folded away cannot be aimed at."""
    seen = exposed(foe.hull, chart.facing(foe, ship))
    return [each.id for each in [it for it in seen if not (foe.furled and it.function == "mast")] or seen]


def ramming_course(field: Engagement, ship: Warship, foe: Warship) -> int | None:
    """The turn that would bring her nose to the foe, if she has the way to reach it."""
    most, apart = turning(ship.hull), chart.distance(ship.place, foe.place)
    for turn in sorted(range(-most, most + 1), key=abs):
        heading = (ship.heading + turn) % len(chart.COMPASS)
        way = chart.way_of(ship, heading, field.wind, field.bearing)
        if (
            way >= RAM_REACH
            and apart <= way + RAM_REACH
            and chart.side_towards(ship.place, heading, foe.place) == "bow"
        ):
            return turn
    return None


def resolve_of(ship: Warship) -> int | None:
    """The successes that would make her strike her colours, if any would."""
    hull = ship.hull
    reasons = (
        (not hull.working("battery")) + (not hull.working("mast")) + (4 * hull.mass <= 3 * hull.full_mass)
    )
    return 4 - reasons if reasons > 1 else None


def _helm(field: Engagement, ship: Warship) -> Iterator[Option]:
    most = turning(ship.hull)
    yield from (Option(STEER, on=str(turn)) for turn in range(-most, most + 1))
    yield from (
        Option(RAM, foe.key) for foe in field.enemies(ship) if ramming_course(field, ship, foe) is not None
    )
    if ship.hull.working("mast"):
        yield Option(RUN)


def _guns(field: Engagement, ship: Warship) -> Iterator[Option]:
    for foe in field.enemies(ship):
        if dice_against(ship, foe):
            yield from (Option(FIRE, foe.key, id) for id in targets_on(ship, foe))
    yield Option(LAY)


def _masts(field: Engagement, ship: Warship) -> Iterator[Option]:
    yield from map(Option, (CROWD, EASE, FURL))


def _deck(field: Engagement, ship: Warship) -> Iterator[Option]:
    yield from (Option(RALLY, on=station) for station in RALLIED)
    for foe in field.enemies(ship):
        apart = chart.distance(ship.place, foe.place)
        if apart <= chart.ALONGSIDE and not ship.boarded:
            yield Option(BOARD, foe.key)
        if apart <= chart.FAR and not ship.launched and ship.hull.working("roost"):
            yield Option(LAUNCH, foe.key)
        # Players strike their own colours, or do not.
        if apart <= chart.HAILING and resolve_of(foe) and not field.company(foe):
            yield Option(HAIL, foe.key)


def _mason(field: Engagement, ship: Warship) -> Iterator[Option]:
    sections = ship.hull.aboard.values()
    yield from (Option(MEND, on=each.id) for each in sections if ship.hull.wants_repair(each))
    yield from (Option(BRACE, on=each.id) for each in sections)


def _lookout(field: Engagement, ship: Warship) -> Iterator[Option]:
    yield from map(Option, (SEAM, CALL))


_OPTIONS = {
    "helm": _helm,
    "guns": _guns,
    "masts": _masts,
    "deck": _deck,
    "mason": _mason,
    "lookout": _lookout,
}


def options(field: Engagement, post: Post) -> list[Option]:
    return list(_OPTIONS[post.station](field, post.ship))


def check_of(post: Post, trait: str = "") -> Check:
    """A point of the ship's own traits is a Large bonus."""
    if post.sailor:
        check = post.sailor.block.check(STATIONS[post.station].skill)
    else:
        check = Check(CREWS[post.ship.crew], CREW_SCORE)
    return replace(check, large=within(check.large + 1, MOST_LARGE)) if trait else check


def check_order(field: Engagement, order: GiveOrder) -> None:
    if field.sortie:
        raise Refusal("The battle is waiting for the boarders, or the birds, to come back.")
    post = field.post(order.post)
    if Option(order.order, order.at, order.on) not in options(field, post):
        raise Refusal(f"The {STATIONS[post.station].label.lower()} cannot give that order as things stand.")
    if order.trait:
        others = (field.orders.get(each.key) for each in field.posts(post.ship) if each.key != post.key)
        if post.ship.traits.get(order.trait, 0) <= sum(each.trait == order.trait for each in others if each):
            raise Refusal(f"{post.ship.name} has no more of {order.trait} to give in this battle.")
    left = post.sailor.block.traits if post.sailor else {}
    check_effort(BY_KEY[field.mechanic], check_of(post, order.trait), order.effort, left)
