from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from cards.models import Finale
from cards.services.finale import running
from cards.services.live.rewinding import rewind
from chargen.models.character import StoryLine
from chargen.models.lives import WorldEvent
from chargen.services.lives.editing import strike_event
from chargen.services.stories import strike_story
from tests.tables import Dealt
from tests.telling import played_by_bots

HTMX = {"HX-Request": "true"}
MARKUP = "<sons {0}>&amp;"


@pytest.fixture
def table(gm, ada, bo):
    dealt = Dealt({ada: "9H 2S 4C", bo: "KD 7S 3S"})
    dealt.announce_all()
    dealt.move(ada, "play", card="9H", character="Birch", template="warrior", story="Tam sang.", who="Tam")
    for person, card, title in ((bo, "7S", "the Salt Tax"), (ada, "2S", MARKUP), (bo, "3S", "the Hush")):
        dealt.move(person, "play", card=card, story=f"{title} came.", title=title)
    dealt.move(gm, "finish")
    dealt.match.refresh_from_db()
    return dealt


def scene_in(response):
    found = BeautifulSoup(response.text, "html.parser").select_one(".scene")
    assert not (found and found.select("sons"))
    return found and " ".join(found.get_text().split())


def seen(person, table, query=""):
    return scene_in(person.client.get(person.url("finale", table.batch.id) + query))


def on_screen(campaign):
    return scene_in(Client().get(f"/screen/{campaign.screen_key}/"))


def turn(person, table, scene):
    return person.client.post(person.url("turn-finale", table.batch.id), {"scene": scene}, headers=HTMX)


def test_the_gm_takes_phones_and_the_screen_through_every_scene(table, gm, ada):
    ash, birch = table.characters
    assert "Scroungers" in seen(ada, table) == on_screen(gm.campaign)
    for scene, parts in {
        f"life-{ash.id}": ["Ash", "Begun by Ada, kept by Bo", "The Salt Tax"],
        f"life-{birch.id}": ["Tam sang.", "Romance: Warrior", "by Ada"],
        "endings": ["Birch Begun by Bo, kept by Ada Ends with Tam."],
        "chronicle": ["The Salt Tax", MARKUP, "The Hush"],
        "web": ["Ash", "Birch", "Tam"],
        "close": ["print the party"],
    }.items():
        assert turn(gm, table, scene).status_code == 204
        for text in (seen(ada, table), on_screen(gm.campaign)):
            assert all(part in text for part in parts), (scene, text)
    assert "Birch" in seen(ada, table) and "Print the party" in seen(ada, table)


def test_a_player_reads_at_their_own_pace_and_moves_nobody_except_at_practice(table, gm, ada):
    assert "Only the GM" in turn(ada, table, "endings").json()["sentence"]
    assert "no such scene" in turn(gm, table, "life-0").json()["sentence"]
    assert "Who ends with whom" in seen(ada, table, "?scene=endings")
    assert Finale.objects.get().scene == "opening"
    gm.campaign.practice = True
    gm.campaign.save()
    assert turn(ada, table, "endings").status_code == 204


def test_a_gm_who_skips_to_the_end_takes_the_room_along(table, gm, ada):
    turn(gm, table, "endings")
    skips = [
        BeautifulSoup(each.get("finale", table.batch.id).text, "html.parser").select_one("#billing .small")
        for each in (gm, ada)
    ]
    assert skips[1]["href"] == "?scene=close"
    gm.client.post(skips[0].parent["hx-post"], {skips[0]["name"]: skips[0]["value"]})
    assert "Print the party" in seen(ada, table)


def test_the_chronicle_is_in_order_and_nothing_struck_is_in_any_scene(table, gm, ada):
    WorldEvent.objects.filter(name=MARKUP).update(struck=True)
    WorldEvent.objects.filter(name="the Hush").update(years_ago=90)
    strike_story(StoryLine.objects.get(card="9H"), struck=True)
    chronicle = seen(ada, table, "?scene=chronicle")
    assert chronicle.index("The Hush") < chronicle.index("The Salt Tax") and MARKUP not in chronicle
    for scene in running.programme(table.characters):
        assert "Tam" not in seen(ada, table, f"?scene={scene.key}").replace(".", " ").split(), scene


def test_an_ended_finale_frees_the_screen_and_can_be_seen_and_shown_again(table, gm, ada):
    turn(gm, table, "endings")
    assert "finale" in ada.get("table-call").text
    turn(gm, table, "")
    assert on_screen(gm.campaign) is None and not ada.get("table-call").text
    assert "Print the party" in seen(ada, table, "?following") and "Scroungers" in seen(ada, table)
    turn(gm, table, "chronicle")
    assert "The Hush" in on_screen(gm.campaign)


def test_a_finale_that_nobody_ends_gives_the_screen_up_to_dice_or_after_an_hour(table, gm):
    Finale.objects.update(turned=timezone.now() - timedelta(minutes=61))
    assert on_screen(gm.campaign) is None
    turn(gm, table, "endings")
    assert on_screen(gm.campaign)
    gm.campaign.rolls.create(night=0, who="Ash", result={})
    assert running.under_way(gm.campaign) is None


def test_an_event_in_a_players_own_words_is_once_on_every_sheet_until_it_is_struck(table, gm, ada):
    def times_told():
        return [ada.get("sheet", each.id).text.count("The Hush came.") for each in table.characters]

    line = StoryLine.objects.filter(card="3S").first()
    gm.does("rewrite-event", line.id, name="the Hush", text="The Hush came.")
    printed = BeautifulSoup(ada.get("print-party").text, "html.parser").select("article:has(.story)")
    assert [each.get_text().count("The Hush came.") for each in printed] == [1, 1]
    strike_event(line, struck=True)
    assert times_told() == [0, 0]


def test_a_rewind_withdraws_the_finale(table, gm, ada):
    rewind(table.match, gm.player, 1, table.match.version)
    assert not Finale.objects.exists() and seen(ada, table) is on_screen(gm.campaign) is None
    refreshed = ada.client.get(ada.url("finale", table.batch.id), headers=HTMX)
    assert refreshed["HX-Redirect"] == ada.url("table", table.batch.id)
    assert "cards are done" in turn(gm, table, "endings").json()["sentence"]


def test_a_deleted_character_leaves_the_programme(table, gm, ada):
    turn(gm, table, f"life-{table.characters[0].id}")
    table.characters[0].delete()
    assert "Scroungers" in seen(ada, table) and "Ash" not in seen(ada, table, "?scene=endings")


def test_no_scene_makes_more_queries_for_more_lives(gm):
    def most_queries(seed, ages):
        batch, counts = played_by_bots(gm.campaign, seed, ages), {}
        for scene in running.programme(batch.characters.all()):
            with CaptureQueriesContext(connection) as queries:
                assert scene_in(gm.client.get(gm.url("finale", batch.id) + f"?scene={scene.key}"))
            counts[scene.kind] = len(queries)
        return counts

    few, many = most_queries(1, [30, 33, 30]), most_queries(2, [30, 33, 30, 27, 25, 36])
    assert all(many[kind] <= few[kind] for kind in few), (few, many)
