from random import Random

from chargen.services.association.ledger import books_of
from chargen.services.calendar.passing import pass_days
from chargen.services.nation import articles
from chargen.services.ships.fleet import owned_ships
from chargen.services.ships.yard import builders_of
from tests.cast import case
from tests.flying import DESIGNS
from tests.transfer.files import upload


def lay(person, id, x, tool, integrity=3, deck=0):
    return person.post("set-section", id, x=x, y=1, deck=deck, tool=tool, integrity=integrity)


def test_two_lay_out_a_ship_and_she_is_built_only_when_whole_and_at_the_price_seen(campaign, gm, ada, bo):
    gm.does("choose-capital", capital=100)
    ada.does("begin-blueprint")
    id = campaign.blueprints.get().pk
    assert "must touch" in lay(ada, id, 0, "mast").json()["sentence"]
    lay(ada, id, 1, "mast")
    assert "needs a helm" in bo.is_refused("build-ship", id)
    lay(bo, id, 3, "helm")
    assert "holds the ship together" in lay(bo, id, 2, "nothing").json()["sentence"]
    assert "must add up to 7" in bo.is_refused("build-ship", id)
    for word, more in (("Bold", 3), ("Sly", 2), ("Odd", 1), ("odd", 1)):
        ada.does("set-ship-trait", id, word=word, more=more)
    assert "now costs 11" in bo.is_refused("build-ship", id, price=9)
    bo.does("build-ship", id, price=11)
    lay(ada, id, 2, "battery", deck=1)
    [ship] = owned_ships(campaign)
    assert (ship.hull.mass, books_of(campaign).balance, dict(ship.design.traits)["Odd"]) == (9, 89, 2)


def test_a_builder_limits_her_size(campaign, ada):
    ada.does("begin-blueprint", stock="courier")
    id = campaign.blueprints.get().pk
    assert (
        ada.is_refused("resize-blueprint", id, size="great")
        == "A foreign yard builds nothing bigger than a large ship."
    )
    ada.does("resize-blueprint", id, size="large")
    for seed in range(4):
        articles.add_article(campaign, "region", Random(seed))
    village = next(each for each in builders_of(campaign) if each.largest == "small")
    assert "nothing bigger than a small ship" in ada.is_refused("choose-builder", id, builder=village.city)
    assert "no such city" in ada.is_refused("choose-builder", id, builder="Atlantis")


def test_a_ship_bought_with_no_layout_has_the_stock_design_that_fits(campaign, gm):
    gm.does("choose-capital", capital=500)
    gm.does("buy-asset", key="explorers-barque")
    gm.does("record-purchase", name="An old tub", category="ships", price=29)
    assert [each.design.sections for each in owned_ships(campaign)] == [
        DESIGNS[key].sections for key in ("explorers-barque", "rim-trader")
    ]


def test_repairs_cost_crowns_and_days(campaign, gm):
    gm.does("choose-capital", capital=50)
    gm.does("buy-asset", key="light-warship")
    id = campaign.assets.get().pk
    assert "needs no repairs" in gm.is_refused("repair-ship", id)
    gm.does("mark-section", id, section="Cm2", more=4)
    assert campaign.assets.get().state == "damaged"
    assert "has only 5 left" in gm.is_refused("repair-ship", id)
    gm.does("mark-section", id, section="Cm2", more=-2)
    gm.does("repair-ship", id, crowns=3)
    [ship] = owned_ships(campaign)
    assert (ship.scars, ship.days_in_dock, ship.asset.state, books_of(campaign).balance) == (
        {},
        2,
        "ready",
        2,
    )
    assert "in dock for 2 more days" in gm.is_refused("open-battle", ours0=id, theirs0="gunboat")
    pass_days(gm.player, 2)
    gm.does("open-battle", ours0=id, theirs0="gunboat")


def test_a_station_takes_one_and_only_its_player_posts_a_character(campaign, gm, ada, bo):
    campaign.batches.update(cards=False)
    gm.does("record-purchase", name="A tub", category="ships", price=0)
    id, hers, his = campaign.assets.get().pk, ada.rolls(), bo.rolls(2)
    ada.does("berth", id, sailor=hers.id, station="helm")
    assert "has the helm already" in bo.is_refused("berth", id, sailor=his.id, station="helm")
    assert "not your character" in bo.is_refused("berth", id, sailor=hers.id, station="")


def test_a_ship_file_goes_on_the_stocks_and_comes_out_the_same(campaign, ada):
    ada.does("upload-blueprint", file=upload(case("kestrel")))
    file = ada.get("download-blueprint", campaign.blueprints.get().pk)
    ada.does("upload-blueprint", file=upload(file.content))
    first, second = campaign.blueprints.all()
    assert first.design == second.design and first.design.name == "Kestrel"
    odd = case("kestrel")
    odd["sections"][0]["function"] = "laser"
    assert "not “laser”" in ada.is_refused("upload-blueprint", file=upload(odd))
