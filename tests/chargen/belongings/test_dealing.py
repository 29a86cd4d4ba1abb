from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup

from chargen.models.journal import Happening
from chargen.rules.belongings.gear import Holding
from chargen.rules.refusal import Refusal
from chargen.rules.search import Sought
from chargen.services.association import roster
from chargen.services.belongings import dealings, holding, loot
from chargen.services.belongings.arms import arms_of
from chargen.services.belongings.searching import items
from chargen.services.setting import setting_of
from tests.chargen.belongings.conftest import all_money, given, has
from tests.promises.routes import everything_stored


def undo_key(person, route, *arguments, **form):
    headers = {"HX-Request": "true", "Volant-Intent": f"{route}-{len(form)}"}
    response = person.client.post(person.url(route, *arguments), form, headers=headers)
    return dict(parse_qsl(response["Volant-Undo"]))["key"]


def test_things_are_bought_given_stored_and_sold(campaign, ada, bo, ash, birch):
    ada.does("buy-item", holder=ash.id, key="javelin", count="3")
    ada.does("buy-item", holder=ash.id, key="javelin")
    assert has(campaign, ash) == (468, ["Javelin ×4"])
    ada.does("give-item", ash.belongings.get().id, to="stores", count="3")
    bo.does("give-item", campaign.belongings.get(character=None).id, to=birch.id, count="2")
    bo.does("sell-item", birch.belongings.get().id, count="2")
    ada.does("pay-coin", holder=ash.id, to=birch.id, sum="1 crown 2", reason="a bet")
    assert [has(campaign, each) for each in (ash, birch, None)] == [
        (226, ["Javelin"]),
        (260, []),
        (0, ["Javelin"]),
    ]
    assert "Birch sold Javelin ×2 for 8 pence." in bo.get("dealings").text
    assert [each.text for each in Happening.objects.all()] == ["Ash gave 242 pence to Birch: a bet."]


def test_what_cannot_be_done_gets_a_sentence_and_changes_nothing(campaign, gm, ada, bo, ash, birch):
    rope = given(gm, birch, "rope", 2).id
    tries = [
        (bo, "buy-item", (), {"key": "sword"}, "That takes 80 pence, and Birch has only 10 pence."),
        (bo, "buy-item", (), {"key": "knife", "price": 5}, "is now 6 pence"),
        (bo, "buy-item", (), {"key": "egg"}, "not for sale"),
        (bo, "buy-item", (), {"key": "sack", "count": -1}, "from 1 to"),
        (bo, "give-item", (rope,), {"to": ash.id, "count": 3}, "Birch has only 2 of"),
        (bo, "give-item", (rope,), {"to": birch.id}, "somebody else"),
        (bo, "sell-item", (rope + 9,), {}, "not there any more"),
        (bo, "pay-coin", (), {"to": ash.id, "sum": 11}, "has only 10 pence"),
        (bo, "pay-coin", (), {"to": ash.id, "sum": -5}, "is not a sum"),
        (bo, "pay-coin", (), {"to": ash.id, "sum": 0}, "more than nothing"),
        (bo, "pay-coin", (), {"to": "treasury", "sum": 5}, "whole crowns"),
        (bo, "ready-item", (rope,), {"ready": "on"}, "cannot be wielded"),
        (bo, "share-out", (), {}, "not enough"),
        (gm, "draw-from-treasury", (), {"to": ash.id, "sum": 240}, "nothing left"),
        (gm, "hand-out-loot", (), {"to": ash.id, "name": "Swrod"}, "Did you mean Sword?"),
        (gm, "hand-out-loot", (), {"to": ash.id}, "Name a thing or a sum"),
        (gm, "hand-out-loot", (), {"to": ash.id, "sum": 10**8}, "A purse holds at most"),
    ]
    theirs = {"key": "sack", "to": ash.id, "sum": 1, "name": "A key"}
    tries += [
        (ada, it, (), theirs, "Only their player") for it in ("buy-item", "pay-coin", "write-down-item")
    ]
    for route in ("give-item", "sell-item", "use-up-item", "ready-item"):
        tries.append((ada, route, (rope,), theirs, "Only their player"))
    before = everything_stored()
    for person, route, arguments, form, words in tries:
        assert words in person.is_refused(route, *arguments, holder=birch.id, **form), (route, form)
    assert everything_stored() == before


def test_a_gift_that_does_not_fit_stays_with_its_giver(campaign, gm, ada, ash, birch, monkeypatch):
    monkeypatch.setattr(holding, "MOST_IN_A_PACK", 1)
    given(gm, birch, "rope")
    assert "at most 1 different" in ada.is_refused("give-item", given(gm, ash, "sack").id, to=birch.id)
    assert has(campaign, ash) == (500, ["Stout sack"])


def test_the_treasury_takes_whole_crowns_and_a_reversal_moves_them_back(campaign, gm, ada, ash, birch):
    ada.does("pay-coin", holder=ash.id, to="treasury", sum="2 crowns")
    gm.does("draw-from-treasury", to=birch.id, sum="1 crown")
    paid, drawn = campaign.entries.all()
    assert (paid.amount, drawn.amount, has(campaign, birch)[0], all_money(campaign)) == (2, -1, 250, 510)
    gm.does("pay-coin", holder=birch.id, to="stores", sum=11)
    assert "Birch has only 239 pence" in gm.is_refused("reverse-entry", drawn.id)
    gm.does("reverse-entry", paid.id)
    assert (has(campaign, ash)[0], all_money(campaign)) == (500, 510)


def test_loot_is_handed_out_shared_and_noted(campaign, gm, ada, ash, birch):
    gm.does("hand-out-loot", to="stores", name="Silver gull", worth="30", count=2, sum=25, reason="the nest")
    gm.does("hand-out-loot", to=ash.id, name="ancestral  AXE")
    ada.does("share-out")
    ada.does("sell-item", campaign.belongings.get(character=None).id)
    assert has(campaign, None) == (31, ["Silver gull"])
    assert (has(campaign, ash), has(campaign, birch)) == ((512, ["Ancestral axe"]), (22, []))
    assert Happening.objects.first().text == "The association came by Silver gull ×2 and 25 pence: the nest."
    gm.does("roll-loot", to=birch.id, size="A cache")
    assert has(campaign, birch)[0] + sum(it.item.price * it.count for it in birch.belongings.all()) == 502


def test_loot_is_taken_back_whole_or_not_at_all(campaign, gm, ada, ash):
    haul = [given(gm, ash, "sword").holding]
    loot.hand_out(gm.player, ash, haul, 30)
    loot.take_back(campaign, ash, haul, 30)
    assert has(campaign, ash) == (500, ["Sword"])
    assert campaign.dealings.get().what == "Sword" and Happening.objects.get().text == "Ash came by Sword."
    loot.hand_out(gm.player, ash, haul, 30)
    ada.does("pay-coin", holder=ash.id, to="spent", sum=501)
    with pytest.raises(Refusal, match="Ash no longer has Sword and 30 pence"):
        loot.take_back(campaign, ash, haul, 30)
    assert has(campaign, ash) == (29, ["Sword ×2"])


def test_an_undo_returns_a_purchase_but_never_one_that_has_moved_on(campaign, ada, ash, birch):
    ada.does("undo", key=undo_key(ada, "buy-item", holder=ash.id, key="mail-shirt"))
    assert has(campaign, ash) == (500, [])
    assert not campaign.dealings.exists() and not Happening.objects.exists()
    key = undo_key(ada, "buy-item", holder=ash.id, key="javelin", count=5)
    ada.does("give-item", ash.belongings.get().id, to=birch.id, count=4)
    assert "changed again" in ada.is_refused("undo", key=key)


def test_a_gift_can_be_undone_until_its_taker_deals(campaign, gm, ada, bo, ash, birch):
    ada.does("undo", key=undo_key(ada, "give-item", given(gm, ash, "sword").id, to=birch.id))
    assert (has(campaign, ash), has(campaign, birch)) == ((500, ["Sword"]), (10, []))
    key = undo_key(ada, "pay-coin", holder=ash.id, to=birch.id, sum=300)
    bo.does("buy-item", holder=birch.id, key="sack")
    assert "changed again" in ada.is_refused("undo", key=key)
    assert all_money(campaign) == 509


def test_loot_can_be_undone_though_others_have_been_shopping(campaign, gm, ada, ash):
    key = undo_key(gm, "hand-out-loot", to="stores", name="Sword", sum=9)
    ada.does("buy-item", holder=ash.id, key="sack")
    gm.does("undo", key=key)
    assert (has(campaign, None), has(campaign, ash)) == ((0, []), (499, ["Stout sack"]))
    assert campaign.dealings.get().what == "Stout sack" and not Happening.objects.exists()


def test_the_stores_are_printed_and_tonights_loot_is_told_where_people_play(campaign, gm, ada):
    character, told = ada.rolls(), "The association came by Sword ×2."
    given(gm, None, "sword", 2)
    assert all("Sword ×2" in ada.get(each).text for each in ("association-sheet", "print-book"))
    assert told in ada.get("play", character.id).text
    gm.does("start-night", after=1)
    page = BeautifulSoup(ada.get("play", character.id).text, "html.parser")
    assert told in page.select_one("#last-time").extract().get_text()
    assert told not in page.get_text()


def test_a_long_list_shows_the_newest_or_one_kind_and_a_search_leads_to_the_right_one(campaign, gm, ada):
    def shown(page):
        return [row.item.name for row, _ in page.context["things"]]

    loot.hand_out(gm.player, None, [*map(Holding, setting_of(campaign).outfitter.items.values())])
    newest = shown(ada.get("belongings"))
    assert len(newest) == 40 and "Clockwork wren" in newest and "Buckler" not in newest
    assert shown(ada.get("belongings", kind="nonsense")) == newest
    found = next(items(ada.player, Sought.typed("buckler")))
    assert shown(ada.client.get(found.url)) == ["Buckler", "Shield", "Rider's wicker shield"]


def test_the_dead_leave_their_things_and_receive_none(campaign, gm, ada, ash, birch):
    sword = given(gm, ash, "sword")
    roster.update_member(campaign, ash.id, status="dead")
    ada.does("give-item", sword.id, to=birch.id)
    assert "is dead" in gm.is_refused("give-item", birch.belongings.get().id, to=ash.id)


def test_arms_follow_what_is_carried_written_and_chosen(gm, ada, ash):
    ash.gear = "Father's cutlass"
    dagger, mail = given(gm, ash, "dagger"), given(gm, ash, "mail-shirt")
    assert (arms_of(ash).wielded.name, arms_of(ash).armour.heavy) == ("Cutlass", True)
    ada.does("ready-item", dagger.id, ready="on")
    ada.does("ready-item", mail.id)
    assert (arms_of(ash).wielded.name, arms_of(ash).armour) == ("Dagger", None)


def test_the_record_keeps_its_newest_lines(campaign, ada, ash, monkeypatch):
    monkeypatch.setattr(dealings, "MOST_DEALINGS", 2)
    for coin in (1, 2, 3):
        ada.does("pay-coin", holder=ash.id, to="spent", sum=coin)
    assert [each.coin for each in campaign.dealings.all()] == [3, 2]


@pytest.mark.parametrize(("lifestyle", "coin"), [("Poor", 9), ("Middle", 120), ("Rich", 720)])
def test_a_kit_comes_with_the_purse_of_its_lifestyle_once(campaign, ada, lifestyle, coin):
    character = ada.rolls()
    entry = character.stack.last()
    entry.template["lifestyle"] = lifestyle
    entry.save()
    ada.does("pack-kit", character.id)
    assert has(campaign, character)[0] == coin and character.gear == ""
    ada.does("pay-coin", holder=character.id, to="stores", sum=coin)
    ada.does("pack-kit", character.id)
    entry.template["lifestyle"] = "Rich" if lifestyle == "Poor" else "Poor"
    entry.save()
    assert "has had a kit already" in ada.is_refused("pack-kit", character.id)
    assert all_money(campaign) == coin
