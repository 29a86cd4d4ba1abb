"""Rolling the map, and rolling afresh whatever a file has had to leave out."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from cards.games.expedition.options import STRENGTH_A_HEAD
from cards.games.expedition.state import (
    GLIMPSED,
    LANDING,
    VISITED,
    Cache,
    Folk,
    Ground,
    Peril,
    Spot,
    Terms,
    Trek,
)
from chargen.rules.alchemy import Ingredient
from chargen.rules.expeditions.jobs import secret_for
from chargen.rules.expeditions.vignettes import Vignette
from chargen.rules.expeditions.wilds import Landmark, Purpose, Wilds
from chargen.rules.monsters.creature import Creature
from chargen.rules.monsters.plates.codes import plate_code
from chargen.rules.words import spelled

# How far in each place is, and its row. Every map has these, and differs in its ways.
LATTICE = {
    LANDING: (0, 2),
    **{key: (1 + at // 3, at % 3 * 2) for at, key in enumerate("ABCDEFGHI")},
    "J": (4, 1),
    "K": (4, 3),
}
POOLS: dict[Ground, tuple[str, ...]] = {"ruin": ("gates", "rooms", "vaults"), "mountain": ("feet", "summits")}
GOAL_POOLS: dict[Purpose, str] = {"ingredients": "harvests", "game": "quarries", "mapping": "surveys"}
GOAL_GROUNDS: dict[Purpose, Ground] = {"ruins": "ruin", "trade": "tribe", "claim": "mountain"}
# By depth: the chance of a lair, and its threat as a share of the party's strength.
LAIRS = ((0, 0), (0.15, 0.55), (0.3, 0.7), (0.4, 0.9), (0.55, 1.1))
GOAL_GUARDED, GOAL_THREAT, WORSE, STALKERS = 0.6, 0.66, 1.0, (0.6, 0.85, 1.05)
STRAY_SIGNS = (
    "The birds will not face that way, and keep counting each other.",
    "There are fresh tracks, of something that does not belong in this country.",
    "Everything that can move has moved, and all in one direction.",
    "Something has been feeding here, and has not troubled to hide what it left.",
)
SLANT, SIDEWAYS = 0.65, 0.45


class Surroundings(Struct, frozen=True):
    """What a map is rolled from. `borders` are the kinds of country round the tract."""

    wilds: Wilds
    creatures: Mapping[str, Creature]
    herbs: Sequence[Ingredient]
    borders: Sequence[str] = ()
    landmark: Landmark = ""
    found_before: Collection[str] = ()


def goals_for(purpose: Purpose, rng: Random) -> tuple[str, ...]:
    return rng.choice((("D", "G"), ("E", "H"), ("F", "I"))) if purpose == "mapping" else (rng.choice("GHI"),)


def _ways(rng: Random) -> set[frozenset[str]]:
    """Straight on is always open. Of two slants that would cross, only one is."""
    ways = {frozenset((LANDING, key)) for key in "ABC"} | set(map(frozenset, ("GJ", "HJ", "HK", "IK")))
    for near, far in (("ABC", "DEF"), ("DEF", "GHI")):
        ways |= set(map(frozenset, zip(near, far, strict=True)))
        for at in (0, 1):
            slants = (near[at], far[at + 1]), (near[at + 1], far[at])
            ways |= {frozenset(rng.choice(slants))} if rng.random() < SLANT or at == 0 else set()
    return ways | {
        frozenset(it) for it in ("AB", "BC", "DE", "EF", "GH", "HI", "JK") if rng.random() < SIDEWAYS
    }


class _Mapper:
    def __init__(self, trek: Trek, around: Surroundings, rng: Random) -> None:
        self.trek, self.around, self.rng, self.briefing = trek, around, rng, trek.briefing
        self.used = {*trek.met, *(scene.name for spot in trek.spots.values() for scene in spot.scenes)}
        self.species: list[str] = []
        self.named = {each.name: each for each in around.wilds.every_vignette()}
        self.strength = STRENGTH_A_HEAD * max(1, sum(each.going for each in trek.party))

    def draw(self, pool: str) -> Vignette:
        pools = self.around.wilds.vignettes
        anywhere = [each for key in self.around.wilds.countries for each in pools[key]]
        fresh = [[it for it in each if it.name not in self.used] for each in (pools.get(pool, ()), anywhere)]
        new = [each for each in fresh[0] if each.name not in self.around.found_before]
        self.used.add((drawn := self.rng.choice(new or fresh[0] or fresh[1] or anywhere)).name)
        return drawn

    def peril(self, share: float, place: str, *, human: bool = False, flies: bool = False) -> Peril | None:
        """One of the few that come nearest to that threat, and of this country if any will do."""
        wanted, found = share * self.strength, []
        for key, each in self.around.creatures.items():
            weight = max(1, each.level + each.minor)
            count = max(1, min(6, round(wanted / weight)))
            if each.human == human and (each.flies or not flies):
                stranger = place not in each.places and not (flies or human)
                miss = abs(weight * count - wanted) / wanted + 0.5 * stranger + 0.3 * self.species.count(key)
                found.append((miss + self.rng.random() / 4, key, count, weight * count))
        if not found:
            return None
        _, key, count, threat = min(found)
        self.species.append(key)
        it = self.around.creatures[key]
        # A creature's own sign speaks of its own country.
        sign = it.lore.sign if place in it.places and it.lore.sign else self.rng.choice(STRAY_SIGNS)
        sign = "Boot prints, of a pattern that is sold at home." if human else sign
        return Peril(key, it.name, count, min(threat, 999), sign, it.flies, plate_code(it))

    def grounds(self, keys: Sequence[str]) -> dict[str, Ground]:
        """Beside the goal there may be a ruin and the tribe, and will be if the chart shows them."""
        goal, goals = GOAL_GROUNDS.get(self.trek.contract.purpose, "place"), self.briefing.goals
        grounds: dict[str, Ground] = dict.fromkeys(keys, "place")
        there = {goal, *(spot.ground for spot in self.trek.spots.values())}
        kinds: tuple[tuple[Ground, str, str], ...] = (
            ("tribe", "ABCDEF", "tribe"),
            ("ruin", "DEFJK", "ruins"),
        )
        for ground, where, landmark in kinds:
            free = [key for key in where if grounds.get(key) == "place" and key not in goals]
            if free and ground not in there and (self.around.landmark == landmark or self.rng.random() < 0.7):
                grounds[self.rng.choice(free)] = ground
        return grounds | {key: goal for key in goals if key in grounds}

    def spot(self, key: str, ground: Ground, beyond: str) -> Spot:
        depth, row = LATTICE[key]
        country = beyond if depth + row / 2 >= 4 else self.briefing.country
        spot = Spot(depth, row, (), ground, country, (Vignette(""),) * len(POOLS.get(ground, (country,))))
        self.furnish(key, spot)
        return spot

    def furnish(self, key: str, spot: Spot) -> None:
        """A scene with only a name is looked up, and one with none is drawn."""
        goal = GOAL_POOLS.get(self.trek.contract.purpose) if key in self.briefing.goals else None
        pools = POOLS.get(spot.ground, (goal or spot.country,))
        if spot.ground == "tribe":
            spot.scenes, spot.terms = _camp(self.briefing.folk, self.around.wilds, self.rng)
        elif spot.scenes:
            pairs = zip(spot.scenes, pools, strict=False)
            spot.scenes = tuple(self.named.get(it.name) or self.draw(pool) for it, pool in pairs)

    def guard(self, key: str, spot: Spot) -> Peril | None:
        place, twist = "ruins" if spot.ground == "ruin" else spot.country, self.trek.contract.twist
        chance, share = LAIRS[spot.depth]
        if key == self.briefing.goals[-1]:
            if twist in ("rivals", "guarded"):
                return self.peril(
                    WORSE if twist == "guarded" else GOAL_THREAT, place, human=twist == "rivals"
                )
            chance, share = 1 if spot.ground == "mountain" else GOAL_GUARDED, GOAL_THREAT
        return self.peril(share, place) if spot.ground != "tribe" and self.rng.random() < chance else None

    def cache(self) -> Cache:
        return Cache(
            tuple(filter(None, (self.peril(share, self.briefing.country) for share in STALKERS))),
            self.peril(STALKERS[0], "sky", flies=True),
            tuple(self.draw("happenings") for _ in range(3)),
            tuple(self.rng.sample(self.around.herbs, min(4, len(self.around.herbs)))),
        )


def _camp(folk: Folk, wilds: Wilds, rng: Random) -> tuple[tuple[Vignette], Terms]:
    lore = wilds.tribes
    creed = lore.creeds[spelled(folk.belief, lore.creeds) or ""]
    custom = lore.customs[spelled(folk.taboo, lore.customs) or ""]
    mood = (
        "hostile"
        if folk.regard < -1
        else "wary"
        if folk.regard < 0
        else "friendly"
        if folk.regard
        else "neutral"
    )
    seen = creed.seen.replace("{}", folk.belief) if folk.belief else ""
    memory = f"They remember that {folk.memory}." if folk.memory else ""
    text = " ".join(filter(None, (lore.greetings[mood], memory, seen, folk.oddity)))[:600]
    scene = Vignette(
        folk.name[:120], text, "strange", lore.sign, lore.leave, (custom.trial, lore.gift, lore.threat)
    )
    demand = custom.demand.replace("{}", folk.taboo or "you will be told it")
    return (scene,), Terms(demand[:200], creed.favour, rng.choice(lore.wares))


def explorable(trek: Trek, around: Surroundings, rng: Random) -> Trek:
    """With all that it lacks: for a new one, everything but the landing."""
    kept = {key: replace(spot) for key, spot in trek.spots.items() if key in LATTICE}
    contract = trek.contract
    trek = replace(trek, contract=contract if contract.secret else secret_for(contract, around.wilds, rng))
    mapper, ways = _Mapper(trek, around, rng), _ways(rng)
    beyond = rng.choice(
        [it for it in around.borders if it != trek.briefing.country] or [trek.briefing.country]
    )
    spots = {
        key: mapper.spot(key, it, beyond)
        for key, it in mapper.grounds([it for it in LATTICE if it not in kept]).items()
    }
    walked = {key for key, spot in kept.items() if spot.ways}
    ways = {way for way in ways if walked.isdisjoint(way)}
    ways |= {frozenset((key, other)) for key in walked for other in kept[key].ways}
    for key, spot in spots.items():
        spot.peril = mapper.guard(key, spot)
        spot.sight = GLIMPSED * any(frozenset((key, other)) in ways for other in walked)
    for key, spot in kept.items():
        mapper.furnish(key, spot)
    spots = {key: kept.get(key) or spots[key] for key in LATTICE}
    for key, spot in spots.items():
        spot.ways = tuple(other for other in LATTICE if other != key and frozenset((key, other)) in ways)
    happening = trek.happening and (mapper.named.get(trek.happening.name) or mapper.draw("happenings"))
    return replace(trek, spots=spots, cache=mapper.cache(), happening=happening)


def landing_in(country: str) -> dict[str, Spot]:
    return {LANDING: Spot(*LATTICE[LANDING], ground="landing", country=country, sight=VISITED)}
