import json
from pathlib import Path

import pytest

from chargen.rules.dice.check import Check
from chargen.rules.dice.combat_deck import FIXED, CombatDeck, CombatResult, cards_of, check_combat_deck, read
from chargen.rules.refusal import Refusal
from chargen.rules.stats import Knack, StatBlock
from chargen.rules.wounds.blows import damage_of, lands
from chargen.rules.wounds.boxes import Boxes
from chargen.rules.wounds.bursts import burst
from chargen.rules.wounds.effects import PotionEffect, check_effect, drunk
from chargen.rules.wounds.tracks import Hits, Strikes, look

GISTEN = json.loads((Path(__file__).parents[1] / "cases/gisten.expected.json").read_text())["attributes"]
WHOLE = Boxes.of(GISTEN)


def test_gisten_has_half_of_each_attribute_in_boxes():
    assert WHOLE.size == {"STR": 3, "COOR": 4, "AGY": 6, "END": 4, "INT": 3, "CHAR": 5}


def test_damage_lands_on_the_physical_attribute_with_most_boxes_free():
    assert WHOLE.hurt(2).marked == {"AGY": 2}
    assert WHOLE.hurt(5).marked == {"AGY": 3, "COOR": 1, "END": 1}


def test_four_full_physical_attributes_put_a_character_out():
    assert not WHOLE.hurt(16).out
    assert WHOLE.hurt(17).out
    assert WHOLE.hurt(99).marked == WHOLE.size


def test_damage_moves_until_it_settles_and_takes_its_penalty_with_it():
    moved = WHOLE.hurt(5).moved("AGY", "STR", 3)
    assert moved.penalty("STR") == 1
    assert moved.moved("STR", "CHAR").settled().penalty("STR") == 0
    with pytest.raises(Refusal, match="STR has 0 boxes free"):
        moved.moved("END", "STR")
    with pytest.raises(Refusal, match="0 points of damage that can still be moved"):
        moved.settled().moved("STR", "CHAR")


def test_rest_heals_boxes_but_only_treatment_lifts_the_penalty():
    hurt = WHOLE.set("STR", 3)
    assert hurt.rested(2).marked == {"STR": 1}
    assert (hurt.rested(30).marked, hurt.rested(30).penalty("STR")) == ({}, 1)
    assert (hurt.treated("STR").marked, hurt.treated("STR").penalty("STR")) == ({"STR": 2}, 0)
    assert hurt.set("STR", 2).penalty("STR") == 0


def test_a_wound_bears_on_the_checks_of_its_attribute_alone():
    skills = {"Smite": Knack(2, "STR", origin="Strike"), "Sneak": Knack(1, "AGY")}
    block = StatBlock(name="Gisten", scores=GISTEN, skills=skills, wounds=WHOLE.set("STR", 3))
    assert block.check("Strike") == Check(2, GISTEN["STR"], large=-1)
    assert block.check("Sneak") == Check(1, GISTEN["AGY"])


def test_three_strikes_give_three_penalties_and_the_fourth_is_out():
    foe, seen = Strikes().hurt(0), []
    for _ in range(4):
        foe = foe.hurt(7)
        seen.append((look(foe), foe.penalty("STR"), foe.out))
    assert seen[:3] == [("Hindered", 1, False), ("Wounded", 2, False), ("Barely conscious", 3, False)]
    assert foe.out


def test_a_creature_looks_worse_by_thirds():
    looks = [look(Hits(12, marked)) for marked in (0, 1, 4, 8, 12)]
    assert looks == ["Unhurt", "Scratched", "Hurt", "Badly hurt", "Out"]


def test_a_burst_halves_until_a_band_has_taken_five_or_less():
    assert [burst(14), burst(5), burst(11)] == [(14, 7, 4), (5,), (11, 6, 3)]


def test_the_defender_must_beat_an_attack_unless_they_parry():
    assert [lands(0, 0), lands(1, 1), lands(1, 2), lands(1, 1, parry=True)] == [False, True, False, False]
    assert [damage_of(3, 1, 2, 1), damage_of(1, 1, 2, 1), damage_of(1, 0, 0, 3)] == [3, 2, 0]


def test_potions_heal_and_treat():
    hurt = WHOLE.set("STR", 3).set("INT", 1)
    assert drunk(hurt, PotionEffect("heal", 3)).marked == {"INT": 1}
    assert drunk(hurt, PotionEffect("treat")).untreated == ()
    assert PotionEffect("burst", 14, "fire").words == "Bursts with fire for 14, 7 and 4 damage, band by band."
    with pytest.raises(Refusal, match="from 1 to 3"):
        check_effect(PotionEffect("ward", 9))


@pytest.mark.parametrize("defending", [False, True])
def test_half_of_a_new_combat_deck_fails(defending):
    successes = [read(card, Check(1, 7), defending=defending).successes for card in cards_of(CombatDeck())]
    assert (len(successes), successes.count(0)) == (18, 9)


def test_a_combat_deck_has_a_budget():
    check_combat_deck([CombatResult(5, 0, 3)] * 6, "Low blow", "Showing off")
    with pytest.raises(Refusal, match="worth 30 in all, and are worth 36"):
        check_combat_deck([CombatResult(5, 1, 3)] * 6, "Low blow", "Showing off")
    with pytest.raises(Refusal, match="already has a card called fumble"):
        check_combat_deck(FIXED, "Low blow", "fumble")
