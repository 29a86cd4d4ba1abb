import re

import pytest
from django.test import Client
from django.urls import reverse

from chargen.models.campaign import Admission, Player
from chargen.views.links import private_path
from tests.cast import AWKWARD_NAMES, Person


def join(campaign, name, client=None):
    return (client or Client()).post(reverse("join", args=[campaign.invite]), {"name": name}, follow=True)


def come_back(key):
    return Client().post(reverse("return"), {"key": key}, follow=True)


def test_a_name_is_enough_to_join_and_joining_twice_takes_one_seat(campaign):
    client = Client()
    assert join(campaign, "  Ada   Byron ", client).context["me"].name == "Ada Byron"
    assert join(campaign, "Someone else", client).context["me"].name == "Ada Byron"
    assert campaign.name in client.get("/").text


@pytest.mark.parametrize("name", ["Ada", "ADA", "ada ", "Ａda", "A\u200bda"])
def test_a_name_already_seated_gets_neither_that_seat_nor_another(ada, name):
    response = join(ada.campaign, name)
    assert "already has a seat" in response.text and response.status_code == 422
    assert response.client.get(ada.url("home")).status_code == 404
    assert Player.objects.count() == 2


def test_a_bad_name_is_named_and_kept(campaign):
    text = join(campaign, "W" * 61).text
    assert "60 characters at most, and has 61" in text and f'value="{"W" * 61}"' in text
    assert "cannot be empty" in join(campaign, " \u200b ").text


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_script_is_a_name(campaign, name):
    assert join(campaign, name).context["me"].name == name


def test_a_link_preview_takes_no_seat_and_uses_nothing_up(ada, campaign):
    links = [reverse(route, args=[campaign.invite]) for route in ("join", "ask")]
    links += [private_path(ada.player), reverse("screen", args=[campaign.screen_key])]
    before, previewer = list(Admission.objects.values()), Client()
    for link in links:
        assert previewer.head(link).status_code == previewer.get(link).status_code == 200
    assert previewer.get(reverse("practice")).status_code == 405
    assert list(Admission.objects.values()) == before
    assert come_back(ada.player.key).context["me"] == ada.player


def test_the_short_code_works_as_people_type_it(campaign):
    typed = f" {campaign.code[:3].lower()}-{campaign.code[3:]} "
    assert Client().post(reverse("enter-code"), {"code": typed}).url == reverse(
        "join", args=[campaign.invite]
    )
    assert "No campaign has that code" in Client().post(reverse("enter-code"), {"code": "AAAAAA"}).text


def test_a_closed_door_and_a_changed_invite_keep_newcomers_out_but_not_members(gm, ada, campaign):
    gm.does("set-door")
    assert "closed the door" in join(campaign, "Cy").text
    gm.does("set-door", is_open="on")
    gm.does("change-invite")
    assert join(campaign, "Cy").status_code == 404
    assert come_back(ada.player.key).status_code == 200


def test_the_gms_link_restores_the_role_and_a_replaced_link_shuts_out_whoever_had_it(gm):
    thief = come_back(gm.player.key)
    assert thief.context["me"].is_gm
    gm.does("replace-link")
    assert thief.client.get(gm.url("home")).status_code == 404
    assert "replaced" in come_back(gm.player.key).text
    assert gm.get("home").status_code == 200


def test_a_lost_seat_comes_back_only_by_the_gms_approval(gm, ada, campaign):
    second, address = Person(campaign), reverse("ask", args=[campaign.invite])
    assert second.client.post(address, {"player": gm.player.id}).status_code == 404
    for answer, status in (({}, 404), ({"approve": "on"}, 200)):
        waiting = second.client.post(address, {"player": ada.player.id}, follow=True).context["ask"]
        assert second.get("home").status_code == 404
        assert waiting.word in gm.get("asks").text
        gm.does("answer-ask", waiting.id, **answer)
        assert second.get("home").status_code == status
    assert Player.objects.count() == 2


def test_a_gm_can_ask_another_gm_for_their_seat(gm, ada, campaign):
    tablet, invite = Person(campaign), reverse("join", args=[campaign.invite])
    assert "Greta" not in tablet.client.get(invite).text
    gm.does("set-gm", ada.player.id, is_gm="on")
    assert tablet.client.get(invite).text.count("(GM)") == 2
    asked = tablet.client.post(reverse("ask", args=[campaign.invite]), {"player": ada.player.id}, follow=True)
    assert tablet.get("people").status_code == 404
    assert "would be a GM" in gm.get("asks").text
    gm.does("answer-ask", asked.context["ask"].id, approve="on")
    assert tablet.get("people").context["me"] == ada.player


def test_a_campaign_always_has_a_gm(gm, ada):
    assert "needs a GM" in gm.is_refused("set-gm", gm.player.id)
    assert "needs a GM" in gm.is_refused("remove-player", gm.player.id)
    gm.does("set-gm", ada.player.id, is_gm="on")
    gm.does("set-gm", gm.player.id)
    assert (gm.get("people").status_code, ada.get("people").status_code) == (403, 200)


def test_a_gm_on_localhost_is_told_how_to_reach_phones_or_is_given_the_networks_address(gm, settings):
    def home():
        return gm.client.get(gm.url("home"), headers={"host": "localhost:8000"}).text

    assert "--host 0.0.0.0" in home()
    settings.NETWORK_URL = "http://table.test:8000"
    assert "--host 0.0.0.0" not in home()
    assert re.search(r'id="invite" readonly value="http://table.test:8000/join/', home())
