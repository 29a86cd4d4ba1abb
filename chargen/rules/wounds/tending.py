"""A healer's work, and taking a change of wounds back. Both are house."""

from collections.abc import Mapping

from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.words import counted, listed
from chargen.rules.wounds.boxes import Boxes


def tended(boxes: Boxes, successes: int) -> Boxes:
    """Each success treats a wound, the body's first. Those that are left over heal a box each."""
    wounds = boxes.settled().untreated[:successes]
    for attribute in wounds:
        boxes = boxes.treated(attribute)
    return boxes.healed(successes - len(wounds))


def healed_between(before: Boxes, after: Boxes) -> dict[str, int]:
    drops = {name: count - after.marked.get(name, 0) for name, count in before.marked.items()}
    return {name: drop for name, drop in drops.items() if drop > 0}


def treated_between(before: Boxes, after: Boxes) -> tuple[str, ...]:
    return tuple(name for name in ATTRIBUTES if before.penalty(name) and not after.penalty(name))


def reopened(boxes: Boxes, healed: Mapping[str, int], treated: tuple[str, ...] = ()) -> Boxes:
    """As if that had not been mended. Damage that has come since stays."""
    marked = {
        name: min(size, boxes.marked.get(name, 0) + healed.get(name, 0)) for name, size in boxes.size.items()
    }
    return Boxes(
        boxes.size, {name: count for name, count in marked.items() if count}, (*boxes.untreated, *treated)
    ).settled()


def mending(before: Boxes, after: Boxes) -> str:
    """Such as “STR is treated and 2 boxes heal”."""
    said = []
    if treated := treated_between(before, after):
        said.append(f"{listed(treated)} {'is' if len(treated) == 1 else 'are'} treated")
    if count := sum(healed_between(before, after).values()):
        said.append(counted(count, "box heals", "boxes heal"))
    return listed(said) if said else "nothing mends"
