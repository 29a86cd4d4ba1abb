"""A new monster for a place and a danger."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from chargen.rules.monsters.creature import (
    FACULTIES,
    POINTS_A_DIE,
    SIDES,
    Anatomy,
    Bulk,
    Creature,
    Faculty,
    Lore,
    Onslaught,
    Spoil,
)
from chargen.rules.monsters.plates.codes import MOST_SEED
from chargen.rules.monsters.plates.people import HEADGEAR, PERSON
from chargen.rules.monsters.workshop import DANGERS, PLACES, Purpose, Wording, Workshop
from chargen.rules.phrases import fill
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed

T = TypeVar("T")


class Build(Struct, frozen=True):
    """The ranges of its Body and Prowess dice and of its fighting ranks, and the points for all else."""

    size: Bulk
    body: tuple[int, ...]
    prowess: tuple[int, ...]
    ranks: tuple[int, ...]
    spare: tuple[int, ...]
    minor: bool = False


BUILDS = {
    "nuisance": (Build("small", (4, 6), (6, 8), (2, 3), (1, 2, 3, 4), minor=True),),
    "dangerous": (
        Build("small", (10, 12), (10,), (4, 5), (8, 10, 12)),
        Build("large", (8,), (8,), (3, 4), (5, 7, 9)),
    ),
    "deadly": (Build("large", (10, 12), (8, 10), (4, 5), (9, 11, 13)),),
    "legendary": (Build("huge", (10, 12), (8, 10), (4, 5), (9, 12, 15)),),
}
ARMOUR = {"scales": 1, "plates": 2}
# What would make nonsense of each other.
AT_ODDS = {("regenerate", "coward"), ("frenzy", "coward"), ("dread", "coward"), ("ambush", "slow")}


class _Bench:
    """Whatever an `earlier` creature has is passed over, for as long as anything else is left."""

    def __init__(self, workshop: Workshop, rng: Random, earlier: Iterable[Creature]) -> None:
        self.workshop, self.rng = workshop, rng
        self.said = " ".join(
            words
            for each in earlier
            for words in (each.name, *astuple(each.lore), *(spoil.name for spoil in each.harvest))
        )

    def fresh(self, things: Sequence[T], words: Iterable[str]) -> T:
        uses = [self.said.count(each) for each in words]
        return self.rng.choice([each for each, used in zip(things, uses, strict=True) if used == min(uses)])

    def line(self, lines: Sequence[str]) -> str:
        return self.fresh(lines, lines)

    def name(self, epithets: Sequence[str], nouns: Sequence[str]) -> str:
        """Neither word comes twice while there is another, and then no pair of them does."""
        name = f"{self.line(epithets)} {self.line(nouns)}"
        return self.line([f"{a} {b}" for a in epithets for b in nouns]) if name in self.said else name

    def anatomy(self, place: str) -> Anatomy:
        tables, choose = self.workshop, self.rng.choice
        frame = choose(tables.habitats[place].frames)
        return Anatomy(
            frame=frame,
            head=choose(list(tables.heads)),
            hide=choose(tables.habitats[place].hides),
            tail=choose(tables.frames[frame].tails),
            wings=choose(tables.frames[frame].wings),
            feature=choose(list(tables.features)),
            seed=self.rng.randint(0, MOST_SEED),
        )

    def body(self, anatomy: Anatomy, size: Bulk) -> str:
        tables, choose = self.workshop, self.rng.choice
        frame = tables.frames[anatomy.frame]
        facts = {"hide": choose(tables.hides[anatomy.hide].words), "size": self.line(frame.sizes[size])}
        grafts = (tables.heads[anatomy.head], tables.wings.get(anatomy.wings), tables.tails.get(anatomy.tail))
        parts = listed(self.line(each.words) for each in grafts if each)
        sewn = fill(choose(tables.seams), {"parts": parts})
        return (
            f"{fill(choose(frame.shapes), facts)} {sewn} {self.line(tables.features[anatomy.feature].words)}"
        )

    def attacks(self, anatomy: Anatomy) -> tuple[Onslaught, ...]:
        tables = self.workshop
        tail = tables.tails[anatomy.tail].attack if anatomy.tail else None
        found = (tables.heads[anatomy.head].attack, tail or tables.frames[anatomy.frame].attack)
        return tuple(each for each in found if each)

    def trait(self, tellings: dict[str, Sequence[Wording]], anatomy: Anatomy) -> tuple[str, str]:
        """A power or a weakness that this body could have, and its words."""
        parts = set(astuple(anatomy))
        fitting = [
            (key, each.text)
            for key, ways in tellings.items()
            for each in ways
            if not each.needs or parts.intersection(each.needs)
        ]
        return self.fresh(fitting, (text for _, text in fitting))

    def purpose(self, place: str, size: Bulk) -> Purpose:
        fitting = [
            each
            for each in self.workshop.purposes
            if place in (each.places or PLACES) and (not each.sizes or size in each.sizes)
        ]
        return self.fresh(fitting, (each.habit for each in fitting))

    def spoil(self, power: str) -> Spoil:
        spoils = self.workshop.powers[power].spoils
        return self.fresh(spoils, (each.name for each in spoils))

    def figures(
        self, build: Build, attacks: Sequence[Onslaught], knack: str
    ) -> tuple[dict[Faculty, int], dict[str, int]]:
        choose = self.rng.choice
        dice = dict.fromkeys(FACULTIES, SIDES[0])
        dice["Body"], dice["Prowess"] = choose(build.body), choose(build.prowess)
        rank, spare = choose(build.ranks), choose(build.spare)
        while spare > POINTS_A_DIE + 1:
            dice[choose(FACULTIES[2:])] += 2
            spare -= POINTS_A_DIE
        skills = {each.skill: rank for each in attacks} | {"Melee": rank - 1, knack: spare}
        return {faculty: sides for faculty, sides in dice.items() if sides > SIDES[0]}, skills


def stitched(
    workshop: Workshop, place: str, danger: str, rng: Random, earlier: Iterable[Creature] = ()
) -> Creature:
    if place not in PLACES:
        raise Refusal(f"The place must be {listed(PLACES, 'or')}.", "place")
    if danger not in DANGERS:
        raise Refusal(f"The danger must be {listed(DANGERS, 'or')}.", "danger")
    bench, build = _Bench(workshop, rng, earlier), rng.choice(BUILDS[danger])
    anatomy, purpose = bench.anatomy(place), bench.purpose(place, build.size)
    frame, habitat = workshop.frames[anatomy.frame], workshop.habitats[place]
    # Only the least of them come in numbers, and they knock nobody down.
    barred: tuple[str, ...] = ("trample", "breath", "regenerate") if build.minor else ("pack",)
    barred += ("trample",) * (build.size == "small" or frame.aloft)
    powers = {key: each.tellings for key, each in workshop.powers.items() if key not in barred}
    power, of_power = bench.trait(dict(powers), anatomy)
    weaknesses = {key: each for key, each in workshop.weaknesses.items() if (power, key) not in AT_ODDS}
    weakness, of_weakness = bench.trait(dict(weaknesses), anatomy)
    attacks = bench.attacks(anatomy)
    dice, skills = bench.figures(build, attacks, frame.skill)
    return Creature(
        name=bench.name(habitat.epithets, purpose.names),
        size=build.size,
        dice=dice,
        skills=skills,
        attacks=attacks,
        armour=min(ARMOUR.get(anatomy.hide, 0), 1 if build.size == "small" else 2),
        powers=("flight",) * frame.aloft + (power,),
        weaknesses=(weakness,),
        minor=build.minor,
        places=(place,),
        anatomy=anatomy,
        lore=Lore(
            sign=bench.line(habitat.signs) if purpose.sign in bench.said else purpose.sign,
            body=bench.body(anatomy, build.size),
            habit=purpose.habit,
            power=of_power,
            weakness=of_weakness,
        ),
        harvest=(purpose.spoil, bench.spoil(power))[: 1 if build.minor else 2],
    )


def pictured(workshop: Workshop, creature: Creature) -> Creature:
    """One that has no anatomy is given one, by its name."""
    if creature.anatomy:
        return creature
    rng = Random(creature.name)
    if creature.human:
        return replace(creature, anatomy=Anatomy(PERSON, rng.choice(list(HEADGEAR)), "skin"))
    place = "sky" if creature.flies else next(iter(creature.places), "forest")
    return replace(creature, anatomy=_Bench(workshop, rng, ()).anatomy(place))
