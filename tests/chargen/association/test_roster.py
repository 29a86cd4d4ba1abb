from collections import Counter
from random import Random

import pytest

from chargen.content import builtin
from chargen.rules.calling import life_in
from chargen.rules.catalogue import Catalogue
from chargen.rules.life import born, take
from chargen.rules.refusal import Refusal
from chargen.services.association.roster import DEPARTED, roll_npc, roster_of


@pytest.mark.parametrize("calling", builtin.callings())
def test_a_rolled_npc_is_legal_and_really_of_its_age_and_calling(campaign, calling):
    catalogue = builtin.catalogue()
    for age in (15, 20, 34, 61):
        npc = roll_npc(campaign, Random(f"{calling} {age}"), age, calling)
        life, points = born(age, npc.attributes), Counter()
        for step in npc.steps:
            life = take(catalogue, life, step)
            points[step.template.calling] += step.template.price
        assert npc.npc and npc.is_finished and npc.age == age
        assert npc.steps[1].template.calling == calling
        assert points[calling] == max(points.values())
        assert npc.occupation in [
            step.template.name for step in npc.steps if step.template.calling == calling
        ]


def test_a_calling_that_the_rules_cannot_reach_is_refused():
    templates = tuple(each for each in builtin.catalogue().templates if each.kind != "apprenticeship")
    with pytest.raises(Refusal, match="no sailor aged 30"):
        life_in(Catalogue(templates), 30, "sailor", Random(0))


def test_one_click_rolls_an_npc_and_only_an_npc_can_be_deleted(gm, ada, campaign):
    gm.does("roll-npc", age=40, calling="priest")
    gm.does("roll-npc", age=22)
    assert gm.post("roll-npc", age=62).json()["field"] == "age"
    assert gm.post("roll-npc", age=30, calling="astronaut").json()["field"] == "calling"
    priest, other = campaign.characters.all()
    gm.does("dismiss-npc", priest.id)
    assert "can retire" in gm.is_refused("dismiss-npc", ada.rolls().id)
    assert [member.character for member in roster_of(campaign, gm.player).npcs] == [other]


def test_the_retired_and_the_dead_leave_the_party_and_their_offices(gm, ada, campaign):
    plain, captain, old, late = (ada.rolls(seed) for seed in range(4))
    gm.does("update-member", captain.id, office="Captain")
    gm.does("update-member", old.id, office="Bosun", status="retired")
    gm.does("update-member", late.id, status="dead", epitaph="Looked down.")
    roster = roster_of(campaign)
    assert [member.character for member in roster.departed] == [old, late]
    assert [member.office for member in roster.officers] == ["Captain"]
    assert list(campaign.characters.exclude(DEPARTED)) == [plain, captain]
    assert "Looked down." in ada.get("roster").text


def test_the_grid_shows_the_living_partys_ranks_and_gaps(gm, ada, bo, campaign):
    sailors = campaign.batches.create(name="Sailors", cards=False)
    first, second, late = ada.rolls(1, age=20), bo.rolls(2, age=20, batch=sailors), bo.rolls(3)
    campaign.characters.create(age=30, owner=bo.player)
    npc = roll_npc(campaign, Random(0), 30, "thief")
    gm.does("update-member", late.id, status="dead")
    shown = gm.get("party-skills").context
    assert shown["party"] == [first, second]
    for cover in shown["covers"]:
        assert cover.ranks == tuple(each.life.skills.get(cover.skill, 0) for each in (first, second))
    everything = {skill.name for skill in builtin.catalogue().skills}
    assert {cover.skill for cover in shown["gaps"]} == everything - {*first.life.skills, *second.life.skills}
    assert gm.get("party-skills", batch=sailors.id).context["party"] == [second]
    assert gm.get("party-skills", npcs="").context["party"] == [first, second, npc]
