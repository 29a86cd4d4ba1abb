"""The figures that docs/content.md gives for lives. `python -m tests.careers` prints them."""

from collections import Counter
from random import Random
from statistics import mean, median
from typing import NamedTuple

from chargen.content.editions import CURRENT_EDITION, FIRST_EDITION, edition
from chargen.rules import surprise
from chargen.rules.life import STOP_BELOW, Step, born, legal, lived


def rolled(catalogue, life, rng):
    return surprise.rest_of_life(catalogue, life, rng)


def climbed(catalogue, life, rng, *, may_stop=True):
    """A player who takes the dearest step of their own calling, else of any, and stops before odd jobs."""
    steps = []
    while offered := list(legal(catalogue, life)):
        own = [each for each in offered if len(steps) > 1 and each.calling == steps[1].template.calling]
        if may_stop and not own and life.points < STOP_BELOW and len(steps) > 1:
            break
        dearest = max(each.price for each in own or offered)
        template = rng.choice([each for each in own or offered if each.price == dearest])
        steps.append(Step(template, surprise.picks(template, rng)))
        life = life.after(steps[-1])
    return steps


def spent_all(catalogue, life, rng):
    return climbed(catalogue, life, rng, may_stop=False)


def ends_astray(steps):
    spent = Counter()
    for step in steps:
        spent[step.template.calling] += step.template.price
    last = steps[-1].template
    return last.price == 1 and spent[last.calling] < max(spent.values())


class Figures(NamedTuple):
    highest_rank: float
    astray: float
    unspent: float
    professions: float


def measure(catalogue, play, age, count):
    rng, rows = Random(age), []
    for _ in range(count):
        scores = surprise.scores(rng)
        steps = play(catalogue, born(age, scores), rng)
        life = lived(age, scores, steps)
        rows.append((max(life.skills.values()), ends_astray(steps), life.points, len(steps) - 2))
    ranks, astray, unspent, lengths = zip(*rows, strict=True)
    return Figures(median(ranks), mean(astray), median(unspent), median(lengths))


if __name__ == "__main__":
    for number in (FIRST_EDITION, CURRENT_EDITION):
        for play in (rolled, climbed, spent_all):
            for age in (33, 50):
                print(
                    f"edition {number}, {play.__name__} at {age}:", measure(edition(number), play, age, 1000)
                )
