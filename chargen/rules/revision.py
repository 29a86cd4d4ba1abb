"""Going back on an earlier choice: what still stands afterwards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from chargen.rules.age import band_of
from chargen.rules.attributes import LOWEST, PHYSICAL
from chargen.rules.life import Life, Step
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, listed


class WouldLose(Refusal):
    """A change that is made only once its owner has been told what it costs.

    `touches` has a sentence for each finishing touch that it would disturb.
    """

    def __init__(self, lost: Sequence[Step], touches: Sequence[str] = ()) -> None:
        self.lost, self.touches = [step.template for step in lost], touches
        going = [f"{listed(template.name for template in self.lost)} would be lost."] if lost else []
        super().__init__(" ".join([*going, *touches]))


def sift(life: Life, steps: Iterable[Step]) -> tuple[list[Step], list[Step]]:
    """The steps that this life can still take, in their order, and those that it cannot."""
    kept: list[Step] = []
    lost: list[Step] = []
    for step in steps:
        if life.may_take(step.template, allowed=step.allowed):
            kept.append(step)
            life = life.after(step)
        else:
            lost.append(step)
    return kept, lost


def bearable_aging(life: Life, aging: dict[str, int]) -> dict[str, int]:
    """As much of the loss already placed as this age takes and these scores can bear."""
    placed = [name for name in sorted(aging) for _ in range(min(aging[name], life.attributes[name] - LOWEST))]
    return dict(Counter(placed[: band_of(life.age).loss]))


def _as_placed(aging: Mapping[str, int]) -> str:
    return listed(f"{name} −{aging[name]}" for name in PHYSICAL if aging.get(name))


def disturbed_aging(age: int, aging: Mapping[str, int], life: Life) -> list[str]:
    """What becomes of the loss that was placed at `age`, if the life is then this one."""
    borne = bearable_aging(life, dict(aging))
    was, now, owed = _as_placed(aging), _as_placed(borne), band_of(life.age).loss
    if was == now:
        return []
    if not owed:
        return [f"Age {life.age} takes no physical points, so the age loss of {was} would be forgotten."]
    if left := owed - sum(borne.values()):
        kept = f"would become {now}" if now else "would be taken back"
        return [f"The age loss of {was} {kept}, with {counted(left, 'point')} to place again."]
    # Half placed, and all in one spot: there is neither a choice to make nor a finished one to undo.
    if len(aging) == 1 and sum(aging.values()) < band_of(age).loss:
        return []
    return [f"The age loss of {was} would become {now}. It can be moved afterwards."]


def disturbed_maneuvers(age: int, known: int, new_age: int) -> list[str]:
    owed = band_of(new_age).maneuvers
    if known <= owed or owed >= band_of(age).maneuvers:
        return []
    gives = counted(owed, "maneuver") if owed else "no maneuvers"
    return [f"Age {new_age} gives {gives}, so {known - owed} must be dropped before the sheet is finished."]
