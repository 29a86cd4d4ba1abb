"""What the editor warns of: circles, templates out of reach, and dead ends."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import Literal

from msgspec import Struct

from chargen.rules.age import BANDS, OLDEST
from chargen.rules.attributes import ATTRIBUTES, HIGHEST
from chargen.rules.catalogue import KINDS, Catalogue, Requirement, Template
from chargen.rules.homebrew.naming import some_of
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.reach import MOST_POINTS, Budget, Reach, TooTangled
from chargen.rules.life import STOP_BELOW, Life, Step
from chargen.rules.words import counted, listed

MOST_STEPS = 300_000
MOST_CIRCLES = 10
# A way on that even this character cannot find is closed to everyone.
PARAGON = Life(OLDEST, dict.fromkeys(ATTRIBUTES, HIGHEST), MOST_POINTS)


class Flaw(Struct, frozen=True):
    kind: Literal["circle", "out of reach", "dead end", "unchecked"]
    sentence: str
    templates: tuple[str, ...] = ()


def flaws(rules: OwnRules, steps: int = MOST_STEPS) -> list[Flaw]:
    catalogue, budget = rules.catalogue, Budget(steps)
    found = list(_circles(catalogue))
    try:
        reach = Reach(catalogue, budget)
        found += _out_of_reach(rules, reach)
        for flaw in _dead_ends(catalogue, reach, budget):
            found.append(flaw)
    except TooTangled:
        found.append(Flaw("unchecked", "These rules are too tangled to check in full, so there may be more."))
    return found


def _circles(catalogue: Catalogue) -> Iterator[Flaw]:
    graph = {template.id: template.follows for template in catalogue.templates}
    for _ in range(MOST_CIRCLES):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            ids = tuple(reversed(error.args[1][1:]))
        else:
            return
        names = [catalogue.name_of(id) for id in ids]
        tie = "requires itself" if len(ids) == 1 else "require one another in a circle"
        yield Flaw("circle", f"{some_of(names, 5)} {tie}.", ids)
        graph = {id: follows for id, follows in graph.items() if id not in ids}


def _lack(rules: OwnRules, reach: Reach, need: Requirement) -> str:
    if need.attribute:
        why = f"and attributes stop at {HIGHEST}"
    elif ("templates", need.template) in rules.hidden:
        why = "which is hidden"
    elif need.template in reach.obstacles:
        why = "which nobody can reach"
    elif need.skill:
        why = "which the templates before it cannot give"
    else:
        why = "which cannot come before it"
    return f"it needs {rules.everything.wording(need)}, {why}"


def _out_of_reach(rules: OwnRules, reach: Reach) -> Iterator[Flaw]:
    for id, obstacle in reach.obstacles.items():
        why = obstacle if isinstance(obstacle, str) else _lack(rules, reach, obstacle)
        yield Flaw("out of reach", f"Nobody can reach {rules.catalogue.name_of(id)}: {why}.", (id,))


def _lives(life: Life, template: Template, budget: Budget) -> Iterator[tuple[Life, tuple[str, ...]]]:
    for picks in product(*template.choices):
        # Adding up a life is the work of about this many looks at a prerequisite.
        budget.spend(10)
        yield life.after(Step(template, picks)), picks


def _opens(life: Life, template: Template, budget: Budget) -> bool:
    budget.spend(1 + sum(len(need.any) or 1 for need in template.requires))
    return life.may_take(template)


def _goes_on(catalogue: Catalogue, life: Life, budget: Budget) -> bool:
    return any(_opens(life, template, budget) for template in catalogue.of_kind(life.next_kind))


def _with_picks(template: Template, picks: tuple[str, ...]) -> str:
    return f"{template.name} (picking {listed(picks)})" if picks else template.name


def _dead_ends(catalogue: Catalogue, reach: Reach, budget: Budget) -> Iterator[Flaw]:
    if lacking := [kind.title() for kind in KINDS if not catalogue.of_kind(kind)]:
        yield Flaw("dead end", f"There is no {listed(lacking, 'or')} yet, and a life needs all three kinds.")
        return
    childhoods = []
    for background in filter(PARAGON.may_take, catalogue.of_kind("background")):
        lives = [
            (life, _with_picks(background, picks)) for life, picks in _lives(PARAGON, background, budget)
        ]
        childhoods += lives
        if stuck := [name for life, name in lives if not _goes_on(catalogue, life, budget)]:
            yield Flaw("dead end", f"No Apprenticeship can follow {some_of(stuck)}.", (background.id,))
    for apprenticeship in catalogue.of_kind("apprenticeship"):
        yield from _stranded_by(catalogue, apprenticeship, childhoods, budget)

    spendable = sum(catalogue.by_id[id].price for id in reach.ways)
    if band := next((band for band in BANDS if band.points - spendable >= STOP_BELOW), None):
        cost = f"The Professions within reach cost {counted(spendable, 'point')} in all"
        yield Flaw("dead end", f"{cost}, so anyone aged {band.youngest} or more will run out of them.")


def _stranded_by(
    catalogue: Catalogue, apprenticeship: Template, childhoods: list[tuple[Life, str]], budget: Budget
) -> Iterator[Flaw]:
    blank = Life(PARAGON.age, PARAGON.attributes, PARAGON.points, taken=("",))
    for bare, picks in _lives(blank, apprenticeship, budget):
        # A Background only adds, so what goes on without one goes on after any.
        if _goes_on(catalogue, bare, budget):
            continue
        entrants = [(life, name) for life, name in childhoods if _opens(life, apprenticeship, budget)]
        budget.spend(10 * len(entrants))
        step = Step(apprenticeship, picks)
        if stuck := [name for life, name in entrants if not _goes_on(catalogue, life.after(step), budget)]:
            after = "" if len(stuck) == len(entrants) else f" after {some_of(stuck)}"
            sentence = f"No Profession can follow {_with_picks(apprenticeship, picks)}{after}."
            yield Flaw("dead end", sentence, (apprenticeship.id,))
            return
