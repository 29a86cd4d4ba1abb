"""How long the life planner takes: `python -m tests.bench.planner`. Exits 1 if p95 passes 50 ms.

It asks for every kind of goal that the page offers, from lives at every stage, and times the processor and
not the clock, so that a busy machine gives the same figure.
"""

import sys
from collections import Counter
from random import Random
from statistics import quantiles
from time import process_time

from chargen.content import builtin
from chargen.rules import surprise
from chargen.rules.age import OLDEST, YOUNGEST
from chargen.rules.catalogue import Catalogue, Requirement, Template
from chargen.rules.life import born, legal, lived
from chargen.rules.planner.plan import plan

QUESTIONS, TARGET_MS, HIGHEST_RANK = 1000, 50, 10


def questions(catalogue, rng, count):
    for _ in range(count):
        age, scores = rng.randint(YOUNGEST, OLDEST), surprise.scores(rng)
        steps = surprise.rest_of_life(catalogue, born(age, scores), rng)
        life = lived(age, scores, steps[: rng.randint(0, min(6, len(steps)))])
        if rng.random() < 0.5:
            goal = Requirement(template=rng.choice(catalogue.of_kind("profession")).id)
        else:
            goal = Requirement(skill=rng.choice(catalogue.skills).name, min=rng.randint(1, HIGHEST_RANK))
        clubbed = life.next_kind == "profession" and rng.random() < 0.3
        yield life, goal, [each.id for each in legal(catalogue, life) if clubbed and rng.random() < 0.3]


def tangled(rng):
    """1,000 Professions that all feed one another: as many as a GM can import, at their worst."""
    known = builtin.catalogue()
    skills = [skill.name for skill in known.skills]
    professions = [
        Template(
            f"p{number}",
            f"P{number}",
            "profession",
            rng.choice([1, 5, 8]),
            tuple(Requirement(skill=each, min=rng.randint(1, 3)) for each in rng.sample(skills, 2)),
            skills=dict.fromkeys(rng.sample(skills, 2), 1),
            choices=(tuple(rng.sample(skills, 2)),),
        )
        for number in range(1000)
    ]
    beginnings = (*known.of_kind("background"), *known.of_kind("apprenticeship"))
    return Catalogue((*beginnings, *professions), known.skills)


def measure(title, catalogue, count):
    times, verdicts, inexact = [], Counter(), 0
    for life, goal, blocked in questions(catalogue, Random(1), count):
        start = process_time()
        answer = plan(catalogue, life, goal, blocked=blocked)
        times.append((process_time() - start) * 1000)
        verdicts[answer.verdict] += 1
        inexact += not answer.exact
    cuts = quantiles(times, n=100, method="inclusive")
    print(f"{title}: {count} plans, p50 {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms, worst {max(times):.0f} ms")
    print(f"  {inexact} hit the bound; {dict(verdicts)}")
    return cuts[94]


if __name__ == "__main__":
    p95 = measure("Built-in", builtin.catalogue(), QUESTIONS)
    measure("Tangled", tangled(Random(1)), 20)
    sys.exit(p95 > TARGET_MS)
