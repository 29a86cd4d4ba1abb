"""A villain who has been given everything that a character can have, and is then hidden."""

import json
from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from chargen.models.cast import GMS_OWN
from chargen.models.sharing import Share
from chargen.services.cast.reading import usual_region
from chargen.services.cast.rolling import add_to_cast
from tests.promises.routes import campaign_routes, everything_stored, pages, things_of
from volant.transfer.campaigns import import_campaign

NAME, FACTION, GEAR, PREPARED = "Zyzzan Quoll", "The Xebec Ring", "Ywis-blade", "Vorpal scheme"


@pytest.fixture
def villain(gm, ada):
    campaign = gm.campaign
    person, faction = (
        add_to_cast(campaign, Random(1), kind, region=usual_region(campaign), name=name, in_scene=True)
        for kind, name in (("person", NAME), ("faction", FACTION))
    )
    id = person.character_id
    campaign.characters.filter(pk=id).update(gear=GEAR, notes=GEAR)
    campaign.dossiers.update(**dict.fromkeys(GMS_OWN, PREPARED))
    gm.does("tick-clock", faction.id, by=2)
    gm.does("shift-standing", faction.id, by=-3)
    gm.does("set-veil", person.id, veil="shown")
    gm.does("write-dossier", person.id, roster="yes")
    gm.does("share-sheet", id, shared="on")
    gm.does("write-tie", one=ada.player.characters.first().id, other=id, bond="debt", text=f"Owes {NAME}.")
    gm.does("update-member", id, office="Purser")
    for asset in campaign.assets.all():
        gm.post("update-asset", asset.id, keeper=id)
    gm.does("set-veil", person.id, veil="hidden")
    gm.does("hand-out-loot", to=id, name=GEAR, worth=30, sum=25, reason=GEAR)
    gm.does("roll-check", id, skill="Sneak")
    gm.does("call-for-check", characters=[id], skill="Notice", reason=GEAR)
    return person


def everything_for(person, villain):
    """By where it was found: every page about the villain or their own character, the screen and the link."""
    campaign, found = person.campaign, {}
    own = campaign.characters.filter(owner__name="Ada").first()
    for about, taking in (villain.character, None), (own, "character_id"):
        things = things_of(campaign, about) | {"dossier_id": villain.id}
        found |= {f"{name} {about.id}": each.text for name, each in pages(person, things, taking).items()}
    queries = [
        ("cast", {"kind": "faction"}),
        ("cast", {"q": "zyzzan"}),
        ("cast", {"kind": "faction", "q": "xebec"}),
        ("party-skills", {"npcs": ""}),
        ("odds-chart", {"character": villain.character_id}),
        *(("search", {"q": word}) for word in ("zyzzan", "xebec", "ywis", "vorpal")),
    ]
    found |= {f"{route} {query}": person.get(route, **query).text for route, query in queries}
    found["screen"] = Client().get(f"/screen/{campaign.screen_key}/").text
    found["link"] = Client().get(reverse("shared-sheet", args=[Share.objects.latest("id").key])).text
    return found


def leaks(found, *secrets):
    return {(where, each) for where, text in found.items() for each in secrets if each in text}


def test_each_veil_lets_through_what_it_should_and_no_more(gm, ada, villain):
    picture = reverse("likeness", args=[villain.character_id])
    screen = Client()
    screen.get(f"/screen/{gm.campaign.screen_key}/")
    assert not leaks(everything_for(ada, villain), NAME, FACTION, GEAR, PREPARED, picture)
    assert [each.get(picture).status_code for each in (gm.client, ada.client, screen)] == [200, 404, 404]
    copy = import_campaign(ada.get("download-campaign").content).campaign
    assert copy.characters.count() == gm.campaign.characters.filter(veil="shown").count()

    gm.does("set-veil", villain.id, veil="face")
    found = everything_for(ada, villain)
    assert len(leaks(found, NAME)) > 5 and not leaks(found, GEAR, PREPARED)
    assert ada.client.get(picture).status_code == 200
    assert "only the name and face" in ada.get("sheet", villain.character_id).text

    gm.does("set-veil", villain.id, veil="shown")
    found = everything_for(ada, villain)
    assert ("link", GEAR) in leaks(found, GEAR) and not leaks(found, PREPARED)


def test_no_action_tells_a_hidden_character_from_one_that_does_not_exist(gm, ada, villain):
    things, before = things_of(gm.campaign, ada.player.characters.first()), everything_stored()
    for route in campaign_routes():
        if "character_id" in route.arguments:
            hidden, absent = (
                route.ask(ada.client, things | {"character_id": id}) for id in (villain.character_id, 10**9)
            )
            assert hidden.status_code == absent.status_code in (403, 404), route.name
            assert NAME not in hidden.text, route.name
    assert everything_stored() == before


def test_no_socket_but_the_gms_hears_that_something_hidden_has_changed(gm, ada, campaign, listen):
    secret = add_to_cast(campaign, Random(1), "faction")
    hers, the_gms = listen(ada), listen(gm)
    gm.does("tick-clock", secret.id, by=1)
    gm.does("write-dossier", secret.id, name=FACTION, plan=PREPARED)
    gm.does("set-in-scene", secret.id, present="on")
    gm.does("roll-nation")
    for socket in (hers, the_gms):
        while "nation" not in socket.heard[-1]:
            socket.hear()
    assert "cast" in "".join(the_gms.heard) and "cast" not in "".join(hers.heard)


def test_a_negotiation_reveals_a_name_unless_the_side_has_another(gm, ada, villain, listen):
    terms = {"subject": "Tolls", "demands": 2, "firm": 0, "first": ada.player.characters.first().id}
    gm.does("open-negotiation", **terms, second=villain.character_id, second_name="A masked stranger")
    match = gm.campaign.matches.latest("id")
    socket = listen(ada, match)
    gm.does("write-dossier", villain.id, name=f"{NAME} II")
    texts = [each.text for each in pages(ada, things_of(gm.campaign) | {"match_id": match.id}).values()]
    texts += [ada.post("negotiation-roll", match.id, side="second", turn="1").text, json.dumps(socket.heard)]
    assert any("A masked stranger" in each for each in texts) and not any(NAME in each for each in texts)
    gm.does("open-negotiation", **terms, second=villain.character_id)
    assert gm.campaign.characters.get(pk=villain.character_id).veil == "face"
