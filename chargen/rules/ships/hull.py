"""A ship as a cluster of dice: salvos, repairs and breaking apart. From the Derelict rules sketch."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.refusal import Refusal
from chargen.rules.words import counted

SIDES = 6
# These weaken by degrees. Any other function stops at half of its section's full integrity.
BY_DEGREES = ("battery", "mast")

# Along the ship from its nose, across it from port, and up from its lowest deck.
Cell = tuple[int, int, int]
FACES: tuple[Cell, ...] = ((-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1))
DOWN, UP = FACES[-2:]


def beside(cell: Cell, face: Cell) -> Cell:
    return cell[0] + face[0], cell[1] + face[1], cell[2] + face[2]


class Section(Struct, frozen=True, omit_defaults=True):
    """`integrity` is what it has when whole."""

    id: Annotated[str, Meta(max_length=200)]
    at: Cell
    integrity: Annotated[int, Meta(ge=1, le=SIDES)]
    function: str = ""


def pieces(sections: Sequence[Section]) -> list[list[Section]]:
    """Those that touch face to face. Pieces, and the sections in each, keep their order."""
    left = {each.at: place for place, each in enumerate(sections)}
    found = []
    while left:
        places = [left.pop(next(iter(left)))]
        for place in places:
            places += [left.pop(cell) for face in FACES if (cell := beside(sections[place].at, face)) in left]
        found.append([sections[place] for place in sorted(places)])
    return found


def check_cluster(sections: Sequence[Section]) -> None:
    if not sections:
        raise Refusal("A ship needs at least one section.")
    ids, cells = set[str](), dict[Cell, Section]()
    for each in sections:
        if each.id in ids:
            raise Refusal(f"Two sections are called “{each.id}”.")
        if (first := cells.setdefault(each.at, each)) is not each:
            raise Refusal(f"The sections “{first.id}” and “{each.id}” stand in the same place.")
        ids.add(each.id)
    first_piece, *others = pieces(sections)
    if others:
        raise Refusal(
            f"The sections must all touch face to face, "
            f"and “{others[0][0].id}” is not joined to “{first_piece[0].id}”."
        )


class Hull(Struct, frozen=True, omit_defaults=True, dict=True):
    """`lost` is the integrity that each section lacks. `adrift` are the pieces that broke off, in order."""

    sections: tuple[Section, ...]
    lost: Mapping[str, Annotated[int, Meta(ge=0, le=SIDES)]] = {}
    knocked_out: tuple[str, ...] = ()
    adrift: tuple[tuple[str, ...], ...] = ()

    def integrity(self, section: Section) -> int:
        return max(0, section.integrity - self.lost.get(section.id, 0))

    @cached_property
    def aboard(self) -> dict[str, Section]:
        """The sections that are still on the ship, by id."""
        off = {id for piece in self.adrift for id in piece}
        return {each.id: each for each in self.sections if self.integrity(each) and each.id not in off}

    @cached_property
    def cells(self) -> dict[Cell, Section]:
        return {each.at: each for each in self.aboard.values()}

    @cached_property
    def mass(self) -> int:
        return sum(map(self.integrity, self.aboard.values()))

    @cached_property
    def full_mass(self) -> int:
        return sum(each.integrity for each in self.sections)

    def works(self, section: Section) -> bool:
        if section.id in self.knocked_out or section.id not in self.aboard:
            return False
        return section.function in BY_DEGREES or 2 * self.integrity(section) > section.integrity

    def working(self, function: str) -> list[Section]:
        return [each for each in self.aboard.values() if each.function == function and self.works(each)]

    def touching(self, section: Section) -> list[Section]:
        near = {beside(section.at, face) for face in FACES}
        return [each for each in self.aboard.values() if each.at in near]

    def section(self, id: str) -> Section:
        if id not in self.aboard:
            known = any(each.id == id for each in self.sections)
            raise Refusal(
                f"The section “{id}” is no longer on the ship." if known else f"There is no section “{id}”."
            )
        return self.aboard[id]

    def further_dice(self, on: str, dice: Iterable[int]) -> list[Section]:
        """For each die that doubles the number in turn, every section that touches."""
        target = self.section(on)
        return self.touching(target) * sum(die >= 2 * self.integrity(target) for die in dice)

    def struck(self, on: str, dice: Sequence[int], further: Sequence[int] = ()) -> "Hull":
        """After a salvo. Every number to reach is read before it, and all its damage lands together."""
        if bad := [die for die in (*dice, *further) if not 1 <= die <= SIDES]:
            raise Refusal(f"A die shows 1 to {SIDES}, and not {bad[0]}.")
        target, spread = self.section(on), self.further_dice(on, dice)
        if len(further) != len(spread):
            owed = counted(len(spread), "further die", "further dice")
            raise Refusal(f"The salvo at “{on}” gives {owed}, and lists {len(further)}.")
        throws = [*((target, die) for die in dice), *zip(spread, further, strict=True)]
        hits = Counter(each.id for each, die in throws if die >= self.integrity(each))
        return self.damaged(hits, {each.id for each, die in throws if die > self.integrity(each)})

    def damaged(self, hits: Mapping[str, int], knocked_out: Iterable[str] = ()) -> "Hull":
        """If the rest no longer touch, the piece with most integrity goes on as the ship."""
        lost = {
            it.id: min(it.integrity, self.lost.get(it.id, 0) + hits.get(it.id, 0)) for it in self.sections
        }
        hull = Hull(self.sections, {id: count for id, count in lost.items() if count}, (), self.adrift)
        if len(hull.aboard) < len(self.aboard) and len(split := pieces(list(hull.aboard.values()))) > 1:
            ship = max(split, key=lambda piece: sum(map(hull.integrity, piece)))
            broken = (tuple(each.id for each in piece) for piece in split if piece is not ship)
            hull = Hull(self.sections, hull.lost, (), (*self.adrift, *broken))
        out = {*self.knocked_out, *knocked_out}
        return replace(hull, knocked_out=tuple(id for id in hull.aboard if id in out))

    def wants_repair(self, section: Section) -> bool:
        return section.id in self.knocked_out or self.integrity(section) < section.integrity

    def repaired(self, id: str, die: int) -> "Hull":
        """A die at or under its present integrity restores 1, and its function."""
        if die > self.integrity(self.section(id)):
            return self
        lost = {each: count - (each == id) for each, count in self.lost.items() if count - (each == id)}
        return Hull(self.sections, lost, tuple(each for each in self.knocked_out if each != id), self.adrift)

    def scars(self) -> dict[str, int]:
        """What each section lacks once the fighting is over. Whatever broke off is wholly gone."""
        lacks = {it.id: it.integrity - self.integrity(it) * (it.id in self.aboard) for it in self.sections}
        return {id: count for id, count in lacks.items() if count}
