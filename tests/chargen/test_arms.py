from itertools import product
from random import Random

import pytest

from chargen.content import builtin
from chargen.content.house import house_setting
from chargen.rules import surprise
from chargen.rules.age import OLDEST, band_of
from chargen.rules.arms import UNARMED, carried, suited
from chargen.rules.catalogue import LIFESTYLES
from chargen.rules.life import is_finished
from chargen.services.building.surprises import surprise_me

SETTING = house_setting()


@pytest.mark.parametrize(
    ("gear", "weapons"),
    [
        ("Pair of blackened daggers\nAlms bowl", ["Dagger"]),
        ("CROSSBOW, two knives", ["Crossbow", "Knife"]),
        ("my father’s rapier;short-bow", ["Rapier", "Bow"]),
        ("Bonnet, elbow pads and a password", []),
    ],
)
def test_weapons_are_found_in_gear_as_people_write_it(gear, weapons):
    assert carried(gear, SETTING.known_weapons) == [*weapons, UNARMED]


def test_every_kit_has_weapons_for_all_the_maneuvers_of_the_oldest_age():
    owed, known = band_of(OLDEST).maneuvers, {each.name: each for each in SETTING.catalogue.maneuvers}
    for lifestyle, calling in product(LIFESTYLES, (*builtin.callings(), "")):
        gear = "\n".join(SETTING.kits.kit(lifestyle, calling))
        weapons = carried(gear, SETTING.known_weapons)
        tied = surprise.maneuvers_for(list(known.values()), owed, Random(1), weapons, SETTING.stand_ins)
        assert len(tied) == owed
        for each in tied:
            assert each.weapon.lower() in gear.lower(), (lifestyle, calling, each)
            assert suited(known[each.name], [each.weapon], SETTING.stand_ins), (lifestyle, calling, each)


def test_a_rolled_character_carries_the_weapon_of_each_maneuver(ada):
    for seed in range(8):
        character = ada.rolls(seed, age=50)
        names = " ".join(map(str, character.belongings.all())).lower()
        assert all(each.weapon.lower() in names for each in character.tied_maneuvers)


@pytest.mark.parametrize(("gear", "weapon"), [("Grandmother's halberd", "Halberd"), ("A locket", UNARMED)])
def test_written_gear_decides_what_is_suggested_and_rolled(ada, gear, weapon):
    character = ada.rolls()
    character.belongings.all().delete()
    character.gear = gear
    character.save()
    surprise_me(ada.player, character.id, "maneuvers", Random(1))
    character.refresh_from_db()
    assert {each.weapon for each in character.tied_maneuvers} == {weapon}

    offers = ada.get("build", character.id, step="maneuvers").context["maneuvers"]
    assert offers[0][1:] == (weapon, True)
    assert offers[-1][2] is False


@pytest.mark.parametrize("step", ["professions", "everything"])
def test_a_surprise_that_leaves_a_point_or_two_still_finishes_the_life(ada, step):
    character = ada.rolls(age=19)
    character.stack.filter(position__gte=2).delete()
    character.stack_closed = False
    character.save()
    surprise_me(ada.player, character.id, step, Random(2))
    character = ada.player.characters.get()
    assert not is_finished(SETTING.catalogue, character.life)
    assert character.stack_closed
