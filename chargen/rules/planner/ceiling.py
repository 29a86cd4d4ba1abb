"""How high a skill can go, for a goal to which no route was found."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from chargen.rules.catalogue import Catalogue, Requirement
from chargen.rules.life import Life, Step
from chargen.rules.planner.options import Options
from chargen.rules.planner.search import Search
from chargen.rules.planner.work import OutOfWork, Work

# Any route will do, whatever it costs.
CLIMBING_HASTE = 10


class Ceiling(NamedTuple):
    """`steps` lead to `rank`. It is `exact` if no route goes higher."""

    rank: int
    steps: tuple[Step, ...]
    exact: bool = False


def ceiling(
    catalogue: Catalogue, life: Life, goal: Requirement, allowed: Collection[str], budget: int, work: Work
) -> Ceiling:
    """Climbs toward the goal from the rank held, so that wherever the work ends it has a route in hand."""
    held, gates = life.skills.get(goal.skill, 0), None
    best = Ceiling(held, ())
    with suppress(OutOfWork):
        options = Options(catalogue, life, allowed, work)
        while best.rank < goal.least:
            search = Search(options, Requirement(skill=goal.skill, min=best.rank + 1))
            # A gate holds whatever the goal, so each rank starts with all that the last one learned.
            search.gates = gates = gates or search.gates
            if not search.goal.is_met(search.reach) or not (steps := search.route(budget, CLIMBING_HASTE)):
                return best._replace(exact=True)
            best = Ceiling(held + sum(step.ranks[goal.skill] for step in steps), steps)
    return best
