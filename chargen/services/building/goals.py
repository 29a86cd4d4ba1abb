"""A player's goal. No change is announced, since nobody else may know even that there is one."""

from chargen.models.campaign import Player
from chargen.models.goal import Goal
from chargen.rules.catalogue import Catalogue, Requirement
from chargen.rules.homebrew.lineage import heir_of
from chargen.rules.homebrew.shelves import origin_of
from chargen.rules.refusal import Refusal
from chargen.rules.words import recognised
from chargen.services.catalogues import rules_of
from chargen.services.changes import changing


def goal_of(me: Player, catalogue: Catalogue | None = None) -> Requirement | None:
    """With its skill named as in `catalogue`, which for a table or an old sheet is not the campaign's."""
    goal = Goal.objects.filter(player=me).first()
    if goal and goal.skill:
        rules = rules_of(me.campaign)
        if heir := heir_of(rules, ("skills", goal.skill)):
            skills = (catalogue or rules.catalogue).skills
            kin = [each.name for each in skills if origin_of(each) == origin_of(heir)]
            goal.skill = heir.name if heir.name in kin else next(iter(kin), goal.skill)
    return goal.requirement if goal else None


def _aim(me: Player, template: str = "", skill: str = "", rank: int | None = None) -> None:
    with changing(me.campaign):
        Goal.objects.update_or_create(
            player=me, defaults={"template": template, "skill": skill, "rank": rank}
        )


def aim_at_template(me: Player, catalogue: Catalogue, id: str) -> None:
    _aim(me, template=catalogue.template(id).id)


def aim_at_rank(me: Player, catalogue: Catalogue, typed: str, rank: int) -> None:
    names = {origin_of(each): each.name for each in catalogue.skills}
    names |= {each.name: each.name for each in catalogue.skills}
    if (skill := recognised(typed, names)) is None:
        raise Refusal(f"There is no skill “{typed}”.", "goal")
    _aim(me, skill=names[skill], rank=rank)


def forget(me: Player) -> None:
    with changing(me.campaign):
        Goal.objects.filter(player=me).delete()
