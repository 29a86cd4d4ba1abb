"""What `builder/picker.html` draws: every template of the kind that comes next, as this life sees it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Literal

from chargen.rules.attributes import raised
from chargen.rules.catalogue import Catalogue, Kind, Template
from chargen.rules.life import Life, Step, why_locked
from chargen.rules.trees import Branch, trees

State = Literal["open", "taken", "blocked", "locked"]


@dataclass(frozen=True)
class Gain:
    name: str
    before: int
    after: int

    @property
    def added(self) -> int:
        return self.after - self.before


@dataclass(frozen=True)
class Offer:
    template: Template
    state: State
    reason: str
    waivable: bool
    gains: list[Gain]
    choices: list[list[Gain]]
    branches: list["Offer"]
    # Its place on the planner's route, from 1, and the picks that the route needs.
    step: int = 0
    picks: tuple[str, ...] = ()

    def tree(self) -> Iterator["Offer"]:
        yield self
        for branch in self.branches:
            yield from branch.tree()

    def holds(self, state: State) -> bool:
        return any(offer.state == state for offer in self.tree())

    @property
    def earliest_step(self) -> int:
        return min((offer.step for offer in self.tree() if offer.step), default=0)

    @property
    def asked(self) -> list[tuple[list[Gain], str]]:
        return list(zip(self.choices, self.picks or repeat(""), strict=False))

    @property
    def words(self) -> str:
        """What a search finds it by."""
        template = self.template
        picks = (skill for choice in template.choices for skill in choice)
        given = (*template.skills, *picks, *template.edges, *template.attributes)
        return " ".join((template.name, template.calling, template.lifestyle or "", *given))


@dataclass(frozen=True)
class Picker:
    kind: Kind
    shown: list[Offer]
    folded: list[Offer]


def _gains(life: Life, template: Template) -> list[Gain]:
    scores = raised(life.attributes, template.attributes)
    gains = [Gain(name, life.attributes[name], scores[name]) for name in template.attributes]
    for skill, ranks in template.skills.items():
        gains.append(Gain(skill, now := life.skills.get(skill, 0), now + ranks))
    return gains


def _pick(life: Life, template: Template, skill: str) -> Gain:
    before = life.skills.get(skill, 0) + template.skills.get(skill, 0)
    return Gain(skill, before, before + 1)


def picker(
    catalogue: Catalogue,
    life: Life,
    *,
    blocked: Collection[str] = (),
    allowed: Collection[str] = (),
    route: Sequence[Step] = (),
) -> Picker:
    """Both hold ids: `blocked` those that clubs lie on, `allowed` those whose prerequisites are waived."""
    lit = {step.template.id: (number, step.picks) for number, step in enumerate(route, 1)}

    def offer(branch: Branch) -> Offer:
        template = branch.template
        reason = why_locked(catalogue, life, template, allowed=template.id in allowed)
        state: State = "locked" if reason else "open"
        if template.id in life.taken:
            state = "taken"
        elif template.id in blocked:
            state, reason = "blocked", "is blocked by a club this round"
        step, picks = lit.get(template.id, (0, ()))
        return Offer(
            template,
            state,
            reason.removeprefix("is "),
            waivable=state == "locked" and life.may_take(template, allowed=True),
            gains=_gains(life, template),
            choices=[[_pick(life, template, skill) for skill in choice] for choice in template.choices],
            branches=[offer(each) for each in branch.branches],
            step=step,
            picks=picks,
        )

    shown: list[Offer] = []
    folded: list[Offer] = []
    for root in map(offer, trees(catalogue.of_kind(life.next_kind))):
        (shown if any(each.step or each.state != "locked" for each in root.tree()) else folded).append(root)
    shown.sort(
        key=lambda root: (
            not root.earliest_step,
            root.earliest_step,
            not root.holds("open"),
            not root.holds("taken"),
        )
    )
    return Picker(life.next_kind, shown, folded)
