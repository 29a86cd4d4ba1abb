"""A character's stat block, and the page for its combat deck."""

import pytest

from chargen.rules.dice.combat_deck import CombatDeck, CombatResult
from chargen.services.play.blocks import block_of
from chargen.services.play.checks import check_for
from tests.playing import gisten

BERSERK = {
    **{f"attack{number}": 5 for number in range(7, 13)},
    **{f"defence{number}": 0 for number in range(7, 13)},
    **{f"damage{number}": 3 for number in range(7, 13)},
    "strength": "Low blow",
    "flaw": "Showing off",
}


@pytest.fixture
def hero(ada):
    return gisten(ada)


def test_a_stat_block_rolls_as_the_sheet_does(hero):
    block = block_of(hero)
    assert [block.check(skill) for skill in block.skills] == [
        check_for(hero, skill) for skill in block.skills
    ]
    assert [each.rule for each in block.maneuvers] == [name for name, _ in hero.maneuvers]


def test_a_maneuver_that_the_rules_do_not_list_is_for_the_gm(hero):
    hero.maneuvers = [("Teapot Gambit", "Sword"), *hero.maneuvers[1:]]
    assert block_of(hero).maneuvers[0].rule == ""


def test_a_player_sets_their_combat_deck_and_others_can_only_look(ada, bo, hero):
    assert block_of(hero).combat_deck == CombatDeck()
    assert "not your character" in bo.is_refused("edit-combat-deck", hero.id, **BERSERK)
    ada.does("edit-combat-deck", hero.id, **BERSERK)
    assert block_of(hero).combat_deck == CombatDeck((CombatResult(5, 0, 3),) * 6, "Low blow", "Showing off")
    page = bo.get("combat-deck", hero.id).text
    assert "Low blow" in page and "<select" not in page


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"defence7": 1}, "may be worth 30 in all, and are worth 31"),
        ({"damage7": 6, "damage8": 4}, "may do 21 damage in all, and these do 22"),
        ({"attack9": 6}, "The attack of card 9"),
        ({"flaw": "12"}, "already has a card called 12"),
        ({"flaw": " "}, "The card that fails"),
    ],
)
def test_a_combat_deck_outside_the_rules_is_refused(ada, hero, change, sentence):
    assert sentence in ada.is_refused("edit-combat-deck", hero.id, **{**BERSERK, **change})
    assert block_of(hero).combat_deck == CombatDeck()
