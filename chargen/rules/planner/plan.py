"""From a goal to a route, or to the reason why there is none."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from chargen.rules.age import BANDS, band_of
from chargen.rules.catalogue import KINDS, Catalogue, Requirement
from chargen.rules.life import Life, Step
from chargen.rules.planner.ceiling import Ceiling, ceiling
from chargen.rules.planner.options import Options
from chargen.rules.planner.search import Search
from chargen.rules.planner.work import OutOfWork, Work

MOST_WORK = 300_000
HASTE = 3

Verdict = Literal["reached", "route", "too young", "thwarted", "never", "unknown"]


class Plan(Struct, frozen=True):
    """A pick that does not matter to the goal is empty. A plan is `exact` unless the work ran out.

    When the life is too young, `steps` is the route that an older one would take. When this round's cards
    have thwarted it, `steps` is the route that it would have had without them.
    """

    goal: Requirement
    verdict: Verdict
    steps: tuple[Step, ...] = ()
    exact: bool = True
    youngest: int = 0
    obstacle: str = ""

    @property
    def cost(self) -> int:
        return _cost(self.steps)


def _cost(steps: tuple[Step, ...]) -> int:
    return sum(step.template.price for step in steps)


def _highest(catalogue: Catalogue, skill: str, top: Ceiling) -> str:
    if catalogue.skills and all(each.name != skill for each in catalogue.skills):
        return f"{skill} is no longer in this campaign's rules."
    if top.exact:
        return f"Everything open to this life gives {skill} {top.rank} at most."
    return f"{skill} {top.rank} can be reached, and the search for more was cut short." * bool(top.steps)


def _obstacle(catalogue: Catalogue, options: Options, reach: int, goal: Requirement) -> str:
    """Follows the goal's prerequisites down to one that no number of points would meet."""
    life = options.life
    need, seen = goal, set()
    while need.template not in seen:
        seen.add(need.template)
        if (template := catalogue.by_id.get(need.template)) is None:
            return "It rests on a template that is not in this campaign's rules."
        if KINDS.index(template.kind) < KINDS.index(life.next_kind):
            return f"{template.name} would have to be the {template.kind.title()}, and another is chosen."
        unmet = (each for each in template.requires if not life.meets(each))
        need = next((each for each in unmet if not options.need(each).is_met(reach)), need)
        if not need.template:
            return f"{template.name} needs {catalogue.wording(need)}, which nothing open to this life gives."
    return f"Nothing open to this life leads to {catalogue.name_of(need.template)}."


def _cheapest(search: Search, budget: int) -> tuple[tuple[Step, ...], bool]:
    """Half of the work goes straight for the best route. Failing that, the rest finds any and betters it."""
    with suppress(OutOfWork), search.options.work.halved():
        return search.route(budget), True
    best: tuple[Step, ...] = ()
    with suppress(OutOfWork):
        while steps := search.route(budget, HASTE):
            best, budget = steps, _cost(steps) - 1
        return best, True
    return best, False


def plan(
    catalogue: Catalogue,
    life: Life,
    goal: Requirement,
    *,
    blocked: Collection[str] = (),
    allowed: Collection[str] = (),
    forced: str = "",
    picks: Sequence[str] = (),
    most_work: int = MOST_WORK,
) -> Plan:
    """Clubs (`blocked`) and a course that is set (`forced`, with any `picks`) bind only the next step."""
    if life.meets(goal):
        return Plan(goal, "reached")
    legal = {
        template.id
        for template in catalogue.of_kind(life.next_kind)
        if life.may_take(template, allowed=template.id in allowed) and template.id not in blocked
    }
    # With nothing else to take, the character sits the round out, and the clubs are gone by the next.
    blocked, forced = blocked if legal else (), forced if forced in legal else ""
    work, spent = Work(most_work), band_of(life.age).points - life.points
    try:
        if blocked or forced:
            options = Options(catalogue, life, allowed, work)
            options.bind_first_step(blocked, forced, picks)
            steps, exact = _cheapest(Search(options, goal), life.points)
            if steps:
                return Plan(goal, "route", steps, exact)
        search = Search(Options(catalogue, life, allowed, work), goal)
        if not (in_sight := search.goal.is_met(search.reach)) and not goal.skill:
            return Plan(goal, "never", obstacle=_obstacle(catalogue, search.options, search.reach, goal))
    except OutOfWork:
        return Plan(goal, "unknown", exact=False)

    budget = BANDS[-1].points - spent
    steps, exact = _cheapest(search, budget) if in_sight else ((), True)
    if goal.skill and not steps:
        # The climb is the same for every rank asked, so a rank that it names is one that it finds again.
        top = ceiling(catalogue, life, goal, allowed, budget, Work(most_work))
        if top.rank < goal.least:
            exact, obstacle = exact or top.exact, _highest(catalogue, goal.skill, top)
            return Plan(goal, "never" if exact else "unknown", exact=exact, obstacle=obstacle)
        steps = top.steps
    if not steps:
        return Plan(goal, "never" if exact else "unknown", exact=exact)
    cost = _cost(steps)
    if cost <= life.points:
        return Plan(goal, "thwarted" if blocked or forced else "route", steps, exact)
    youngest = next(band.youngest for band in BANDS if band.points >= spent + cost)
    return Plan(goal, "too young", steps, exact, youngest)
