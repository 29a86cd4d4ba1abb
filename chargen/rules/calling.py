"""Rolling a life that belongs to a calling."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from chargen.rules import surprise
from chargen.rules.catalogue import Catalogue
from chargen.rules.life import Step, born
from chargen.rules.refusal import Refusal
from chargen.rules.words import alphabetical

# About half of the built-in lives that lean toward a calling end up in it.
TRIES = 80


def callings(catalogue: Catalogue) -> list[str]:
    return sorted(
        {template.calling for template in catalogue.templates if template.calling}, key=alphabetical
    )


def is_of_calling(catalogue: Catalogue, steps: Sequence[Step], calling: str) -> bool:
    """Apprenticed to it, where it takes apprentices, and with no other calling given more points."""
    taught = any(each.calling == calling for each in catalogue.of_kind("apprenticeship"))
    if len(steps) < 2 or (taught and steps[1].template.calling != calling):
        return False
    points: Counter[str] = Counter()
    for step in steps[1:]:
        if step.template.calling:
            points[step.template.calling] += step.template.price
    return calling in points and points[calling] == max(points.values())


def life_in(catalogue: Catalogue, age: int, calling: str, rng: Random) -> tuple[dict[str, int], list[Step]]:
    """The scores and the whole stack of someone of that age and calling."""
    for _ in range(TRIES):
        scores = surprise.scores(rng)
        steps = surprise.rest_of_life(catalogue, born(age, scores), rng, calling)
        if is_of_calling(catalogue, steps, calling):
            return scores, steps
    raise Refusal(f"This campaign's rules gave no {calling} aged {age} in {TRIES} rolls.", "calling")
