"""Wounds outside a fight. Gisten's boxes are STR 3, COOR 4, AGY 6, END 4, INT 3 and CHAR 5."""

import pytest

from chargen.rules.dice.mechanics import MECHANICS
from chargen.rules.wounds.boxes import Boxes
from chargen.rules.wounds.tending import tended
from chargen.services.calendar.passing import foresee, pass_days, turn_back
from chargen.services.play.attempts import Attempt, prepare
from chargen.services.play.blocks import block_of
from chargen.services.play.checks import check_for
from tests import playing
from tests.transfer.test_campaign_files import opens


@pytest.fixture
def gisten(ada):
    return playing.gisten(ada)


@pytest.fixture
def medic(bo):
    return playing.gisten(bo, "Medic")


def wounds(character):
    character.refresh_from_db()
    return character.wounds.marked, character.wounds.untreated


def test_boxes_are_marked_by_hand_and_damage_lands_where_most_are_free(ada, bo, gisten):
    ada.does("mark-wounds", gisten.id, attribute="str", marked=" 2 ")
    ada.does("take-damage", gisten.id, damage=3)
    assert wounds(gisten) == ({"STR": 2, "COOR": 1, "AGY": 2}, ())
    assert "STR has 3 boxes" in ada.is_refused("mark-wounds", gisten.id, attribute="STR", marked=4)
    assert "not your character" in bo.is_refused("take-damage", gisten.id, damage=1)
    assert "2 of 3 boxes marked" in bo.get("sheet", gisten.id).text
    ada.does("take-damage", gisten.id, damage=99)
    assert "is out until a box heals" in ada.get("play", gisten.id).text
    assert "no box left" in ada.is_refused("take-damage", gisten.id, damage=1)


@pytest.mark.parametrize("mechanic", MECHANICS, ids=lambda each: each.ABOUT.key)
def test_a_full_attribute_is_a_large_penalty_on_its_checks_alone(ada, gisten, mechanic):
    whole, penalised = (check_for(gisten, "Sneak", 0, large) for large in (-1, -2))
    other = check_for(gisten, "Fake")
    ada.does("mark-wounds", gisten.id, attribute="AGY", marked=6)
    gisten.refresh_from_db()
    prepared = prepare(gisten, Attempt("Sneak", large=-1))
    assert prepared.check == penalised == check_for(gisten, "Sneak", 0, -1)
    assert mechanic.odds(prepared.check) != mechanic.odds(whole)
    assert "wounded" in prepared.terms
    assert check_for(gisten, "Fake") == other


def test_rest_heals_boxes_but_no_penalty_and_turning_it_back_keeps_later_damage(gm, ada, gisten):
    ada.does("mark-wounds", gisten.id, attribute="STR", marked=3)
    said = [each.text for each in foresee(gm.campaign, 2)]
    assert "Gisten heals 2 boxes, with 1 still marked, and still needs STR treated." in said
    interlude = pass_days(gm.player, 2)
    assert wounds(gisten) == ({"STR": 1}, ("STR",))
    ada.does("mark-wounds", gisten.id, attribute="END", marked=1)
    turn_back(gm.player, interlude)
    assert wounds(gisten) == ({"STR": 3, "END": 1}, ("STR",))
    gm.does("have-treated", gisten.id, attribute="STR")
    assert wounds(gisten) == ({"STR": 2, "END": 1}, ())


def test_successes_treat_wounds_first_and_then_heal():
    hurt = Boxes.of(dict.fromkeys(("STR", "COOR", "AGY", "END", "INT", "CHAR"), 6), {"STR": 3, "END": 3})
    assert tended(hurt, 0) == hurt
    assert tended(hurt, 1).untreated == ("END",)
    assert (sum(tended(hurt, 4).marked.values()), tended(hurt, 4).untreated) == (2, ())


def test_a_patient_is_tended_once_a_day_and_striking_the_roll_undoes_it(gm, ada, bo, gisten, medic):
    assert "no wound to tend" in bo.is_refused("roll-check", medic.id, patient=gisten.id)
    ada.does("mark-wounds", gisten.id, attribute="STR", marked=3)
    gm.does("switch-mechanic", mechanic="starperc")
    assert "No healer’s kit" in bo.get("check-form", medic.id, patient=gisten.id).text
    bo.does("roll-check", medic.id, patient=gisten.id, entered="1", large=3)
    roll = gm.campaign.rolls.get()
    assert (roll.skill, roll.reason, wounds(gisten)[1]) == ("Heal", "Tending Gisten", ())
    assert "STR is treated" in roll.verdict
    ada.does("mark-wounds", gisten.id, attribute="END", marked=1)
    assert "tended today" in ada.is_refused("roll-check", gisten.id, patient=gisten.id)
    gm.does("strike-roll", roll.id)
    assert wounds(gisten) == ({"STR": 3, "END": 1}, ("STR",))
    assert "Own wounds" in prepare(gisten, Attempt("", patient=gisten.id)).terms


def brewed(gm, person, character, **applies):
    parts = ["Fire Flower", "Brain Fruit"]
    person.does("write-recipe", character.id, name="Balm", effect="It stings.", parts=parts, **applies)
    character.potions.update(verdict="approved", doses=2)
    return character.potions.get()


def test_a_potion_heals_a_friend_and_is_kept_if_it_would_do_nothing(gm, ada, bo, gisten, medic):
    recipe = {"name": "Balm", "effect": "x", "parts": ["Fire Flower", "Brain Fruit"], "applies": "heal"}
    assert "from 1 to 20" in bo.is_refused("write-recipe", medic.id, **recipe)
    potion = brewed(gm, bo, medic, applies="heal", amount=2)
    assert "the dose is kept" in bo.is_refused("use-dose", medic.id, potion.id)
    ada.does("take-damage", gisten.id, damage=3)
    assert "Heals 2 boxes." in bo.get("play", medic.id).text
    bo.does("use-dose", medic.id, potion.id, patient=gisten.id)
    assert (sum(wounds(gisten)[0].values()), medic.potions.get().doses) == (1, 1)


def test_wounds_effects_and_recoveries_travel(gm, ada, gisten):
    brewed(gm, ada, gisten, applies="burst-fire", amount=14)
    ada.does("mark-wounds", gisten.id, attribute="STR", marked=3)
    pass_days(gm.player, 1)
    other = opens(gm.get("download-campaign").content)
    arrived = other.campaign.characters.get()
    assert arrived.potions.get().applied.words.startswith("Bursts with fire for 14, 7 and 4")
    assert wounds(arrived) == ({"STR": 2}, ("STR",))
    turn_back(other.player, other.campaign.interludes.get())
    assert wounds(arrived) == ({"STR": 3}, ("STR",))


def test_a_stat_block_is_as_hurt_as_the_sheet_and_carries_its_doses(gm, ada, gisten):
    brewed(gm, ada, gisten, applies="heal", amount=2)
    ada.does("mark-wounds", gisten.id, attribute="AGY", marked=6)
    gisten.refresh_from_db()
    block = block_of(gisten)
    assert block.check("Sneak") == check_for(gisten, "Sneak")
    assert (block.check("Sneak").large, [(each.name, each.count) for each in block.potions]) == (
        -1,
        [("Balm", 2)],
    )
