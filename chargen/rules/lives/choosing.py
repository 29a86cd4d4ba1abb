"""Which of the wordings that fit a life it gets."""

from collections.abc import Callable, Sequence
from random import Random

from chargen.rules.lives.corpus import Wording
from chargen.rules.lives.saga import Saga

SHELVES = 5
# How often each sort of line is looked for first, where there is one.
BRIEFED, RETURNING, PERSONAL, OFF_THE_SHELF = 0.4, 0.6, 0.65, 0.2


def choose(
    saga: Saga, pool: Sequence[Wording], fits: Callable[[Wording], bool], rng: Random, *, reuse: bool = True
) -> Wording | None:
    """One that this table has not seen, and if possible that the campaign has not.

    A pool is dealt onto shelves, and each table starts on its own, so that an evening is unlike the last.
    """
    fitting = [(index, each) for index, each in enumerate(pool) if fits(each)]
    unseen = [(index, each) for index, each in fitting if each.key not in saga.spent]
    fresh = [(index, each) for index, each in unseen if each.key not in saga.worn] or unseen
    if not fresh:
        unplayed = [each for _, each in fitting if reuse and each.key in saga.unplayed]
        return rng.choice(unplayed) if unplayed else None
    shelf = [each for index, each in fresh if (index - saga.number) % SHELVES == 0]
    everything = [each for _, each in fresh]
    for odds, is_of_sort in _SORTS:
        if rng.random() < odds:
            reach = everything if rng.random() < OFF_THE_SHELF else []
            if sort := list(filter(is_of_sort, shelf)) or list(filter(is_of_sort, reach)):
                return rng.choice(sort)
    return rng.choice(shelf or everything)


def _is_briefed(wording: Wording) -> bool:
    return "brief" in wording.slots or any(tag.startswith("brief:") for tag in wording.tags)


_SORTS: tuple[tuple[float, Callable[[Wording], bool]], ...] = (
    (BRIEFED, _is_briefed),
    (RETURNING, lambda wording: bool(wording.brings_back)),
    (PERSONAL, lambda wording: wording.is_personal),
)
