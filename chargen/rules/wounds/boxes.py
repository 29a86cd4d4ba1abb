"""A character's wounds: half of each attribute in boxes. Borrowed from StarCluster 4, by clash bowley."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.attributes import ATTRIBUTES, HIGHEST, PHYSICAL, Scores
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, listed

MENTAL = tuple(name for name in ATTRIBUTES if name not in PHYSICAL)
BOXES_A_DAY = 1

Counts = Mapping[str, Annotated[int, Meta(ge=0, le=HIGHEST)]]


def boxes_for(score: int) -> int:
    return (score + 1) // 2


def _kept(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: counts[name] for name in ATTRIBUTES if counts.get(name, 0) > 0}


class Boxes(Struct, frozen=True, omit_defaults=True, tag="boxes"):
    """`untreated` attributes have been full, and keep their penalty. `fresh` damage may still be moved."""

    size: Counts
    marked: Counts = {}
    untreated: tuple[str, ...] = ()
    fresh: Counts = {}

    @classmethod
    def of(cls, scores: Scores, marked: Scores | None = None, untreated: Iterable[str] = ()) -> "Boxes":
        size = {name: boxes_for(scores[name]) for name in ATTRIBUTES}
        fitting = {name: min(count, size.get(name, 0)) for name, count in (marked or {}).items()}
        return cls(size, _kept(fitting), tuple(untreated)).settled()

    def free(self, attribute: str) -> int:
        return self.size.get(attribute, 0) - self.marked.get(attribute, 0)

    def penalty(self, attribute: str) -> int:
        """In Large penalties."""
        return int(attribute in self.untreated or (attribute in self.marked and self.free(attribute) <= 0))

    @property
    def left(self) -> int:
        """The damage that it would take to put them out."""
        return sum(map(self.free, PHYSICAL))

    @property
    def out(self) -> bool:
        return self.left <= 0

    @property
    def share(self) -> float:
        """How far they are from unhurt, at 0, to out, at 1."""
        return 1 - self.left / max(1, sum(self.size.get(name, 0) for name in PHYSICAL))

    def hurt(self, damage: int) -> "Boxes":
        """Each point lands on the physical attribute with most boxes free, and then on the other two."""
        free = {name: self.free(name) for name in ATTRIBUTES}
        marked, fresh = dict(self.marked), dict(self.fresh)
        for _ in range(min(damage, sum(free.values()))):
            name = max(PHYSICAL, key=free.__getitem__)
            if free[name] <= 0:
                name = max(MENTAL, key=free.__getitem__)
            free[name] -= 1
            marked[name], fresh[name] = marked.get(name, 0) + 1, fresh.get(name, 0) + 1
        return Boxes(self.size, marked, self.untreated, fresh)

    def moved(self, source: str, to: str, count: int = 1) -> "Boxes":
        _check_attributes(source, to)
        if source == to or count < 1:
            raise Refusal("Move at least one point, from one attribute to another.")
        if count > (fresh := self.fresh.get(source, 0)):
            raise Refusal(f"{source} has {counted(fresh, 'point')} of damage that can still be moved.")
        if count > self.free(to):
            raise Refusal(f"{to} has {counted(self.free(to), 'box', 'boxes')} free.")

        def shifted(counts: Counts) -> Counts:
            return _kept({**counts, source: counts[source] - count, to: counts.get(to, 0) + count})

        return replace(self, marked=shifted(self.marked), fresh=shifted(self.fresh))

    def settled(self) -> "Boxes":
        """The damage stays where it is, and whatever is full now wants treating."""
        return Boxes(self.size, self.marked, tuple(filter(self.penalty, ATTRIBUTES)))

    def set(self, attribute: str, marked: int) -> "Boxes":
        """By hand. Rubbing out a box of a full attribute mends a slip, so its penalty goes too."""
        _check_attributes(attribute)
        if not 0 <= marked <= (size := self.size[attribute]):
            raise Refusal(f"{attribute} has {counted(size, 'box', 'boxes')}, so {marked} cannot be marked.")
        untreated = tuple(name for name in self.untreated if name != attribute or self.free(name))
        return Boxes(self.size, _kept({**self.marked, attribute: marked}), untreated).settled()

    def healed(self, count: int) -> "Boxes":
        """The body first, and there the attribute with fewest boxes free. No penalty is lifted."""
        boxes = self.settled()
        for _ in range(min(count, sum(self.marked.values()))):
            name = min(_kept(boxes.marked), key=lambda each: (each in MENTAL, boxes.free(each)))
            boxes = replace(boxes, marked=_kept({**boxes.marked, name: boxes.marked[name] - 1}))
        return boxes

    def rested(self, days: int) -> "Boxes":
        return self.healed(days * BOXES_A_DAY)

    def treated(self, attribute: str) -> "Boxes":
        """Lifts the penalty. A full attribute gets a box back, or the penalty would return at once."""
        _check_attributes(attribute)
        if not self.penalty(attribute):
            raise Refusal(f"{attribute} has no wound that wants treating.")
        boxes = self.settled()
        marked = min(boxes.marked.get(attribute, 0), boxes.size[attribute] - 1)
        untreated = tuple(name for name in boxes.untreated if name != attribute)
        return Boxes(boxes.size, _kept({**boxes.marked, attribute: marked}), untreated)


def _check_attributes(*names: str) -> None:
    for name in names:
        if name not in ATTRIBUTES:
            raise Refusal(f"There is no attribute {name}; they are {listed(ATTRIBUTES)}.")
