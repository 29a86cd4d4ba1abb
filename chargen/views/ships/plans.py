"""A hull's decks, as grids for a page."""

from msgspec import Struct

from chargen.rules.ships.design import FITTINGS, Design, cell_id
from chargen.rules.ships.hull import FACES, Cell, Hull, Section, beside

ROWS = ("port", "amidships", "starboard")


class Plot(Struct, frozen=True):
    """A place on a deck. One that is `free` would touch the ship."""

    at: Cell
    section: Section | None
    integrity: int
    free: bool

    @property
    def id(self) -> str:
        return cell_id(self.at)

    @property
    def where(self) -> str:
        return f"Deck {self.at[2] + 1}, {ROWS[self.at[1]]}, {self.at[0] + 1} from the nose"

    @property
    def label(self) -> str:
        return FITTINGS[self.section.function].label if self.section else ""


def decks_of(
    design: Design, hull: Hull, *, whole_slipway: bool = False
) -> list[tuple[int, list[list[Plot]]]]:
    """Each deck's number and rows, from the top. With the nose on the left, starboard is up."""
    slipway, cells = design.slipway, {each.at: each for each in design.sections}
    near = {beside(at, face) for at in cells for face in FACES}

    def plot(at: Cell) -> Plot:
        section = cells.get(at)
        return Plot(at, section, hull.integrity(section) if section else 0, not cells or at in near)

    length, beam, decks = ({each[axis] for each in cells} or {0} for axis in range(3))
    if whole_slipway:
        length, beam = set(range(slipway.length)), set(range(slipway.beam))
        decks = set(range(min(slipway.decks, max(decks) + 2)))
    return [
        (deck + 1, [[plot((x, y, deck)) for x in sorted(length)] for y in sorted(beam, reverse=True)])
        for deck in sorted(decks, reverse=True)
    ]
