"""What every style of map draws, and draws with. Its inks are the page's own, so it suits any palette."""

import unicodedata

from msgspec import Struct

from chargen.rules.gazetteer.entries import Entries, Entry, text_of, under
from chargen.rules.gazetteer.outline import Rubrics
from chargen.rules.words import shortened

INK, PAPER, ACCENT, WATER = "var(--ink)", "var(--paper)", "var(--brass)", "var(--link)"
TINTS = {"mountainous": "#8d8499", "fertile": "#5f9c55", "arid": "#d9a24a", "mixed": "#a3ab5c"}
# Of a letter's height. Each room has some to spare, for lettering that is wider.
LETTER = 0.52


class Parcel(Struct, frozen=True):
    """A region. Its `seed` leaves names out, so that the land holds still while someone types."""

    name: str
    caption: str
    terrain: str
    size: str
    cities: list[Entry]
    ring: bool
    seed: str


def parcel_of(region: Entries, number: int, rubrics: Rubrics) -> Parcel:
    name, terrain, size = (text_of(region, key) for key in ("name", "terrain", "size"))
    chosen = (text_of(region, each.key) for each in rubrics.outline.heading if each.choices)
    ready = rubrics.outline.ready(name)
    cities = sorted(under(region, "city"), key=lambda city: -city.points)
    caption = next(filter(None, chosen), "")
    return Parcel(
        name, caption, terrain, size, cities, bool(ready and ready.ring), f"{number} {terrain} {size}"
    )


class Inking(Struct, frozen=True):
    path: str
    fill: str = "none"
    stroke: str = "none"
    width: float = 1
    opacity: float = 1
    dashes: str = ""


class Inscription(Struct, frozen=True):
    """`squeezed` is the width that it is held to, if it might be wider."""

    text: str
    x: int
    y: int
    size: int
    anchor: str
    squeezed: int
    major: bool


def breadth(text: str, size: int) -> float:
    return sum(1.7 if unicodedata.east_asian_width(each) == "W" else 1 for each in text) * size * LETTER


class Plat(Struct):
    """Lettering is in `ink`, edged with `ground`."""

    left: int
    top: int
    width: int
    height: int
    ink: str = INK
    ground: str = PAPER
    marks: list[Inking] = []
    labels: list[Inscription] = []
    description: str = ""

    def fill(self, path: str, colour: str, opacity: float = 1) -> None:
        if path:
            self.marks.append(Inking(path, colour, opacity=opacity))

    def score(self, path: str, colour: str, width: float, opacity: float = 1, dashes: str = "") -> None:
        if path:
            self.marks.append(Inking(path, "none", colour, width, opacity, dashes))

    def solid(self, path: str, colour: str, width: float = 1.4) -> None:
        if path:
            self.marks.append(Inking(path, colour, self.ink, width))

    def frame(self, inset: int = 1) -> str:
        across, down = self.width - 2 * inset, self.height - 2 * inset
        return f"M{self.left + inset} {self.top + inset}h{across}v{down}h{-across}z"

    def write(
        self, text: str, at: complex, size: int, room: int, anchor: str = "middle", *, major: bool = False
    ) -> None:
        most = round(room / (size * LETTER) * 1.7)
        if text := shortened(text, most):
            squeezed = room if breadth(text, size) > room else 0
            self.labels.append(
                Inscription(text, round(at.real), round(at.imag), size, anchor, squeezed, major)
            )
