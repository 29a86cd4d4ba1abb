import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from chargen.models.association import Member
from chargen.services.characters import begin_character
from tests.cast import AWKWARD_NAMES
from tests.lives import gisten, play_on


def shared_path(person, character):
    person.does("share-sheet", character.id, shared="on")
    return person.get("sheet", character.id).context["share_link"]


def test_any_member_reads_a_sheet_and_no_outsider_does(ada, bo, outsider):
    character = gisten(ada)
    assert "Gisten Koury" in bo.get("sheet", character.id).text
    assert outsider.get("sheet", character.id).status_code == 404
    assert bo.get("sheet", 10**30).status_code == 404


def test_an_unfinished_character_shows_what_there_is_and_leads_its_player_on(campaign, ada, bo):
    character = begin_character(campaign, ada.player)
    assert "Carry on building" in ada.get("sheet", character.id).text
    theirs = bo.get("sheet", character.id).text
    assert "unfinished" in theirs
    assert "Carry on building" not in theirs


def test_struck_text_is_on_no_page_not_even_the_gms(gm, ada):
    character = gisten(ada)
    play_on(character, ada, "block", "Too near the bone", struck=True)
    play_on(character, ada, "romance", "A laugh across a quay")
    pages = [gm.get("sheet", character.id), gm.get("print-party"), gm.get("print-book")]
    for page in [*pages, Client().get(shared_path(ada, character))]:
        assert "A laugh across a quay" in page.text
        assert "Too near the bone" not in page.text


def test_only_a_storys_author_and_the_gm_are_offered_its_rewriting(gm, ada, bo):
    character = gisten(ada)
    route = bo.url("rewrite-story", play_on(character, bo, "block", "No.").id)
    assert [route in each.get("sheet", character.id).text for each in (gm, bo, ada)] == [True, True, False]


def test_a_shared_link_shows_one_sheet_and_dies_for_good_when_withdrawn(campaign, ada, bo):
    character = gisten(ada)
    assert "player or the GM" in bo.is_refused("share-sheet", character.id, shared="on")
    path = shared_path(ada, character)
    assert path not in bo.get("sheet", character.id).text
    seen = Client().get(path).text
    assert "Gisten Koury" in seen
    assert campaign.id not in seen
    ada.does("share-sheet", character.id)
    assert shared_path(ada, character) != path
    assert Client().get(path).status_code == 404


def test_the_party_is_the_players_living_characters_and_can_be_printed_by_batch(campaign, ada):
    sailors = campaign.batches.create(name="Sailors", cards=False)
    gisten(ada, name="Ash")
    gisten(ada, name="Birch", batch=sailors)
    gisten(ada, name="A harbour clerk", npc=True, owner=None)
    Member.objects.create(character=gisten(ada, name="Cedar"), status="dead")
    begin_character(campaign, ada.player)

    def printed(*route):
        return [leaf.character.name for leaf in ada.get(*route).context["leaves"]]

    assert printed("print-party") == ["Ash", "Birch"]
    assert printed("print-batch", sailors.id) == ["Birch"]
    assert printed("print-book") == ["Ash", "Birch", "Cedar"]


def test_the_book_holds_none_of_the_gms_notes(campaign, gm):
    campaign.gm_notes.create(date="2026-01-01", text="The bosun is a spy")
    assert "The bosun is a spy" not in gm.get("print-book").text


def test_awkward_names_stay_text_on_every_sheet(ada):
    for name in AWKWARD_NAMES:
        character = gisten(ada, name=name, occupation=name, gear=name, notes=name)
        play_on(character, ada, "block", name, template=name)
        for page in (ada.get("sheet", character.id), ada.get("print-book"), ada.get("printing")):
            assert escape(name) in page.text
            assert "<Sons>" not in page.text


@pytest.mark.parametrize("route", ["printing", "print-party", "print-book"])
def test_printing_takes_as_many_queries_for_six_characters_as_for_one(ada, route):
    def queries_with(more):
        for _ in range(more):
            play_on(gisten(ada), ada, "block", "No.")
        with CaptureQueriesContext(connection) as queries:
            assert ada.get(route).status_code == 200
        return len(queries)

    ada.get(route)  # A campaign's first look at its rules pins them.
    assert queries_with(1) == queries_with(5)
