"""A player's goal. No change is announced, since nobody else may know even that there is one."""

from chargen.models.campaign import Player
from chargen.models.goal import Goal
from chargen.rules.catalogue import Catalogue, Requirement
from chargen.rules.refusal import Refusal
from chargen.rules.words import recognised
from chargen.services.changes import changing


def goal_of(me: Player) -> Requirement | None:
    goal = Goal.objects.filter(player=me).first()
    return goal.requirement if goal else None


def _aim(me: Player, template: str = "", skill: str = "", rank: int | None = None) -> None:
    with changing(me.campaign):
        Goal.objects.update_or_create(
            player=me, defaults={"template": template, "skill": skill, "rank": rank}
        )


def aim_at_template(me: Player, catalogue: Catalogue, id: str) -> None:
    _aim(me, template=catalogue.template(id).id)


def aim_at_rank(me: Player, catalogue: Catalogue, typed: str, rank: int) -> None:
    if (skill := recognised(typed, (each.name for each in catalogue.skills))) is None:
        raise Refusal(f"There is no skill “{typed}”.", "goal")
    _aim(me, skill=skill, rank=rank)


def forget(me: Player) -> None:
    with changing(me.campaign):
        Goal.objects.filter(player=me).delete()
