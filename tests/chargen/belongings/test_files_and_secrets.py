import json

import pytest

from chargen.models.journal import Happening
from chargen.rules.refusal import Refusal
from chargen.rules.search import Sought
from chargen.services.belongings.searching import items
from chargen.services.setting import setting_of
from tests.chargen.belongings.conftest import all_money, bare, given, has
from tests.promises.routes import everything_stored
from volant.transfer.campaigns import import_campaign
from volant.transfer.characters import import_character

SECRET = "Poisoned spindle"


@pytest.mark.parametrize("veil", ["hidden", "face"])
def test_what_a_veiled_person_has_reaches_no_player(campaign, gm, ada, ash, veil):
    villain = bare(gm, "Morwen", npc=True, veil=veil, coin=4321)
    gm.does("hand-out-loot", to=villain.id, name=SECRET, worth="9 crowns")
    gm.does("pay-coin", holder=villain.id, to="treasury", sum="1 crown", reason=SECRET)
    gm.does("pay-coin", holder=villain.id, to=ash.id, sum="2 crowns")

    def seen_by(person):
        routes = ("belongings", "market", "dealings", "ledger", "download-campaign")
        pages = [*map(person.get, routes), *(person.get("pack", each.id) for each in (ash, villain))]
        pages.append(person.get("market", holder=villain.id))
        found = list(items(person.player, Sought.typed("spindle")))
        return "".join(each.text for each in pages) + str(found)

    assert all(each in seen_by(gm) for each in (SECRET, "3,601", "Morwen gave"))
    seen = seen_by(ada) + str(list(Happening.objects.filter(secret=False).values_list("text")))
    assert not any(each in seen for each in (SECRET, "3,601", '"coin": 3601'))
    assert ("Morwen" in seen) == (veil == "face")
    thing = villain.belongings.get().id
    assert ada.is_refused("sell-item", thing) == ada.is_refused("sell-item", thing + 99)
    if veil == "hidden":
        pay = {"holder": ash.id, "sum": 1}
        assert ada.is_refused("pay-coin", to=villain.id, **pay) == ada.is_refused("pay-coin", to=9999, **pay)
    assert import_campaign(ada.get("download-campaign").content).campaign.purses.count() == 1


def test_a_search_says_who_has_a_thing_and_keeps_rarities_for_the_gm(gm, ada, ash):
    def found(person, words):
        return [each.text.split(".")[0] for each in items(person.player, Sought.typed(words))]

    given(gm, ash, "spyglass")
    assert found(ada, "spygl") == ["Ash has it", "For sale at 150 pence"]
    assert found(ada, "bad news") == ["For sale at 150 pence"]
    assert (found(ada, "gizzard"), found(gm, "gizzard")) == ([], ["Rare"])


def test_a_rarity_of_the_gms_own_is_in_nothing_of_a_players_until_it_is_found(campaign, gm, ada, ash):
    def seen():
        return (
            ada.get("download-campaign").text + ada.get("market").text + ada.get("search", q="spindle").text
        )

    gm.does("rules-save-item", name=SECRET, kind="Tool", rare="on")
    gm.does("rules-save-item", name=f"{SECRET} case", kind="Tool", rare="on", key="rope")
    assert "Poisoned" not in seen() and SECRET in gm.get("download-campaign").text
    copy = import_campaign(ada.get("download-campaign").content).campaign
    assert setting_of(copy).outfitter.withdrawn == ("rope",)
    gm.does("hand-out-loot", to=ash.id, name=SECRET)
    assert SECRET in seen() and f"{SECRET} case" not in seen()


def test_a_campaigns_file_carries_it_all(campaign, gm, ada, ash):
    given(gm, None, "rope", 3)
    ada.does("ready-item", given(gm, ash, "dagger").id, ready="on")
    ada.does("pay-coin", holder=ash.id, to="treasury", sum=240)
    gm.does("rules-save-item", name="Gaff", kind="Tool", price=7)
    file = gm.get("download-campaign")
    copy = import_campaign(file.content).campaign
    assert has(copy, None) == (0, ["Rope, twenty fathoms ×3"]) and all_money(copy) == 500
    assert copy.characters.get().belongings.get().use == "ready"
    assert copy.dealings.first().entry == copy.entries.get()
    assert "Gaff" in copy.rules.homebrew
    for part, change in [
        ("purses", {"coin": -1}),
        ("belongings", {"count": 0}),
        ("belongings", {"figures": {"name": "Oar", "kind": "weapon"}}),
        (
            "belongings",
            {"figures": {"name": "Oar", "kind": "weapon", "weapon": {"name": "Oar", "damage": 6}}},
        ),
        ("dealings", {"coin": 9999}),
    ]:
        forged = file.json()
        forged[part][-1] |= change
        with pytest.raises(Refusal):
            import_campaign(json.dumps(forged).encode())


def test_a_characters_file_carries_its_own_and_cannot_fill_the_stores(campaign, gm, ada, bo):
    character = ada.rolls()
    given(gm, None, "rope")
    file = ada.get("download-character", character.id)
    twin = import_character(campaign, file.content, bo.player)
    assert has(campaign, twin) == has(campaign, character) and has(campaign, twin)[1]
    forged, before = file.json(), everything_stored()
    del forged["belongings"][0]["character"]
    with pytest.raises(Refusal, match="must be the character"):
        import_character(campaign, json.dumps(forged).encode(), bo.player)
    assert everything_stored() == before
