"""Going back on an earlier choice: what still stands afterwards."""

from collections import Counter
from collections.abc import Iterable, Sequence

from chargen.rules.age import band_of
from chargen.rules.attributes import LOWEST
from chargen.rules.life import Life, Step
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed


class WouldLose(Refusal):
    """A change that is made only once its owner has been told what it costs."""

    def __init__(self, lost: Sequence[Step]) -> None:
        self.lost = [step.template for step in lost]
        super().__init__(f"{listed(template.name for template in self.lost)} would be lost.")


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
