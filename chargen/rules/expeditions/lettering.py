"""Puts each name on the sky chart where it hides least."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from chargen.rules.gazetteer.maps.plat import breadth
from chargen.rules.words import shortened

# The part of the picture that lies inside the margin's letters and numbers.
WEST, EAST, NORTH, SOUTH = 22, 902, 26, 518
LONGEST = 34


class Patch(Struct, frozen=True):
    """A box round a point. `worth` is how much it matters that it stays in sight."""

    x: float
    y: float
    wide: float
    high: float
    worth: float = 1

    def shared(self, other: "Patch") -> float:
        across = (self.wide + other.wide) / 2 - abs(self.x - other.x)
        down = (self.high + other.high) / 2 - abs(self.y - other.y)
        return max(0, min(across, self.wide, other.wide)) * max(0, min(down, self.high, other.high))


class Lettering(Struct, frozen=True):
    """`x` and `y` are the middle of the words."""

    text: str
    x: int
    y: int
    look: str
    size: int
    spacing: float = 0

    @property
    def patch(self) -> Patch:
        return Patch(self.x, self.y, breadth(self.text, self.size) + self.spacing * len(self.text), self.size)


def _inside(it: Lettering) -> Lettering:
    half = it.patch.wide / 2
    x = min(max(it.x, WEST + half), EAST - half)
    y = min(max(it.y, NORTH + it.size / 2), SOUTH - it.size / 2)
    return replace(it, x=round(x), y=round(y))


def beside(name: str, x: int, y: int, look: str, size: int) -> list[Lettering]:
    """Where a skyland's name may stand, best first: under it, over it, or to either side."""
    text = shortened(name, LONGEST)
    half = round(breadth(text, size) / 2)
    shifts = [(across, down) for across in (0, half - 20, 20 - half) for down in (32, -28)]
    shifts += [(half + 24, 0), (-half - 24, 0), (0, 52), (0, -48)]
    return [Lettering(text, x + across, y + down, look, size) for across, down in shifts]


def lettered(choices: Iterable[Sequence[Lettering]], marks: Iterable[Patch]) -> tuple[Lettering, ...]:
    """One of each name's places. The earlier names choose first, and among equals the earlier place wins."""
    taken, chosen = list(marks), []
    for places in choices:
        patches = {(it := _inside(place)): it.patch for place in places}
        best = min(patches, key=lambda it: sum(patches[it].shared(each) * each.worth for each in taken))
        chosen.append(best)
        taken.append(replace(patches[best], worth=4))
    return tuple(chosen)
