import pytest

from chargen.services.association.charter import association_of
from chargen.services.nation.articles import add_article

SIZES = ("small", "large", "great")


def warned_of(person, route):
    text = person.get(route).text
    return [size for size in SIZES if f"No home city can build a {size} ship." in text]


@pytest.fixture
def region(campaign):
    return add_article(campaign, "region")


def found_city(person, region, points):
    person.does("write-entry", region.id, "city", text="Gupta")
    person.does("set-entry-points", region.id, "city", region.entries.get(heading="city").slot, points=points)


@pytest.mark.parametrize("city_points", [0, 1, 2, 3])
def test_the_shop_says_which_ships_no_home_city_can_build(ada, region, city_points):
    if city_points:
        found_city(ada, region, city_points)
    assert warned_of(ada, "association") == list(SIZES[city_points:])


def test_such_a_ship_can_still_be_bought_and_is_marked_while_it_stays_true(ada, funded, campaign):
    ada.does("buy-asset", key="merchantman")
    assert warned_of(ada, "association") == []
    region = add_article(campaign, "region")
    assert warned_of(ada, "assets") == warned_of(ada, "association-sheet") == ["large"]
    found_city(ada, region, 2)
    assert warned_of(ada, "assets") == []


def test_a_home_is_rolled_among_the_nations_places(ada, region, campaign):
    found_city(ada, region, 1)
    homes = set()
    for _ in range(2):
        ada.does("roll-charter", field="home")
        homes.add(association_of(campaign).home)
    assert homes == {str(region), f"Gupta, {region}"}
