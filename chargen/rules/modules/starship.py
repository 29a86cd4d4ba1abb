"""The group's starship: a budget of tons, seven points of traits, and a drive that must rest."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from chargen.rules import touches
from chargen.rules.finishing import MOST_IN_A_TRAIT, TRAIT_POINTS, check_traits
from chargen.rules.modules.boons import Boon, Levy
from chargen.rules.modules.frame import (
    Bearer,
    Count,
    Jotting,
    Kept,
    Key,
    Module,
    Origin,
    SomeSkills,
    Strict,
    Title,
    Wording,
    check_distinct,
)
from chargen.rules.numbers import plain_digits, whole_number
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted

MOST_TONS, MOST_BAYS, MOST_REST, SHADES = 100_000, 60, 240, 9
# Halves are exact in a float, so sums of them are too.
Tons = Annotated[float, Meta(ge=0.5, le=MOST_TONS, multiple_of=0.5)]
ShipTraits = Annotated[
    tuple[tuple[Title, Annotated[int, Meta(ge=1, le=MOST_IN_A_TRAIT)]], ...], Meta(max_length=TRAIT_POINTS)
]


def figure(tons: float) -> str:
    return f"{tons:,.1f}".removesuffix(".0")


def in_tons(tons: float) -> str:
    return f"{figure(tons)} ton{'' if tons == 1 else 's'}"


def read_tons(typed: str) -> float:
    """`4.5`, `4,5`, `4½` and `4.5 tons` are all the same."""
    text = re.sub(r" ?(?:t|tons?|tonnes?)\.?$", "", plain_digits(re.sub(r" ?(?:½|1/2)", ".5", typed)))
    whole, halves = re.subn(r"[.,]50?$", "", text)
    number = whole_number(whole or "0")
    if number is None or text.startswith("-") or not 0 < number + halves / 2 <= MOST_TONS:
        raise Refusal(f"Give the tons in wholes or halves, from 0.5 to {MOST_TONS:,}.", "tons")
    return number + halves / 2


class ShipFitting(Strict, frozen=True):
    """It comes `step` tons at a time, each of them one `unit`. A ship wants `least` per cent of her size."""

    key: Key
    name: Title
    step: Tons
    text: Wording = ""
    unit: Jotting = ""
    least: Annotated[int, Meta(ge=0, le=100)] = 0
    several: bool = False
    jumps: bool = False
    standing: Origin = "house"

    def wanted_in(self, budget: float) -> float:
        return ceil(budget * self.least / 50) / 2


class Bay(Strict, frozen=True):
    """`number` tells it from any that stood in its place before."""

    fitting: Key
    tons: Tons
    number: Count = 0


class ReadyDesign(Strict, frozen=True):
    name: Title
    bays: Annotated[tuple[Bay, ...], Meta(max_length=MOST_BAYS)]
    traits: ShipTraits = ()
    text: Wording = ""
    standing: Origin = "house"

    def __post_init__(self) -> None:
        try:
            if self.traits:
                check_distinct("trait", (word for word, _ in self.traits))
                check_traits(dict(self.traits))
        except Refusal as refusal:
            raise ValueError(str(refusal).rstrip(".")) from None

    @property
    def tons(self) -> float:
        return sum(each.tons for each in self.bays)


class Starship(Kept, frozen=True):
    """With no `budget` she has the pack's. `spent` has a word for each trait point that is gone tonight."""

    name: Jotting = ""
    budget: Tons | None = None
    bays: Annotated[tuple[Bay, ...], Meta(max_length=MOST_BAYS)] = ()
    traits: ShipTraits = ()
    spent: Annotated[tuple[Title, ...], Meta(max_length=100)] = ()
    laid: Annotated[int, Meta(ge=0, le=2**53)] = 0
    resting: Annotated[int, Meta(ge=0, le=MOST_REST)] = 0
    jumped_on: Count = 0
    last_jump: Count = 0

    def rested(self) -> "Starship":
        return replace(self, spent=())

    @property
    def tons(self) -> float:
        return sum(each.tons for each in self.bays)

    @property
    def points(self) -> list[tuple[str, list[bool]]]:
        """For each point of each trait, whether it is still there to spend."""
        return [(it, [at < held - self.spent.count(it) for at in range(held)]) for it, held in self.traits]

    @property
    def points_to_place(self) -> int:
        return max(0, TRAIT_POINTS - sum(points for _, points in self.traits))


class Compartment(NamedTuple):
    """A bay as the pages draw it. `start` and `length` are per cent of the budget."""

    bay: Bay
    fitting: ShipFitting
    shade: int
    start: float
    length: float

    @property
    def units(self) -> str:
        return (
            counted(int(self.bay.tons // self.fitting.step), self.fitting.unit) if self.fitting.unit else ""
        )


class Starport(Module[Starship], frozen=True):
    """A jump goes by the skill `navigation`. Her traits help the checks of `skills`, or with none, any."""

    key = "starship"
    common = Starship

    budget: Tons
    fittings: Annotated[tuple[ShipFitting, ...], Meta(min_length=1, max_length=MOST_BAYS)]
    navigation: Title
    rest: Annotated[int, Meta(ge=0, le=MOST_REST)] = 6
    skills: SomeSkills = ()
    traits: Annotated[tuple[Title, ...], Meta(max_length=60)] = ()
    designs: Annotated[tuple[ReadyDesign, ...], Meta(max_length=12)] = ()
    credit: Wording = ""

    def __post_init__(self) -> None:
        check_distinct("fitting", (each.key for each in self.fittings))
        check_distinct("design", (each.name for each in self.designs))
        if sum(each.least for each in self.fittings) > 100:
            raise ValueError("The fittings that every ship needs take more than all of her")
        for design in self.designs:
            if strange := [each.fitting for each in design.bays if not self.fitting(each.fitting)]:
                raise ValueError(f"{design.name} has “{strange[0]}”, which is not among the fittings")

    def fitting(self, key: str) -> ShipFitting | None:
        return next((each for each in self.fittings if each.key == key), None)

    def state(self, bearer: Bearer) -> Starship:
        """A new game day is rest enough."""
        ship = super().state(bearer)
        return ship if ship.jumped_on == bearer.day else replace(ship, resting=0)

    def size(self, ship: Starship) -> float:
        return ship.budget or self.budget

    def left(self, ship: Starship) -> float:
        return self.size(ship) - ship.tons

    def compartments(self, ship: Starship) -> list[Compartment]:
        found, start = [], 0.0
        for shade, fitting in enumerate(self.fittings):
            for bay in (each for each in ship.bays if each.fitting == fitting.key):
                length = 100 * bay.tons / max(self.size(ship), ship.tons)
                found.append(Compartment(bay, fitting, shade % SHADES, start, length))
                start += length
        return found

    def lacks(self, ship: Starship) -> list[tuple[ShipFitting, float]]:
        """What she must still have, with the tons that are short."""
        short = (
            (it, it.wanted_in(self.size(ship)) - sum(bay.tons for bay in ship.bays if bay.fitting == it.key))
            for it in self.fittings
        )
        return [(fitting, tons) for fitting, tons in short if tons > 0]

    def on_offer(self, ship: Starship) -> list[ShipFitting]:
        aboard = {each.fitting for each in ship.bays}
        return [each for each in self.fittings if each.several or each.key not in aboard]

    def first_tons(self, ship: Starship, fitting: ShipFitting) -> float:
        return max(fitting.step, fitting.wanted_in(self.size(ship)))

    def _with_bays(self, ship: Starship, bays: Sequence[Bay], field: str = "") -> Starship:
        if (more := sum(each.tons for each in bays) - ship.tons) > max(self.left(ship), 0):
            left = f"only {figure(self.left(ship))}" if self.left(ship) > 0 else "none"
            raise Refusal(f"That takes {in_tons(more)} more, and she has {left} left.", field)
        if len(bays) > MOST_BAYS:
            raise Refusal(f"A starship has at most {MOST_BAYS} fittings.")
        return replace(ship, bays=tuple(bays))

    def add(self, bearer: Bearer, fitting: str) -> Starship:
        ship = self.state(bearer)
        if (wanted := self.fitting(fitting)) is None:
            raise Refusal("That fitting is not on the list.")
        if wanted not in self.on_offer(ship):
            raise Refusal(f"Someone has just fitted that: {wanted.name} is aboard.")
        bay = Bay(fitting, self.first_tons(ship, wanted), ship.laid + 1)
        return replace(self._with_bays(ship, [*ship.bays, bay]), laid=bay.number)

    def bay(self, bearer: Bearer, number: int) -> Bay:
        for each in self.state(bearer).bays:
            if each.number == number and self.fitting(each.fitting):
                return each
        raise Refusal("That is not aboard any more. Someone may have just taken it out.")

    def resize(self, bearer: Bearer, number: int, tons: float) -> Starship:
        """At no tons it is taken out."""
        ship, bay = self.state(bearer), self.bay(bearer, number)
        bays = [replace(each, tons=tons) if each == bay else each for each in ship.bays]
        return self._with_bays(ship, [each for each in bays if each.tons > 0], "tons")

    def step(self, bearer: Bearer, number: int, by: int) -> Starship:
        bay = self.bay(bearer, number)
        fitting = self.fitting(bay.fitting)
        assert fitting
        return self.resize(bearer, number, bay.tons + by * fitting.step)

    def rename(self, bearer: Bearer, name: str) -> Starship:
        return replace(self.state(bearer), name=name)

    def set_budget(self, bearer: Bearer, tons: float) -> Starship:
        if tons < (ship := self.state(bearer)).tons:
            raise Refusal(f"Her fittings take {in_tons(ship.tons)}, so take some out first.", "tons")
        return replace(ship, budget=tons)

    def take_design(self, bearer: Bearer, name: str) -> Starship:
        ship = self.state(bearer)
        if (design := next((each for each in self.designs if each.name == name), None)) is None:
            raise Refusal("That design is not on the list.")
        if design.tons > self.size(ship):
            raise Refusal(
                f"{name} takes {in_tons(design.tons)}, and the budget is {figure(self.size(ship))}."
            )
        bays = tuple(replace(each, number=at) for at, each in enumerate(design.bays, ship.laid + 1))
        return replace(ship, name=name, bays=bays, traits=design.traits, laid=ship.laid + len(bays))

    def change_trait(self, bearer: Bearer, word: str, by: int) -> Starship:
        ship = self.state(bearer)
        change = touches.with_trait_point if by > 0 else touches.less_one
        return replace(ship, traits=tuple(change(dict(ship.traits), word).items()))

    def jump(self, bearer: Bearer, light_years: int, navigator: str, ranks: int) -> Starship:
        ship = self.state(bearer)
        if lacks := self.lacks(ship):
            raise Refusal(f"She cannot jump yet: {lacks[0][0].name} is {in_tons(lacks[0][1])} short.")
        drives = {each.key: each.name for each in self.fittings if each.jumps}
        if drives and not any(each.fitting in drives for each in ship.bays):
            raise Refusal(f"She cannot jump without this: {next(iter(drives.values()))}.")
        if ship.resting:
            raise Refusal(f"The drive must rest for {counted(ship.resting, 'more hour')}.")
        if light_years > ranks:
            held = f"{counted(ranks, 'rank')} in {self.navigation}"
            raise Refusal(f"{navigator} has {held}, and a jump is a light year for each.", "light_years")
        return replace(ship, resting=self.rest, jumped_on=bearer.day, last_jump=light_years)

    def hours_on(self, bearer: Bearer, hours: int) -> Starship:
        ship = self.state(bearer)
        return replace(ship, resting=max(0, ship.resting - hours))

    def named_skills(self) -> tuple[str, ...]:
        return self.navigation, *self.skills

    def panel(self, bearer: Bearer) -> Mapping[str, object]:
        ship = self.state(bearer)
        return {"ship": ship, "size": self.size(ship)}

    def offers(self, bearer: Bearer) -> Iterator[Boon]:
        ship = self.state(bearer)
        for word, pips in ship.points:
            if any(pips):
                name, levy = f"{ship.name or 'The starship'} is {word}", Levy(self.key, word)
                yield Boon(name, f"{self.key}:{word}", skills=self.skills, trait_points=1, levy=levy)

    def paid(self, bearer: Bearer, levy: Levy) -> Starship:
        ship = self.state(bearer)
        return replace(ship, spent=(*ship.spent[-99:], levy.what))

    def repaid(self, bearer: Bearer, levy: Levy) -> Starship:
        spent = list((ship := self.state(bearer)).spent)
        if levy.what in spent:
            spent.remove(levy.what)
        return replace(ship, spent=tuple(spent))
