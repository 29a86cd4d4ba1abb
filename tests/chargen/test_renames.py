"""Whatever names a skill, an Edge or a maneuver follows it when it is renamed."""

import json

import pytest

from chargen.models.homebrew import CampaignRules, KeptRules
from chargen.models.play import Call, Roll
from chargen.rules.catalogue import Requirement
from chargen.services.building.goals import goal_of
from chargen.services.catalogues import catalogue_of, rules_of
from chargen.services.play.checks import foraging_skill, skills_of
from chargen.services.setting import pin_first_edition
from tests.chargen.test_building import fresh
from tests.chargen.test_building import gisten as begun
from tests.chargen.test_homebrew import differences, edit, text_of, upload
from tests.lives import gisten
from tests.negotiating import Meeting
from tests.tables import Dealt
from volant.transfer.campaigns import copy_campaign

OLD, NEW = "Natural Philosophy", "Herblore"


@pytest.fixture
def herbalist(gm, ada):
    """Gisten, whose years as a Warrior gave him Natural Philosophy 2."""
    character = gisten(ada)
    edit(gm, "warrior-advanced", skills=f"{OLD}+2")
    gm.does("rules-update-character", character.id)
    return fresh(character)


def by_form(gm):
    edit(gm, OLD, "skills", name=NEW)


def twice(gm):
    edit(gm, OLD, "skills", name="Botany")
    edit(gm, "Botany", "skills", name=NEW, description="Weeds.")


def by_spreadsheet(gm):
    preview = upload(gm, gm.get("rules-csv").content.decode().replace(OLD, NEW))
    gm.does("rules-apply", seen=preview.seen, **{"skills:herblore": "INT"})


def before_origins_were_kept(gm):
    twice(gm)
    homebrew = json.loads(CampaignRules.objects.get().homebrew)
    for skill in homebrew["entries"]["skills"]:
        del skill["origin"]
    CampaignRules.objects.update(homebrew=json.dumps(homebrew))


def with_the_old_name_used_again(gm):
    by_form(gm)
    gm.does("rules-save-entry", shelf="skills", name=OLD, attribute="CHAR")


WAYS = [by_form, twice, by_spreadsheet, before_origins_were_kept, with_the_old_name_used_again]


@pytest.mark.parametrize("rename", WAYS)
def test_foraging_and_checks_keep_their_rank_before_and_after_an_update(gm, ada, herbalist, rename):
    gm.does("call-for-check", characters=herbalist.id, skill=OLD)
    rename(gm)
    gm.does("call-for-check", characters=herbalist.id, skill=NEW)
    ada.does("forage", herbalist.id, place="A ditch")
    ada.does("roll-check", herbalist.id, call=Call.objects.last().id)
    assert foraging_skill(copy_campaign(gm.player, "A copy").campaign.characters.get()).rank == 2

    gm.does("rules-update-character", herbalist.id)
    gm.does("start-day", after=1)
    ada.does("forage", herbalist.id, place="A ditch")
    ada.does("roll-check", herbalist.id, call=herbalist.calls.get().id)
    rolls = [(roll.skill, roll.terms[:6]) for roll in herbalist.rolls.reverse()]
    assert rolls == [(OLD, "Rank 2")] * 2 + [(NEW, "Rank 2")] * 2


def test_a_sheet_lists_a_renamed_skill_once(gm, ada, herbalist):
    names = [skill.name for skill in skills_of(herbalist)]
    by_form(gm)
    assert [skill.name for skill in skills_of(fresh(herbalist))] == names
    gm.does("rules-update-character", herbalist.id)
    assert OLD not in [skill.name for skill in skills_of(fresh(herbalist))]


def test_a_name_given_back_is_the_built_in_skill_again(gm):
    before = catalogue_of(gm.campaign)
    by_form(gm)
    edit(gm, NEW, "skills", name=OLD)
    assert catalogue_of(gm.campaign) == before


def test_the_gm_can_give_foraging_to_another_skill_when_its_own_is_gone(gm, ada):
    hero = gisten(ada)
    gm.does("call-for-check", characters=hero.id, skill=OLD)
    gm.does("rules-empty", shelf="templates")
    gm.does("rules-hide", shelf="skills", key=OLD)
    assert "A skill that has gone" in text_of(gm.get("rules-skills"))
    ada.does("roll-check", hero.id, call=Call.objects.get().id)
    ada.does("forage", hero.id, place="A ditch")
    assert [roll.terms[:9] for roll in Roll.objects.all()] == ["Unskilled"] * 2

    gm.does("rules-forage-with", skill="Sneak")
    edit(gm, "Sneak", "skills", name="Prowl")
    assert foraging_skill(copy_campaign(gm.player, "A copy").campaign.characters.get()).rank == 6


def test_a_goal_follows_its_skill(gm, ada):
    ada.does("set-goal", goal=f"skill:{OLD}", rank=3)
    at_the_table = catalogue_of(gm.campaign)
    twice(gm)
    assert goal_of(ada.player) == Requirement(skill=NEW, min=3)
    assert goal_of(ada.player, at_the_table) == Requirement(skill=OLD, min=3)


def test_a_life_that_goes_on_before_its_update_adds_to_the_ranks_that_it_has(gm, ada):
    character, whole = begun(ada, 3), begun(ada, 4)
    edit(gm, "burglar", requires="Thief, Sneak 2")
    edit(gm, "Sneak", "skills", name="Prowl")
    ada.does("take-template", character.id, template="burglar")
    assert fresh(character).life.skills == whole.life.skills


def test_a_kept_step_takes_the_new_names(gm, ada):
    hero = gisten(ada)
    gm.does("rules-hide", shelf="templates", key="burglar")
    edit(gm, "Sneak", "skills", name="Prowl")
    edit(gm, "Shadows", "edges", name="Gloom")
    gm.does("rules-update-character", hero.id, **{"step:burglar": "keep"})
    life = fresh(hero).life
    assert life.skills["Prowl"] == 6 and "Sneak" not in life.skills and "Shadows" not in life.edges
    assert "Every character fits" in differences(gm)


def test_a_template_that_comes_back_takes_the_rename_that_it_missed(gm):
    gm.does("rules-hide", shelf="templates", key="burglar")
    edit(gm, "Sneak", "skills", name="Prowl")
    gm.does("rules-restore", shelf="templates", key="burglar")
    assert "Prowl" in catalogue_of(gm.campaign).by_id["burglar"].skills
    assert ("skills", "Sneak") in rules_of(gm.campaign).hidden


def test_a_maneuver_follows_its_rename_at_the_update(gm, ada):
    hero = gisten(ada)
    name, weapon = hero.maneuvers[0]
    edit(gm, name, "maneuvers", name="Pig Sticker")
    assert "No longer on offer" not in differences(gm)
    gm.does("rules-update-character", hero.id)
    assert fresh(hero).maneuvers[0] == ["Pig Sticker", weapon]
    assert not KeptRules.objects.get().catalogue.maneuvers


def test_a_surprise_gives_only_maneuvers_that_are_on_offer(gm, ada):
    gm.does("rules-empty", shelf="maneuvers")
    gm.does("rules-save-entry", shelf="maneuvers", name="Pig Sticker")
    character = ada.rolls(age=58)
    assert character.is_finished and {name for name, _ in character.maneuvers} == {"Pig Sticker"}


@pytest.mark.parametrize("rename", [by_form, by_spreadsheet])
def test_newer_built_in_content_takes_the_campaigns_renames(gm, rename):
    CampaignRules.objects.all().delete()
    pin_first_edition(gm.campaign)
    rename(gm)
    gm.does("rules-upgrade")
    rules = rules_of(gm.campaign)
    assert ("skills", NEW) in rules.in_use and ("skills", OLD) not in rules.in_use


def test_a_character_is_dealt_in_under_the_tables_names(gm, ada, bo):
    edit(gm, "Sneak", "skills", name="Prowl")
    table = Dealt({ada: "9H", bo: "7S"})
    table.announce_all()
    table.pass_all()
    skills = fresh(table.characters[0]).life.skills
    assert skills["Prowl"] == 3 and "Sneak" not in skills


def test_a_negotiation_still_suggests_a_persuasive_skill(gm, ada):
    hero = gisten(ada)
    edit(gm, "Fake", "skills", name="Bluff")
    gm.does("rules-update-character", hero.id)
    meeting = Meeting(gm, hero)
    meeting.argue("first")
    assert ada.get("negotiation-check", meeting.id, side="first").context["skill"] == "Bluff"


def test_the_party_and_the_satchel_know_a_renamed_skill(gm, ada, herbalist):
    by_form(gm)
    ranks = {each.skill: each.ranks for each in gm.get("party-skills").context["covers"]}
    assert ranks[NEW] == (2,) and OLD not in ranks
    gm.does("rules-update-character", herbalist.id)
    assert f"a {NEW} check" in " ".join(text_of(ada.get("play", herbalist.id)).split())
