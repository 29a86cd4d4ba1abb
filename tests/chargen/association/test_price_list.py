from random import Random

import pytest

from chargen.content.associations import house_prices, tables
from chargen.rules.association.wares import CATEGORIES, SHIP_SIZES, roll_level
from chargen.services.association import prices
from chargen.services.association.shopping import buy

PUBLISHED = {
    ("Hands of Kali", "Wealthy"): {
        "deserted-temple": 1, "agents": 1, "spy-ring": 2, "double-agent": 2, "safe-house": 2,
        "sympathisers": 1, "owls": 1, "glossy-ravens": 1, "light-warship": 6, "courier": 1, "merchantman": 1,
        "string-of-horses": 1, "master-alchemist-elite": 1, "master-armourer-elite": 1, "superb-armoury": 1,
        "library": 1,
    },
    ("Order of the Glorious Sun", "Modest"): {"heavy-warship": 1, "glossy-ravens": 1, "olive-cranes": 1},
    ("Merchants of Death", "Established"): {
        "free-floating-fragment": 1, "war-eagles": 2, "siege-engines": 1, "clockwork-devices": 1,
    },
    ("A mercenary company", "Wealthy"): {
        "castle": 1, "village": 1, "farmland": 1, "infantry-company-standard": 4,
        "crossbow-platoon-standard": 4, "alchemist-standard": 2, "herbalist-standard": 2, "armoury": 1,
        "library": 1, "trainee": 6, "spy-ring": 2, "double-agent": 2,
    },
}  # fmt: skip
WINCH = {"name": "Deep winch", "price": "18", "category": "stores", "flavour": "It creaks."}


@pytest.mark.parametrize(("name", "level"), PUBLISHED)
def test_each_published_association_can_be_bought(name, level, ada, campaign, balance):
    [capital] = [each.capital for each in tables().levels if each.name == level]
    ada.does("choose-capital", capital=capital)
    for key, count in PUBLISHED[name, level].items():
        for _ in range(count):
            ada.does("buy-asset", key=key)
    assert campaign.assets.count() == sum(PUBLISHED[name, level].values())
    assert 0 <= balance() < capital / 2


def test_the_house_list_is_long_and_every_line_has_its_own_flavour():
    wares = house_prices().values()
    assert len(wares) >= 40
    assert len({each.name for each in wares}) == len({each.flavour for each in wares} - {""}) == len(wares)
    assert {each.category for each in wares} == set(CATEGORIES)
    assert {each.ship for each in wares if each.category == "ships"} == set(SHIP_SIZES)
    assert {each.standing for each in wares} == {"house"}


def test_every_published_breed_and_grade_is_for_sale():
    names = " ".join(each.name for each in house_prices().values())
    breeds = ["owl", "Glossy Raven", "Olive Crane", "heron", "kiwi", "hummingbird", "eagle", "stork", "bats"]
    assert [word for word in [*breeds, "Poor", "Standard", "Elite"] if word not in names] == []


def test_the_capital_table_covers_the_die_once():
    levels = tables().levels
    assert [face for each in levels for face in range(each.lowest, each.highest + 1)] == list(range(1, 21))
    rolls = [roll_level(levels, Random(seed)) for seed in range(200)]
    assert all(level.lowest <= die <= level.highest for die, level in rolls)
    assert {level for _, level in rolls} == set(levels)


def test_the_gm_adds_a_price_for_this_campaign_only(gm, ada, funded, outsider, balance):
    gm.does("add-price", **WINCH)
    winch = list(prices.on_sale(gm.campaign).values())[-1]
    ada.does("buy-asset", key=winch.key)
    assert (winch.name, winch.standing, balance()) == ("Deep winch", "homebrew", 82)
    elsewhere = type(gm.campaign).objects.get(name="Elsewhere")
    assert prices.on_sale(elsewhere) == house_prices()


def test_what_was_bought_keeps_its_name_and_price(gm, ada, skiff, balance):
    gm.does("edit-price", key="pumice-skiff", name="Raft", price=70, category="ships", ship="small")
    assert "has just changed" in ada.is_refused("buy-asset", key="pumice-skiff", seen_price=15)
    gm.does("empty-prices")
    assert "Pumice skiff" in ada.get("assets").text
    ada.does("give-back", skiff.id)
    assert balance() == 100


def test_a_price_is_hidden_and_restored_with_its_edits_and_can_go_back_to_the_house(gm, ada, funded):
    gm.does("edit-price", key="owls", name="Barn owls", price=1, category="flights")
    gm.does("hide-price", key="owls", hidden="true")
    assert "Barn owls" not in ada.get("association").text
    assert ada.is_refused("buy-asset", key="owls") == "That is not on the price list any more."
    gm.does("hide-price", key="owls", hidden="false")
    assert "Barn owls" in ada.get("association").text
    gm.does("discard-price", key="owls")
    assert prices.on_sale(gm.campaign) == house_prices()


def test_starting_from_an_empty_list_loses_nothing(gm, ada, campaign, funded):
    gm.does("add-price", **WINCH)
    gm.does("empty-prices")
    assert prices.on_sale(campaign) == {}
    assert "Nothing is for sale yet" in ada.get("association").text
    gm.does("hide-price", key="kiwis")
    gm.does("add-price", name="castle", price=5, category="bases")
    assert [each.name for each in prices.on_sale(campaign).values()] == ["Flight of kiwis", "castle"]
    assert buy(ada.player, "kiwis", Random(0)).price == 12
    gm.does("restore-prices")
    assert house_prices().keys() - prices.on_sale(campaign).keys() == {"castle"}
    assert "Deep winch" in gm.get("prices").text


def test_a_price_of_the_campaigns_own_can_be_deleted(gm, campaign):
    gm.does("add-price", **WINCH)
    key = campaign.prices.get().key
    gm.does("discard-price", key=key)
    assert "not on the price list" in gm.is_refused("edit-price", key=key, **WINCH)


@pytest.mark.parametrize(
    ("fault", "field", "words"),
    [
        ({"name": "  CASTLE "}, "name", "already on the list"),
        ({"name": "x" * 81}, "name", "80 characters at most"),
        ({"price": "-1"}, "price", "whole number from 0"),
        ({"ship": "great"}, "ship", "under Ships"),
        ({"category": "dragons"}, "category", "on offer"),
    ],
)
def test_a_bad_price_is_refused_beside_its_field(gm, campaign, fault, field, words):
    answer = gm.post("add-price", **WINCH | fault).json()
    assert answer["field"] == field and words in answer["sentence"]
    assert not campaign.prices.exists()
