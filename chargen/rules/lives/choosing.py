"""Which of the wordings that fit a life it gets."""

from collections.abc import Callable, Iterable
from random import Random

from chargen.rules.lives.corpus import Wording
from chargen.rules.lives.saga import Saga

# Each sort of line, and how often it is chosen when there is one and no earlier sort has been.
_SORTS: tuple[tuple[Callable[[Wording], bool], float], ...] = (
    (lambda wording: wording.is_briefed, 0.35),
    (lambda wording: bool(wording.brings_back), 0.6),
    (lambda wording: wording.is_personal, 0.55),
)


def choose(saga: Saga, fitting: Iterable[Wording], rng: Random) -> Wording | None:
    """One that this table has not seen, and if possible that other tables have not worn."""
    fitting = list(fitting)
    unseen = [each for each in fitting if each.key not in saga.spent]
    fresh = [each for each in unseen if each.key not in saga.worn] or unseen
    if not fresh:
        unplayed = [each for each in fitting if each.key in saga.unplayed]
        return rng.choice(unplayed) if unplayed else None
    for is_of_sort, odds in _SORTS:
        if (sort := list(filter(is_of_sort, fresh))) and rng.random() < odds:
            return rng.choice(sort)
    return rng.choice(fresh)
