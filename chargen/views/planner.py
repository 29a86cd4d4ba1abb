"""What `builder/planner.html` draws, and how a goal is set."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django_htmx.http import trigger_client_event

from chargen.models.campaign import Player
from chargen.rules.age import OLDEST
from chargen.rules.catalogue import KINDS, Catalogue, Requirement, Template
from chargen.rules.homebrew.limits import HIGHEST_FIGURE
from chargen.rules.life import Life, Step
from chargen.rules.planner.plan import Plan
from chargen.rules.words import alphabetical, counted
from chargen.services.building import goals
from chargen.services.catalogues import catalogue_of
from chargen.views.access import member_action
from chargen.views.fields import Line, Whole, posted


@dataclass(frozen=True)
class Planner:
    catalogue: Catalogue
    life: Life
    plan: Plan | None

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.plan.steps if self.plan else ()

    @property
    def goal(self) -> Requirement | None:
        return self.plan.goal if self.plan else None

    @property
    def aim(self) -> str:
        return self.catalogue.wording(self.goal) if self.goal else ""

    @property
    def templates(self) -> list[tuple[str, list[Template]]]:
        kinds = reversed(KINDS[KINDS.index(self.life.next_kind) :])
        return [
            (kind, sorted(self.catalogue.of_kind(kind), key=lambda each: alphabetical(each.name)))
            for kind in kinds
        ]

    @property
    def outlook(self) -> str:
        if (plan := self.plan) is None:
            return ""
        cost, left = counted(plan.cost, "point"), self.life.points
        doubt = " The search was cut short, so a cheaper way may exist." if not plan.exact else ""
        return {
            "reached": "Reached.",
            "route": f"It costs {cost}, of the {left} left.{doubt}",
            "too young": (
                f"It takes {cost}, with only {left} left at age {self.life.age}. "
                f"Age {plan.youngest} {'is the youngest that ' if plan.exact else ''}would do.{doubt}"
            ),
            "thwarted": f"As this round stands, too few points will be left. Otherwise it would cost {cost}.",
            "never": f"There is no way there from here, even at age {OLDEST}. {plan.obstacle}".strip(),
            "unknown": "The search was cut short before it found a way, or showed that there is none. "
            f"{plan.obstacle or 'Try a nearer goal.'}",
        }[plan.verdict]


def save_goal(request: HttpRequest, me: Player, catalogue: Catalogue) -> HttpResponse:
    """The event `planned` has the sender's own dialog and line fetch themselves again."""
    kind, _, name = posted(request, goal=Line("The goal", 200))["goal"].partition(":")
    if kind == "none":
        goals.forget(me)
    elif kind == "skill":
        goals.aim_at_rank(me, catalogue, name, **posted(request, rank=Whole("The rank", 1, HIGHEST_FIGURE)))
    else:
        goals.aim_at_template(me, catalogue, name)
    return trigger_client_event(HttpResponse(status=204), "planned", {"target": "body"})


@member_action
def set_goal(request: HttpRequest, me: Player) -> HttpResponse:
    return save_goal(request, me, catalogue_of(me.campaign))
