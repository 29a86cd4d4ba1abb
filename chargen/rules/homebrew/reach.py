"""Which templates some character might take. Every doubt is settled in the template's favour."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct

from chargen.rules.age import BANDS
from chargen.rules.attributes import ATTRIBUTES, HIGHEST, LOWEST, TOTAL
from chargen.rules.catalogue import KINDS, Catalogue, Requirement, Template

MOST_POINTS = BANDS[-1].points
ANYONE = -1


class TooTangled(Exception):
    """The analysis has used up its budget."""


class Budget:
    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooTangled


class Way(Struct, frozen=True):
    """At least what a way there costs, and, a bit for each, the beginnings that it might have."""

    cost: int = 0
    backgrounds: int = ANYONE
    apprenticeships: int = ANYONE


def _most_ranks(template: Template) -> Counter[str]:
    return Counter(template.skills) + Counter(skill for choice in template.choices for skill in choice)


class Reach:
    """`ways` holds the templates within reach, and `obstacles`, for the others, an unmet need or a clause."""

    def __init__(self, catalogue: Catalogue, budget: Budget) -> None:
        self.catalogue, self.budget = catalogue, budget
        self.ways: dict[str, Way] = {}
        self.obstacles: dict[str, Requirement | str] = {}
        self.ranks: Counter[str] = Counter()
        self.bonus = 0
        for kind in KINDS[:2]:
            self._begin_with(catalogue.of_kind(kind))
        while self._go_deeper():
            pass

    def _begin_with(self, templates: Iterable[Template]) -> None:
        """A life takes only one of these, so none can lean on another."""
        found: dict[str, Way] = {}
        ranks: Counter[str] = Counter()
        bonus = 0
        for bit, template in enumerate(templates):
            if way := self._way_to(template):
                first = template.kind == "background"
                found[template.id] = Way(0, 1 << bit) if first else Way(0, way.backgrounds, 1 << bit)
                ranks |= _most_ranks(template)
                bonus = max(bonus, sum(template.attributes.values()))
        self.ways |= found
        self.ranks += ranks
        self.bonus += bonus

    def _go_deeper(self) -> bool:
        changed = False
        for template in self.catalogue.of_kind("profession"):
            if (way := self._way_to(template)) and way != self.ways.get(template.id):
                if template.id not in self.ways:
                    self.ranks.update(_most_ranks(template))
                    self.bonus += sum(template.attributes.values())
                self.ways[template.id], changed = way, True
        return changed

    def _way_to(self, template: Template) -> Way | None:
        self.budget.spend()
        cost, backgrounds, apprenticeships = 0, ANYONE, ANYONE
        for need in template.requires:
            if (way := self._meeting(need)) is None:
                self.obstacles[template.id] = need
                return None
            cost = max(cost, way.cost)
            backgrounds &= way.backgrounds
            apprenticeships &= way.apprenticeships
        if not (backgrounds and apprenticeships):
            obstacle = (
                f"it needs two {'Apprenticeships' if backgrounds else 'Backgrounds'}, and a life has one"
            )
        elif (cost := cost + template.price) > MOST_POINTS:
            obstacle = f"the way there costs {cost} points or more, and the oldest have {MOST_POINTS}"
        elif sum(_least_scores(template).values()) > TOTAL + self.bonus:
            obstacle = f"its attributes need more than the {TOTAL} points that there are to share"
        else:
            self.obstacles.pop(template.id, None)
            return Way(cost, backgrounds, apprenticeships)
        self.obstacles[template.id] = obstacle
        return None

    def _meeting(self, need: Requirement) -> Way | None:
        self.budget.spend()
        if need.template:
            return self.ways.get(need.template)
        if not need.any:
            return Way() if need.least <= (self.ranks[need.skill] if need.skill else HIGHEST) else None
        ways = [way for option in need.any if (way := self._meeting(option))]
        backgrounds = apprenticeships = 0
        for way in ways:
            backgrounds |= way.backgrounds
            apprenticeships |= way.apprenticeships
        return Way(min(way.cost for way in ways), backgrounds, apprenticeships) if ways else None


def _least_scores(template: Template) -> Mapping[str, int]:
    scores = dict.fromkeys(ATTRIBUTES, LOWEST)
    for need in template.requires:
        if need.attribute:
            scores[need.attribute] = max(scores[need.attribute], need.least)
    return scores
