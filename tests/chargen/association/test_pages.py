from itertools import product
from random import Random

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from chargen.services.association import assets, roster, shopping
from chargen.urls.association import inside
from chargen.views.association.book import association_pages
from tests.cast import AWKWARD_NAMES

FOR_PLAYERS = ["association", "ledger", "assets", "roster", "party-skills", "association-sheet"]
SHOPPING = {
    "write-charter", "roll-charter", "choose-capital", "roll-capital", "buy-asset", "give-back", "name-asset",
}  # fmt: skip
JUNK = ["", "\0", "-1", "9" * 30, "0000-00-00", "李" * 500]
DATES = {"date": "2026-03-14", "story_date": "Thaw"}
PRICE = {"name": "Kite", "price": 1, "category": "ships", "ship": "small", "flavour": "Red."}
FORMS = {
    "write-charter": {"name": "A", "kind": "B", "purpose": "C", "home": "D"},
    "roll-charter": {"field": "name"},
    "choose-capital": {"capital": 500},
    "buy-asset": {"key": "owls", "seen_price": 40},
    "name-asset": {"title": "Gull"},
    "association-editors": {"open_to_all": "true", "editors": []},
    "record-money": {"kind": "income", "text": "Salt", "amount": 1, **DATES},
    "record-purchase": {"key": "", "name": "Idol", "category": "stores", "price": 1, "title": "", **DATES},
    "reverse-entry": {"why": "Oops", **DATES},
    "update-asset": {"title": "Gull", "state": "away", "keeper": "", "remark": "Late"},
    "sell-asset": {"amount": 1, "why": "Old", **DATES},
    "lose-asset": {"why": "Fell", **DATES},
    "roll-npc": {"age": 20, "calling": "scout"},
    "update-member": {"office": "Cook", "status": "dead", "epitaph": "Soup"},
    "add-note": {"text": "Hm"},
    "add-price": PRICE,
    "edit-price": {"key": "owls", **PRICE},
    "hide-price": {"key": "owls", "hidden": "true"},
    "ledger": {"page": 1},
    "party-skills": {"batch": 1},
}


def ask(person, route, number=1, **form):
    arguments = [number] * len(route.pattern.converters)
    if "POST" in route.callback.methods:
        return person.post(route.name, *arguments, **form)
    return person.get(route.name, *arguments, **form)


def test_players_read_and_shop_and_the_rest_is_the_gms(ada, outsider):
    assert {ask(outsider, route).status_code for route in inside} == {404}
    open_to_players = {route.name for route in inside if ask(ada, route).status_code != 403}
    assert open_to_players == {*FOR_PLAYERS, "asset", *SHOPPING}


def test_another_campaigns_things_are_out_of_reach(gm, ada, skiff, outsider):
    gm.does("add-note", text="Ours")
    ids = {
        "asset_id": skiff.id,
        "entry_id": skiff.entries.get().id,
        "character_id": ada.rolls().id,
        "note_id": gm.campaign.gm_notes.get().id,
    }
    outsider.campaign = type(gm.campaign).objects.get(name="Elsewhere")
    for route in inside:
        for name in route.pattern.converters:
            form = {"text": "Theirs", "title": "Theirs", "office": "Theirs", "amount": 1}
            assert ask(outsider, route, ids[name], **form).status_code == 404, route.name


@pytest.mark.parametrize("name", FORMS)
def test_junk_in_any_field_is_taken_or_refused_with_one_sentence(gm, ada, skiff, name):
    [route] = [each for each in inside if each.name == name]
    ids = {"asset_id": skiff.id, "entry_id": skiff.entries.get().id, "character_id": ada.rolls().id}
    number = next((ids[each] for each in route.pattern.converters), None)
    for field, junk in product(FORMS[name], JUNK):
        with transaction.atomic():
            answer = ask(gm, route, number, **FORMS[name] | {field: junk})
            transaction.set_rollback(True)
        assert answer.status_code < 300 or answer.json()["sentence"].endswith("."), (field, junk)
    assert ask(gm, route, number, **FORMS[name]).status_code < 300


def test_only_the_gm_sees_the_notes(gm, ada, campaign, skiff):
    gm.does("add-note", text="The butler")
    note = campaign.gm_notes.get()
    gm.does("rewrite-note", note.id, text="The treasurer did it")
    assert "The treasurer did it" in gm.get("gm-notes").text
    for person in (gm, ada):
        assert not [route for route in FOR_PLAYERS if "treasurer did" in person.get(route).text]
    gm.does("remove-note", note.id)
    assert "treasurer did" not in gm.get("gm-notes").text


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_names_stay_intact_and_stay_text(gm, ada, campaign, skiff, name):
    gm.does("write-charter", name=name, kind=name, purpose=name, home=name)
    gm.does("update-asset", skiff.id, title=name, remark=name)
    gm.does("update-member", ada.rolls().id, office=name)
    gm.does("add-price", name=name, flavour=name, price=1, category="stores")
    gm.does("record-money", kind="income", text=name, amount=1, story_date=name[:40])
    for route in [*FOR_PLAYERS, "prices"]:
        text = gm.get(route).text
        assert escape(name) in text and "<Sons>" not in text


def test_the_book_has_pages_only_once_there_is_an_association_and_a_ledger_once_it_runs(gm, campaign):
    assert association_pages(campaign) is None
    gm.does("choose-capital", capital=100)
    assert association_pages(campaign)["lines"] == []
    gm.does("record-money", kind="income", text="Salt", amount=5)
    assert [balance for _, balance in association_pages(campaign)["lines"]] == [100, 105]


def test_queries_do_not_grow_with_characters_or_assets(gm, ada, campaign, funded):
    def grow(seed):
        for character in (ada.rolls(seed), roster.roll_npc(campaign, Random(seed), 30, "scout")):
            roster.update_member(campaign, character.id, office="Cook")
            assets.update_asset(
                gm.player, shopping.buy(ada.player, "trainee", Random(0)), keeper=character.id
            )
        gm.does("record-money", kind="income", text="Salt", amount=5)
        gm.does("reverse-entry", campaign.entries.last().id)

    def queries(route):
        with CaptureQueriesContext(connection) as captured:
            assert gm.get(route).status_code == 200
        return len(captured)

    grow(0)
    few = {route: queries(route) for route in FOR_PLAYERS}
    for seed in range(1, 4):
        grow(seed)
    assert {route: queries(route) for route in FOR_PLAYERS} == few
