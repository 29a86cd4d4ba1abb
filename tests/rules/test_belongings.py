from random import Random

import pytest

from chargen.content.house import house_setting
from chargen.rules.arms import carried
from chargen.rules.belongings.arms import BARE_HANDS, HARMS, MATERIALS
from chargen.rules.belongings.gear import Holding, arms_from, arms_in, kit_of
from chargen.rules.belongings.hoards import hoard
from chargen.rules.catalogue import LIFESTYLES
from chargen.rules.refusal import Refusal

SETTING = house_setting()
OUTFITTER = SETTING.outfitter
ITEMS = OUTFITTER.items
KITS = [SETTING.kits.kit(means, calling) for means in LIFESTYLES for calling in ("", *SETTING.kits.callings)]


def test_the_list_is_long_and_each_item_is_its_own():
    assert len(ITEMS) >= 80
    for field in ("name", "description"):
        assert len({getattr(each, field) for each in ITEMS.values()} - {""}) == len(ITEMS)
    assert all(each.price and each.standing == "house" for each in ITEMS.values())
    weapons = [each.weapon for each in ITEMS.values() if each.weapon]
    assert {each.damage for each in weapons} == set(range(6))
    assert {each.harm for each in weapons} == set(HARMS)
    assert {each.armour.material for each in ITEMS.values() if each.armour} == set(MATERIALS)


def test_a_kit_as_items_has_the_weapons_that_its_lines_name():
    assert set(OUTFITTER.kits) <= {line for kit in KITS for line in kit}
    for kit in KITS:
        holdings = kit_of(kit, OUTFITTER)
        names = "\n".join(each.item.name for each in holdings)
        assert set(carried(names, SETTING.known_weapons)) == set(
            carried("\n".join(kit), SETTING.known_weapons)
        )
        assert arms_from(holdings).wielded != BARE_HANDS, kit


@pytest.mark.parametrize(
    ("gear", "weapons", "armour", "shield"),
    [
        ("", [], None, ""),
        ("A tin plate, a bowl and a letter in the mail", [], None, ""),
        ("Two KNIVES\nshort sword", ["Short sword", "Knife"], None, ""),
        ("Crossbow, sword, shield and mail shirt", ["Sword", "Crossbow"], "chain", "Shield"),
        ("Grandmother’s halberd and a buckler", ["Halberd"], None, ""),
    ],
)
def test_written_gear_gives_arms(gear, weapons, armour, shield):
    arms = arms_in(gear, OUTFITTER)
    assert [each.name for each in arms.weapons] == [*weapons, "Unarmed"]
    assert (arms.armour and arms.armour.material, arms.shield) == (armour, shield)


def test_the_best_is_in_use_until_its_owner_says_otherwise():
    def arms(**uses):
        keys = ("dagger", "sword", "lance", "breastplate", "shield", "greatsword")
        return arms_from([Holding(ITEMS[key], 1, uses.get(key, "")) for key in keys])

    assert (arms().wielded.name, arms().armour.material, arms().shield) == ("Sword", "plate", "Shield")
    assert arms(dagger="ready").wielded.name == "Dagger"
    assert arms(shield="stowed").wielded.name == "Greatsword"
    assert arms(greatsword="ready").shield == ""
    assert arms(breastplate="stowed").armour is None


@pytest.mark.parametrize(
    ("typed", "pence"),
    [
        ("30", 30),
        (" 30p ", 30),
        ("1 Penny", 1),
        ("1,200 pence", 1200),
        ("1 200", 1200),
        ("12.00", 12),
        ("2 crowns", 480),
        ("2cr 30", 510),
        ("1 crown and 6d", 246),
        ("2 crowns, 1 penny", 481),
        ("٣٠", 30),
    ],
)
def test_a_sum_is_read_as_it_is_said(typed, pence):
    assert OUTFITTER.coinage.read(typed) == pence


@pytest.mark.parametrize("typed", ["", "-5", "1.5", "1.000", "3 shillings", "3 4", "5p 2 crowns", "9" * 30])
def test_a_doubtful_sum_is_refused(typed):
    with pytest.raises(Refusal):
        OUTFITTER.coinage.read(typed)


def test_a_hoard_is_worth_what_was_asked():
    rng = Random(1)
    for worth in (0, 1, 60, 480, 2400, 10**6) * 20:
        things, coin = hoard(OUTFITTER, worth, rng)
        assert coin >= 0 and coin + sum(each.item.price * each.count for each in things) == worth
        assert things or not 60 <= worth <= 2400
