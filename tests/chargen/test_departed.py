"""The retired and the dead are marked wherever they appear, and are out of play."""

import io
import re

import pytest
from django.urls import reverse

from chargen.models.character import Character
from chargen.models.sharing import Share
from chargen.services import progress
from chargen.services.building.touches import rename
from chargen.services.play.calls import open_calls
from tests.negotiating import Meeting
from tests.tables import Dealt, apprentice


@pytest.fixture(params=["retired", "dead"])
def status(request):
    return request.param


@pytest.fixture
def hero(ada):
    character = ada.rolls()
    rename(ada.player, character.id, "Gisten")
    return character


@pytest.fixture
def gone(gm, hero, status):
    gm.does("update-member", hero.id, status=status, epitaph="Went back for the idol.")
    return hero


def test_every_page_that_shows_them_says_so(gm, ada, gone, status):
    ada.does("share-sheet", gone.id, shared="on")
    pages = {route: gm.get(route) for route in ("characters", "files", "print-book", "odds-chart", "roster")}
    pages |= {route: ada.get(route, gone.id) for route in ("sheet", "play", "build")}
    pages["shared"] = ada.client.get(reverse("shared-sheet", args=[Share.objects.get().key]))
    for route, page in pages.items():
        assert re.search(rf"\b{status}\b", page.text, re.I), route
    assert f"**Status:** {status.capitalize()}" in pages["sheet"].context["markdown"]


def test_no_picker_offers_them(gm, ada, bo, gone):
    bo.rolls(2)
    for route in ("dice", "negotiations", "odds-chart", "printing", "print-party", "party-skills"):
        for person in (gm, ada):
            assert "Gisten" not in person.get(route).text, route
    assert progress.steps(gm.campaign)[2].line == "1 of 1 character finished."


def test_the_log_of_dice_outlives_the_last_character(gm, ada, hero):
    ada.does("roll-check", hero.id, skill="Sneak")
    gm.does("update-member", hero.id, status="dead")
    assert "Sneak" in ada.get("dice").text


def test_they_make_no_check_and_join_no_negotiation(gm, ada, gone, status):
    sides = {"first": gone.id, "second_name": "The Crown"}
    refusals = [
        ada.is_refused("roll-check", gone.id, skill="Sneak"),
        gm.is_refused("roll-check", gone.id, skill="Sneak"),
        ada.is_refused("forage", gone.id, place="A ditch"),
        ada.is_refused("reshuffle-deck", gone.id),
        ada.is_refused("ask-miracle", gone.id, plea="Rain"),
        gm.is_refused("call-for-check", characters=[gone.id], skill="Sneak"),
        gm.is_refused("open-negotiation", subject="Toll", demands=2, firm=1, **sides),
    ]
    assert all(f"Gisten is {status}, and out of play" in each for each in refusals), refusals


def test_what_waited_for_them_waits_no_longer(gm, hero):
    meeting = Meeting(gm, hero)
    meeting.argue("first")
    gm.does("call-for-check", characters=[hero.id], skill="Sneak")
    gm.does("update-member", hero.id, status="dead")
    assert not open_calls(gm.campaign)
    gm.does("negotiation-roll", meeting.id, **meeting.check("first"))
    assert meeting.talks.exchange.push.throw


def test_they_are_not_dealt_in_and_their_player_makes_another(gm, ada, bo, campaign, status):
    batch = campaign.batches.get()
    ash, _ = apprentice(ada, batch, "Ash"), apprentice(bo, batch, "Birch")
    gm.does("update-member", ash.id, status=status)
    assert "need 2 characters" in gm.is_refused("deal", batch.id)
    for page in (ada.get("characters"), ada.get("table", batch.id)):
        assert "Make my character" in page.text
    assert apprentice(ada, batch, "Alder") != ash
    gm.does("deal", batch.id)
    assert set(batch.match.cast.characters) == {"Birch", "Alder"}


def test_nobody_leaves_play_at_the_card_table_or_is_rewound_back_to_it(gm, ada, bo):
    table = Dealt({ada: "2S", bo: "3C"})
    ash = table.characters[0]
    assert "at the card table" in gm.is_refused("update-member", ash.id, status="dead")
    gm.does("update-member", ash.id, status="active", office="Captain")
    table.move(gm, "finish")
    gm.does("update-member", ash.id, status="dead")
    assert "Ash is dead" in gm.is_refused("rewind", table.match.pk, version=1, previewed=99)


def test_one_who_is_brought_back_plays_again(gm, ada, gone):
    gm.does("update-member", gone.id, status="active")
    ada.does("roll-check", gone.id, skill="Sneak")
    assert gone.rolls.count() == 1


def test_their_file_says_so(ada, gone, status):
    file = io.BytesIO(ada.get("download-character", gone.id).content)
    file.name = "gisten.json"
    ada.does("upload-character", file=file)
    copy = Character.objects.last()
    assert (copy.departure, copy.membership.epitaph) == (status, "Went back for the idol.")
