"""What may be seen of an expedition. Of what is unexplored, only the GM's view has anything."""

from msgspec import Struct

from cards.games.expedition import figures as f
from cards.games.expedition import fitting, options
from cards.games.expedition.hauling import is_hurt
from cards.games.expedition.homeward import Tab, reckon
from cards.games.expedition.options import Alternative
from cards.games.expedition.state import (
    GLIMPSED,
    SCOUTED,
    VISITED,
    Bale,
    Peril,
    Settlement,
    Spot,
    Stage,
    Steed,
    Trek,
    Wayfarer,
)
from cards.games.expedition.steering import DIALS, dial_of
from cards.games.expedition.trail import Trail, boxes_of
from cards.games.game import Room, Views
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.expeditions.vignettes import Vignette
from chargen.rules.expeditions.wilds import TWISTS
from chargen.rules.phrases import with_the


class Pin(Struct, frozen=True):
    """A place on the map. Until it is scouted it has no `name`, and its `ground` is not told."""

    key: str
    depth: int
    row: int
    sight: int
    country: str = ""
    name: str = ""
    ground: str = ""
    ways: tuple[str, ...] = ()
    goal: bool = False
    achieved: bool = False
    lair: bool = False
    forbidden: bool = False


class Companion(Struct, frozen=True):
    key: str
    name: str
    going: bool
    lost: str
    out: bool
    hurt: bool
    left: int
    boxes: int
    steed: Steed
    vote: str
    chore: str
    result: Result | None


class Commission(Struct, frozen=True):
    """`secret` is empty until it has come out."""

    title: str
    task: str
    patron: str
    goal: str
    reward: int
    days_left: int
    achieved: int
    wanted: int
    tribe: str
    regard: int
    secret: str


class Baggage(Struct, frozen=True):
    supplies: tuple[tuple[str, int], ...]
    haul: tuple[Bale, ...]
    ground: tuple[Bale, ...]
    load: int
    capacity: int
    food: str
    spares: tuple[Steed, ...]
    guide: str
    vessel: str
    berthing: str
    bill: tuple[tuple[str, int], ...]


class Conditions(Struct, frozen=True):
    day: int
    weather: f.Weather
    forecast: f.Weather | None
    noise: int
    following: str
    leg: int
    ship: int
    food: str


class TrekView(Struct, frozen=True):
    """`scene` has only its name, text and mood."""

    stage: Stage
    leaderless: bool
    commission: Commission
    party: tuple[Companion, ...]
    pins: tuple[Pin, ...]
    at: str
    bound_for: str
    conditions: Conditions
    baggage: Baggage
    ships: tuple[str, ...]
    steeds: tuple[tuple[str, Steed], ...]
    tale: tuple[str, ...]
    scene: Vignette | None
    part: str
    peril: Peril | None
    affair: str
    options: tuple[Alternative, ...]
    waiting: tuple[str, ...]
    throw: tuple[int, str, str, Result] | None
    tab: Tab | None
    regard_moved: int
    settlement: Settlement | None


class Aptitude(Struct, frozen=True):
    """One seat's: for each option that is rolled, its best skill and the chance with it."""

    key: str
    chances: tuple[tuple[str, str, float], ...]


class Lair(Struct, frozen=True):
    """A place as the GM sees it."""

    key: str
    scenes: tuple[Vignette, ...]
    peril: str
    sight: int


class Backstage(Struct, frozen=True):
    pins: tuple[Pin, ...]
    places: tuple[Lair, ...]
    secret: str
    twist: str
    stalkers: tuple[str, ...]
    dials: tuple[tuple[str, str, int], ...]
    told: bool
    by_hand: bool


def _pin(trail: Trail, key: str, spot: Spot, sight: int) -> Pin:
    goal, achieved = key in trail.briefing.goals, key in trail.trek.achieved
    if sight < SCOUTED:
        return Pin(key, spot.depth, spot.row, sight, spot.country * (sight >= GLIMPSED), goal=goal)
    ways = spot.ways if sight == VISITED and (trail.trek.stage != "fitting" or spot.sight < sight) else ()
    return Pin(
        key,
        spot.depth,
        spot.row,
        spot.sight,
        spot.country,
        spot.name,
        spot.ground,
        ways,
        goal,
        achieved,
        spot.peril is not None,
        spot.forbidden,
    )


def _companion(trail: Trail, who: Wayfarer) -> Companion:
    wounds = boxes_of(who)
    return Companion(
        key=who.key,
        name=trail.name(who),
        going=who.going,
        lost=who.lost,
        out=wounds.out,
        hurt=is_hurt(who),
        left=wounds.left,
        boxes=wounds.healed(999).left,
        steed=trail.briefing.steeds[who.steed],
        vote=who.vote,
        chore=who.chore,
        result=who.result,
    )


def _commission(trail: Trail) -> Commission:
    trek, briefing, contract = trail.trek, trail.briefing, trail.trek.contract
    return Commission(
        title=briefing.title,
        task=briefing.task,
        patron=contract.patron,
        goal=contract.goal,
        reward=contract.reward,
        days_left=contract.deadline - briefing.began - trek.day,
        achieved=sum(each.prize for each in trek.haul),
        wanted=len(briefing.goals),
        tribe=with_the(briefing.folk.name),
        regard=trail.regard,
        secret=contract.secret if trek.told else "",
    )


def _baggage(trail: Trail) -> Baggage:
    trek = trail.trek
    return Baggage(
        supplies=tuple((key, trail.has(key)) for key in f.SUPPLIES),
        haul=tuple(trek.haul),
        ground=tuple(trek.ground),
        load=trail.load,
        capacity=trek.capacity,
        food=options.food_in_words(trail),
        spares=tuple(fitting.spare_steeds(trail)),
        guide=trek.guide,
        vessel=trek.vessel,
        berthing=trek.berthing,
        bill=fitting.bill(trail) if trek.stage == "fitting" else trek.outlay,
    )


def _conditions(trail: Trail) -> Conditions:
    trek = trail.trek
    return Conditions(
        day=trek.day,
        weather=f.SKIES[trek.sky],
        forecast=f.SKIES[trek.forecast] if trek.forecast else None,
        noise=trek.noise,
        following=trek.cache.stalkers[0].sign if trek.warned and trek.cache.stalkers else "",
        leg=trail.leg_from(trail.here.depth) if trek.leg is None else trek.leg,
        ship=f.ANCHORAGES[trek.berthing].start if trek.stage == "fitting" else trek.ship,
        food=options.food_in_words(trail),
    )


def _public(trail: Trail) -> TrekView:
    trek, here, briefing = trail.trek, trail.here, trail.briefing
    scene = options.scene_of(trail) if trek.stage == "scene" else None
    seen = ((key, it) for key, it in trek.spots.items() if it.sight or key in briefing.goals)
    inside = f"{here.name}, {here.done + 1} of {len(here.scenes)}" if here.scenes[1:] else ""
    throw, is_back = trek.throw, trek.stage == "landed" or trek.settlement
    return TrekView(
        stage=trek.stage,
        leaderless=briefing.leaderless,
        commission=_commission(trail),
        party=tuple(_companion(trail, each) for each in trek.party),
        pins=tuple(_pin(trail, key, spot, spot.sight) for key, spot in seen),
        at=trek.at,
        bound_for=trek.bound_for if trek.stage == "work" else "",
        conditions=_conditions(trail),
        baggage=_baggage(trail),
        ships=briefing.ships,
        steeds=tuple((key, briefing.steeds[key]) for key in fitting.free_steeds(trail)),
        tale=tuple(trek.tale),
        scene=scene and Vignette(scene.name, scene.text, scene.mood),
        part="On the way" if trek.happening else inside,
        peril=trek.encounter.peril if trek.encounter else None,
        affair=trek.affair.kind if trek.affair else "",
        options=tuple(options.options(trail)),
        waiting=tuple(each.key for each in options.undecided(trail)),
        throw=throw and (throw[0], trail.name(trail.wayfarer(throw[1])), *throw[2:]),
        tab=reckon(trek) if is_back else None,
        regard_moved=trail.regard - briefing.folk.regard,
        settlement=trek.settlement,
    )


def _aptitude(trail: Trail, who: Wayfarer, offered: tuple[Alternative, ...]) -> Aptitude:
    rolled = (each for each in offered if each.skills and who.up)
    return Aptitude(
        who.key, tuple((it.key, *next(iter(options.chances(trail, who, it).items()))) for it in rolled)
    )


def _backstage(trail: Trail) -> Backstage:
    trek = trail.trek

    def told(peril: Peril | None) -> str:
        return f"{peril.label}, {options.match_for(trail, peril)}" if peril else ""

    return Backstage(
        pins=tuple(_pin(trail, key, spot, VISITED) for key, spot in trek.spots.items()),
        places=tuple(
            Lair(key, it.scenes, told(it.peril), it.sight) for key, it in trek.spots.items() if it.scenes
        ),
        secret=trek.contract.secret,
        twist=TWISTS[trek.contract.twist],
        stalkers=tuple(map(told, trek.cache.stalkers)),
        dials=tuple((key, label, dial_of(trail, key)) for key, (label, *_) in DIALS.items()),
        told=trek.told,
        by_hand=trek.by_hand,
    )


def views(trek: Trek, room: Room) -> Views:
    public = _public(trail := Trail(trek, room))
    seats = {each.key: _aptitude(trail, each, public.options) for each in trail.trek.party}
    return Views(public, seats, None if trek.briefing.leaderless else _backstage(trail))
