"""A ship as it is laid out: what each size allows, and its cost. Sizes are published; the rest is house."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.finishing import MOST_IN_A_TRAIT, TRAIT_POINTS, check_traits
from chargen.rules.refusal import Refusal
from chargen.rules.ships.hull import FACES, Cell, Hull, Section, beside, check_cluster, pieces
from chargen.rules.words import listed, spelled

ShipSize = Literal["small", "large", "great"]
NAME_LENGTH, TRAIT_LENGTH, MOST_TRAITS = 80, 40, 7
TraitPoints = Annotated[int, Meta(ge=1, le=MOST_IN_A_TRAIT)]


class Slipway(Struct, frozen=True):
    """What a size allows. `stone` is a section's most integrity, and `fee` the price of laying down."""

    length: int
    beam: int
    decks: int
    sections: int
    stone: int
    batteries: int
    fee: int

    def holds(self, cell: Cell) -> bool:
        return all(
            0 <= at < most for at, most in zip(cell, (self.length, self.beam, self.decks), strict=True)
        )


SLIPWAYS: dict[ShipSize, Slipway] = {
    "small": Slipway(5, 3, 2, 10, 4, 2, 0),
    "large": Slipway(6, 3, 3, 18, 5, 4, 10),
    "great": Slipway(7, 3, 4, 32, 6, 6, 60),
}


class Fitting(Struct, frozen=True):
    """Its price is `flat`, and `by_integrity` for each point."""

    label: str
    use: str
    flat: int = 0
    by_integrity: int = 0


FITTINGS: dict[str, Fitting] = {
    "keel": Fitting("Keel", "Shipstone, which lifts 16 times its own mass. With none left she founders.", 1),
    "mast": Fitting("Masts", "They drive her, and turn her better the further they are from her middle.", 1),
    "battery": Fitting("Battery", "Fires a die for each point, through any side that is open.", 0, 2),
    "helm": Fitting("Helm", "Without one she holds her course.", 1),
    "roost": Fitting("Roost", "Launches birds, once in a battle.", 2),
    "hold": Fitting("Hold", "Cargo, and stone for the mason: one more try at each repair.", 1),
    "ram": Fitting("Ram", "At the nose, it strikes harder and spares the ship behind it.", 2),
    "": Fitting("Stone", "Plain armour, to stand in front of something dearer."),
}
NEEDED = {"keel": "a keel", "mast": "masts", "helm": "a helm"}
# Hard stone is both harder to hit and slower to wear away, so it costs far more than its weight.
STONE_PRICES = (0, 1, 1, 2, 3, 5, 8)
DAYS_A_POINT = 1
# The mass that one point of keel holds up.
LIFT = 16


def price_of(function: str, integrity: int) -> int:
    fitting = FITTINGS[function]
    return STONE_PRICES[integrity] + fitting.flat + fitting.by_integrity * integrity if integrity else 0


class Design(Struct, frozen=True, omit_defaults=True):
    """Its `traits` are pairs of a word and its points, in order."""

    name: Annotated[str, Meta(max_length=NAME_LENGTH)]
    size: ShipSize = "small"
    sections: Annotated[tuple[Section, ...], Meta(max_length=SLIPWAYS["great"].sections)] = ()
    traits: Annotated[
        tuple[tuple[Annotated[str, Meta(max_length=TRAIT_LENGTH)], TraitPoints], ...],
        Meta(max_length=MOST_TRAITS),
    ] = ()

    @property
    def slipway(self) -> Slipway:
        return SLIPWAYS[self.size]

    @property
    def hull(self) -> Hull:
        return Hull(self.sections)

    @property
    def price(self) -> int:
        return self.slipway.fee + sum(price_of(each.function, each.integrity) for each in self.sections)

    def with_section(self, at: Cell, function: str, integrity: int) -> "Design":
        """In place of whatever stood there."""
        others = [each for each in self.sections if each.at != at]
        if others and len(others) == len(self.sections):
            near = {beside(at, face) for face in FACES}
            if not any(each.at in near for each in others):
                raise Refusal("A new section must touch the ship: beside another, above it or below it.")
        return self._checked([*others, Section(cell_id(at), at, integrity, function)])

    def without(self, at: Cell) -> "Design":
        others = [each for each in self.sections if each.at != at]
        if len(pieces(others)) > 1:
            raise Refusal("That section holds the ship together. Join the two parts in some other way first.")
        return self._checked(others)

    def with_trait(self, word: str, more: int) -> "Design":
        """A trait with no points left is dropped."""
        traits = dict(self.traits)
        word = spelled(word, traits) or word
        traits[word] = traits.get(word, 0) + more
        if traits[word] > MOST_IN_A_TRAIT:
            raise Refusal(f"A trait holds at most {MOST_IN_A_TRAIT} points.", "word")
        if more > 0 and sum(traits.values()) > TRAIT_POINTS:
            raise Refusal(f"She has only {TRAIT_POINTS} points of traits. Lower another first.", "word")
        return replace(self, traits=tuple(each for each in traits.items() if each[1] > 0))

    def resized(self, size: ShipSize) -> "Design":
        return replace(self, size=size)._checked(self.sections)

    def _checked(self, sections: Sequence[Section]) -> "Design":
        check_layout(design := replace(self, sections=tuple(sorted(sections, key=lambda each: each.at))))
        return design


def cell_id(at: Cell) -> str:
    """As on a chart: a letter from the nose, a side, and the deck."""
    return f"{'ABCDEFG'[at[0] % 7]}{'pms'[at[1] % 3]}{at[2] + 1}"


def check_layout(design: Design) -> None:
    """What holds even while it is being laid out."""
    slipway, kind = design.slipway, f"A {design.size} ship"
    if len(design.sections) > slipway.sections:
        raise Refusal(f"{kind} has at most {slipway.sections} sections.")
    if sum(each.function == "battery" for each in design.sections) > slipway.batteries:
        raise Refusal(f"{kind} has hands for {slipway.batteries} batteries at most.")
    for each in design.sections:
        if each.function not in FITTINGS:
            known = listed(filter(None, FITTINGS), "or")
            raise Refusal(f"A section’s function is {known}, and not “{each.function[:40]}”.")
        if not slipway.holds(each.at):
            room = f"{slipway.length} long, {slipway.beam} wide and {slipway.decks} decks high"
            raise Refusal(f"{kind} is at most {room}.")
        if each.id != cell_id(each.at):
            raise Refusal(f"In a shipyard the section at {list(each.at)} is called {cell_id(each.at)}.")
        if each.integrity > slipway.stone:
            raise Refusal(f"{kind} can bear no section of more than {slipway.stone} integrity.")
    if design.sections:
        check_cluster(design.sections)


def wants(design: Design) -> list[str]:
    """Why it cannot be built yet, in sentences."""
    hull, found = design.hull, []
    if lacking := [words for function, words in NEEDED.items() if not hull.working(function)]:
        found.append(f"She needs {listed(lacking)}.")
    elif hull.mass > (lift := LIFT * sum(each.integrity for each in hull.working("keel"))):
        found.append(f"Her keel lifts a mass of {lift}, and she has {hull.mass}.")
    if any(all(beside(it.at, face) in hull.cells for face in FACES) for it in hull.working("mast")):
        found.append("Masts need an open face to unfold from.")
    if len({word.casefold() for word, _ in design.traits}) < len(design.traits):
        return [*found, "She has a trait twice."]
    try:
        check_traits(dict(design.traits))
    except Refusal as refusal:
        found.append(str(refusal))
    return found


def check_design(design: Design) -> None:
    check_layout(design)
    if found := wants(design):
        raise Refusal(found[0])


class Bill(Struct, frozen=True):
    crowns: int
    days: int


def repair_bill(design: Design, scars: Mapping[str, int]) -> Bill:
    """Half of what the lost stone and fittings cost new, and a day for each point."""
    worth = sum(
        price_of(it.function, it.integrity)
        - price_of(it.function, max(0, it.integrity - scars.get(it.id, 0)))
        for it in design.sections
    )
    days = DAYS_A_POINT * sum(scars.values())
    return Bill(max(ceil(worth / 2), 1) if days else 0, days)


def prize_money(design: Design, scars: Mapping[str, int]) -> int:
    """Half of her price, less her repairs."""
    return max(1, design.price // 2 - repair_bill(design, scars).crowns)
