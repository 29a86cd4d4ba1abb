import pytest
from bs4 import BeautifulSoup

from chargen.content import builtin
from chargen.rules.dice import ladder, starperc
from chargen.rules.dice.check import Check
from chargen.rules.life import born
from chargen.rules.training.studies import Study
from chargen.services.calendar import options
from chargen.services.calendar.passing import foresee, pass_days, turn_back
from chargen.services.play.blocks import block_of
from chargen.services.play.checks import check_for, skill_of
from chargen.services.play.nights import play_of
from chargen.services.training.points import earn
from tests.playing import gisten
from volant.transfer.campaigns import export_campaign, import_campaign
from volant.transfer.characters import import_character


@pytest.fixture
def hero(campaign, ada):
    options.switch(campaign, training=True)
    return gisten(ada)


def now(character):
    return character.campaign.characters.get(pk=character.pk)


def rank(character, skill):
    return skill_of(now(character), skill).rank


def award(gm, character, subject, *nights):
    for points in nights:
        gm.does("award-points", character_id=character.pk, subject=subject, points=points)
        play = play_of(gm.campaign)
        play.night += 1
        play.save()


def practise(gm, character, subject, weeks):
    gm.does("plan-practice", character_id=character.pk, subject=subject, weeks=weeks)
    return pass_days(gm.player, 7 * weeks)


def test_it_is_off_at_first(gm, ada):
    form = {"character_id": gisten(ada).pk, "subject": "Sneak", "points": 1, "weeks": 1}
    assert all(
        "Training is off" in gm.is_refused(route, **form) for route in ("award-points", "plan-practice")
    )
    assert "training/" not in ada.get("home").text + ada.get("calendar").text


def test_five_active_points_or_ten_passive_raise_a_skill_and_they_never_mix(gm, hero):
    award(gm, hero, "Athletics", 3, 1)
    practise(gm, hero, "Athletics", 1)
    assert rank(hero, "Athletics") == 2
    award(gm, hero, " athletics", 3)
    assert rank(hero, "Athletics") == 3
    practise(gm, hero, "Athletics", 1)
    award(gm, hero, "Athletics", 3)
    assert rank(hero, "Athletics") == 5


def test_an_attribute_takes_twenty_and_stops_at_fifteen(gm, hero):
    practise(gm, hero, "AGY", 3)
    assert now(hero).final_attributes["AGY"] == 11
    practise(gm, hero, "AGY", 1)
    assert now(hero).final_attributes["AGY"] == 12
    practise(gm, hero, "AGY", 52)
    assert now(hero).final_attributes["AGY"] == 15
    assert "no higher" in gm.is_refused("award-points", character_id=hero.pk, subject="AGY", points=1)


def test_a_new_skill_begins_at_rank_0_without_the_penalty_for_being_unskilled(gm, hero):
    assert str(skill_of(hero, "Heal")).startswith("Unskilled")
    practise(gm, hero, "Heal", 2)
    assert str(skill_of(now(hero), "Heal")).startswith("Rank 0")
    trained = check_for(now(hero), "Heal")
    assert trained.trained and block_of(now(hero)).knack("Heal").trained
    for mechanic in (ladder, starperc):
        unskilled, first = (mechanic.odds(Check(each, trained.attribute)) for each in (0, 1))
        assert (
            unskilled.success_or_better < mechanic.odds(trained).success_or_better < first.success_or_better
        )
    award(gm, hero, "Heal", 3, 2)
    assert rank(hero, "Heal") == 1


def test_a_trained_rank_explains_itself_on_the_sheet(gm, ada, hero):
    award(gm, hero, "Heal", 3, 2)
    practise(gm, hero, "Heal", 4)
    text = " ".join(BeautifulSoup(ada.get("sheet", hero.pk).text, "html.parser").get_text(" ").split())
    for source in ("Training, in play +1", "Training, by practice +2", "The first raise gives rank 0 -1"):
        assert source in text


def test_trained_ranks_meet_prerequisites(hero):
    template, need = next(
        (each, need)
        for each in builtin.catalogue().by_id.values()
        for need in each.requires
        if need.skill and each.kind == "profession"
    )
    studies = [Study(need.skill, passive=10 * (need.min + 1), lacked=True)]
    assert born(30, hero.attributes, studies).meets(need), template.name
    assert not born(30, hero.attributes).meets(need)


def test_players_speak_up_for_each_other_and_the_gm_gives_one_to_three_once(gm, ada, bo, hero):
    form = {"character_id": hero.pk, "subject": "Fake"}
    assert "your own" in ada.is_refused("speak-up", **form)
    bo.does("speak-up", **form, remark="As a bishop")
    feat = hero.commendations.get()
    assert "As a bishop" in gm.get("training").text
    gm.is_refused("judge-feat", feat.pk, points=4)
    for _ in range(2):
        gm.does("judge-feat", feat.pk, points=3)
    assert now(hero).studies == (Study("Fake", active=3),)
    assert "earned 3 active points in Fake" in bo.get("journal").text
    gm.does("judge-feat", feat.pk, points=0)
    assert now(hero).studies == () and "earned" not in bo.get("journal").text


def test_practice_waits_for_the_gm_goes_by_in_order_and_is_turned_back(gm, ada, bo, campaign, hero):
    assert "not your character" in bo.is_refused(
        "plan-practice", character_id=hero.pk, subject="Fake", weeks=2
    )
    for subject in ("Fake", "Athletics"):
        ada.does("plan-practice", character_id=hero.pk, subject=subject, weeks=2)
    pass_days(gm.player, 14)
    assert now(hero).studies == ()
    for regimen in hero.regimens.all():
        gm.does("approve-practice", regimen.pk, approved="on")
    assert "Fake rises to 2" in " ".join(each.text for each in foresee(campaign, 14))
    assert rank(hero, "Fake") == 1
    pass_days(gm.player, 4)
    later = pass_days(gm.player, 20)
    assert now(hero).studies == (Study("Fake", passive=10), Study("Athletics", passive=5))
    turn_back(gm.player, later)
    assert now(hero).studies == ()


def test_training_travels_in_a_campaigns_file_and_in_a_characters(gm, campaign, hero):
    earn(hero, "Heal", "active", 11)
    hero.save()
    practise(gm, hero, "END", 5)
    copy = import_campaign(export_campaign(campaign, for_gm=True))
    twin = import_character(campaign, gm.get("download-character", hero.pk).content, None)
    for each in (copy.campaign.characters.get(), twin):
        assert (now(each).studies, rank(each, "Heal")) == (now(hero).studies, 1)
    turn_back(copy, copy.campaign.interludes.get())
    assert [each.name for each in copy.campaign.characters.get().studies] == ["Heal"]
