"""What makes a run of Professions read as a career: it climbs, keeps to few callings, and ends on high."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from chargen.rules.age import band_of
from chargen.rules.catalogue import Catalogue, Template
from chargen.rules.life import STOP_BELOW, Life, Step, legal

Chooser = Callable[[Sequence[Template]], Step]

# So few points are better left than spent on odd jobs.
MOST_UNSPENT = 2
# The chances of going deeper in the tree just climbed, and otherwise of keeping to the calling.
CLIMBS, STAYS = 0.85, 0.75
USUAL_TREES, DRAFTS = 3, 6


def _taken(catalogue: Catalogue, life: Life) -> list[Template]:
    return [catalogue.by_id[id] for id in life.taken if id in catalogue.by_id]


def _is_small(template: Template) -> bool:
    return 0 < template.price < STOP_BELOW


def main_calling(templates: Sequence[Template]) -> str:
    """The one with most points spent on it, and of those the earliest."""
    spent: Counter[str] = Counter()
    for each in templates:
        if each.kind != "background":
            spent[each.calling] += each.price
    return max(spent, key=spent.__getitem__, default="")


def _is_stray(template: Template, calling: str) -> bool:
    return _is_small(template) and template.calling != calling


def prospects(
    catalogue: Catalogue, life: Life, offered: Sequence[Template], rng: Random, calling: str = ""
) -> Sequence[Template]:
    """Those of the Professions on offer that this life would turn to next."""
    taken = _taken(catalogue, life)
    if (deeper := [each for each in offered if life.taken[-1] in each.follows]) and rng.random() < CLIMBS:
        return deeper
    trade = calling or next((each.calling for each in reversed(taken) if not _is_small(each)), "")
    own = [each for each in offered if each.calling == trade]
    # A new calling is worth entering only with the points to rise in it.
    settled = calling or life.points <= STOP_BELOW or len(life.taken) == 2
    if own and (settled or rng.random() < STAYS):
        return own
    return [each for each in offered if each.calling != trade] or offered


def has_only_odd_jobs(catalogue: Catalogue, life: Life, offered: Sequence[Template]) -> bool:
    calling = main_calling(_taken(catalogue, life))
    return all(_is_stray(each, calling) for each in offered)


def _dead_ends(templates: Sequence[Template]) -> list[Template]:
    followed = {id for each in templates for id in each.follows}
    return [each for each in templates if _is_small(each) and each.id not in followed]


def _odd_jobs(templates: Sequence[Template]) -> list[Template]:
    careers = {each.calling for each in templates if each.kind != "background" and not _is_small(each)}
    return [each for each in _dead_ends(templates) if each.calling not in careers]


def _draft(catalogue: Catalogue, life: Life, rng: Random, choose: Chooser, calling: str) -> list[Step]:
    steps = []
    while offered := list(legal(catalogue, life)):
        tired = life.points <= MOST_UNSPENT and _odd_jobs(_taken(catalogue, life))
        if tired and has_only_odd_jobs(catalogue, life, offered):
            break
        steps.append(choose(prospects(catalogue, life, offered, rng, calling)))
        life = life.after(steps[-1])
    return steps


def _rising(before: Sequence[Template], life: Life, steps: Sequence[Step]) -> list[Step]:
    """Odd jobs in youth, then a calling at a time from the bottom up, as far as prerequisites allow."""
    templates = [*before[1:], *(step.template for step in steps)]
    odd, callings = _odd_jobs(templates), [each.calling for each in templates]
    waiting = sorted(
        steps,
        key=lambda step: (
            -1 if step.template in odd else callings.index(step.template.calling),
            step.template.price,
        ),
    )
    ordered = []
    while waiting:
        # Ranks only grow, so the draft's earliest step that is still waiting is always open.
        ordered.append(next(step for step in waiting if life.may_take(step.template)))
        waiting.remove(ordered[-1])
        life = life.after(ordered[-1])
    return ordered


def _ends_astray(templates: Sequence[Template]) -> bool:
    return _is_stray(templates[-1], main_calling(templates))


def _trimmed(before: Sequence[Template], life: Life, steps: list[Step]) -> list[Step]:
    """Without the stray jobs at its end, as far as their points can be spared."""
    while steps and _ends_astray([*before, *(step.template for step in steps)]):
        if life.points - sum(step.template.price for step in steps[:-1]) > MOST_UNSPENT:
            break
        steps = steps[:-1]
    return steps


def _flaws(before: Sequence[Template], life: Life, steps: Sequence[Step]) -> int:
    if not steps:
        return 0
    templates = [*before, *(step.template for step in steps)]
    for step in steps:
        life = life.after(step)
    # The designer's own thief has a rank of 6 from 20 points.
    usual_rank, best = 5 + band_of(life.age).points // 12, max(life.skills.values(), default=0)
    return (
        3 * _ends_astray(templates)
        + len(_dead_ends(templates))
        + max(0, sum(map(_is_small, templates)) - USUAL_TREES)
        + max(0, best - usual_rank, usual_rank - 1 - best)
        + (templates[-1].price < max(each.price for each in templates))
        + (life.points > MOST_UNSPENT)
    )


def career(catalogue: Catalogue, life: Life, rng: Random, choose: Chooser, calling: str = "") -> list[Step]:
    """The rest of an apprenticed life. It leaves nothing legal, or else stops with `MOST_UNSPENT` at most."""
    before, drafts = _taken(catalogue, life), []
    for _ in range(DRAFTS):
        drafted = _draft(catalogue, life, rng, choose, calling)
        steps = _trimmed(before, life, _rising(before, life, drafted))
        # One flaw is a life like anybody's.
        if (flaws := _flaws(before, life, steps)) <= 1:
            return steps
        drafts.append((flaws, steps))
    return min(drafts, key=lambda draft: draft[0])[1]
