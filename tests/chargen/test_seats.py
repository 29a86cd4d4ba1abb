"""A browser with several seats, and what ends when a player is removed."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from chargen.models.goal import Goal
from chargen.models.sharing import Share
from chargen.services import seats
from chargen.services.association import charter
from tests.cast import CASES, Person


def seated_as(person):
    return person.get("home").context["me"].name


def words(response):
    return " ".join(re.sub("<[^>]+>", "", response.text).split())


def open_link(person, owner, **form):
    return person.client.post(reverse("return"), {"key": owner.player.key, **form})


def test_anothers_private_link_names_both_seats_before_it_changes_anything(gm, ada):
    page = words(open_link(gm, ada))
    assert "Switch to Ada" in page
    assert "Stay as Greta" in page
    assert seated_as(gm) == "Greta"


def test_a_link_to_ones_own_seat_or_to_another_campaign_asks_nothing(gm, outsider):
    assert open_link(gm, gm).status_code == open_link(outsider, gm).status_code == 302
    assert seated_as(outsider) == "Greta"


def test_a_browser_that_has_switched_seats_can_switch_back(gm, ada):
    open_link(gm, ada, switch="on")
    assert seated_as(gm) == "Ada"
    assert gm.get("people").status_code == 403
    for page in (gm.get("home"), gm.client.get("/")):
        assert "Switch to Greta" in words(page)
    gm.client.post(reverse("switch-seat"), {"player": gm.player.id})
    assert seated_as(gm) == "Greta"
    assert seated_as(ada) == "Ada"


def test_a_seat_that_was_set_aside_outlasts_the_removal_of_the_other(gm, ada):
    open_link(gm, ada, switch="on")
    seats.remove(ada.player)
    assert gm.get("home").status_code == 404
    gm.client.post(reverse("switch-seat"), {"player": gm.player.id})
    assert seated_as(gm) == "Greta"


def test_asking_for_a_seat_that_the_browser_already_holds_returns_to_it(gm, ada, bo):
    open_link(ada, bo, switch="on")
    seats.remove(bo.player)
    ada.client.post(reverse("ask", args=[gm.campaign.invite]), {"player": ada.player.id})
    assert seated_as(ada) == "Ada"


@pytest.mark.parametrize("how", ["never held", "only asked for", "forgotten", "link replaced"])
def test_a_browser_switches_only_to_a_seat_that_it_holds(gm, ada, how):
    if how == "only asked for":
        seats.ask_for_seat(gm.player, ada.browser)
    elif how != "never held":
        open_link(ada, gm, switch="on")
        open_link(ada, ada, switch="on")
        if how == "forgotten":
            ada.client.post(reverse("switch-seat"), {"player": gm.player.id, "forget": "on"})
        else:
            gm.does("replace-link")
    assert "no longer has that seat" in ada.client.post(reverse("switch-seat"), {"player": gm.player.id}).text
    assert seated_as(ada) == "Ada"


def shared_by(person, character):
    person.does("share-sheet", character.id, shared="on")
    return reverse("shared-sheet", args=[Share.objects.get(character=character).key])


def test_the_links_that_a_removed_player_made_or_was_shown_end_with_them(gm, ada, bo):
    own, given = shared_by(ada, ada.rolls(1)), shared_by(ada, gift := ada.rolls(2))
    by_the_gm, anothers = shared_by(gm, ada.rolls(3)), shared_by(bo, bo.rolls(4))
    ada.does("give-character", gift.id, player=bo.player.id)
    gm.does("remove-player", ada.player.id)
    answers = [Client().get(link).status_code for link in (own, given, by_the_gm, anothers)]
    assert answers == [404, 404, 404, 200]


def test_a_removed_gm_keeps_no_link_to_a_sheet_or_to_the_rooms_screen(gm, ada, bo):
    gm.does("set-gm", ada.player.id, is_gm="on")
    links = shared_by(bo, bo.rolls()), reverse("screen", args=[gm.campaign.screen_key])
    gm.does("remove-player", ada.player.id)
    assert [Client().get(link).status_code for link in links] == [404, 404]


def test_a_removed_player_keeps_no_right_goal_or_waiting_request(gm, ada, bo):
    charter.choose_editors(gm.campaign, [ada.player, bo.player], open_to_all=False)
    ada.does("set-goal", goal="template:thief")
    seats.ask_for_seat(bo.player, ada.browser)
    seats.ask_for_seat(bo.player, Person(gm.campaign).browser)
    assert Goal.objects.exists()
    gm.does("remove-player", ada.player.id)
    assert list(charter.association_of(gm.campaign).editors.all()) == [bo.player]
    assert seats.asks(gm.campaign).count() == 1
    assert not Goal.objects.exists()


def test_whoever_is_given_a_character_is_told_until_they_have_read_it(gm, ada, bo):
    character = ada.rolls()
    ada.does("give-character", character.id, player=bo.player.id)
    assert f"Ada has given you {character}." in words(bo.get("tidings"))
    assert not words(ada.get("tidings"))
    ada.post("read-gift", character.gift.id)
    assert words(bo.get("tidings"))
    bo.does("read-gift", character.gift.id)
    assert not words(bo.get("tidings"))


def test_the_news_of_a_gift_goes_on_with_the_character(gm, ada, bo):
    character = ada.rolls()
    ada.does("give-character", character.id, player=bo.player.id)
    gm.does("give-character", character.id, player=ada.player.id)
    assert not words(bo.get("tidings"))
    assert "Greta has given you" in words(ada.get("tidings"))
    gm.does("give-character", character.id, player=gm.player.id)
    assert not words(ada.get("tidings")) + words(gm.get("tidings"))


def test_a_player_is_told_of_a_character_that_the_gm_uploads_for_them(gm, ada):
    with (CASES / "gisten.json").open("rb") as file:
        gm.does("upload-character", file=file, owner=ada.player.id)
    assert "Greta has given you Gisten" in words(ada.get("tidings"))
