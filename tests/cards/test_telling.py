"""The lines that cards leave, from the dialog that suggests them to the files that carry them."""

import json
import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.services.live import rewinding
from cards.services.table.files import table_document, upload_table
from chargen.models.campaign import Campaign
from chargen.models.character import Character, StoryLine
from chargen.models.lives import StoryPerson, WorldEvent
from chargen.rules.refusal import Refusal
from chargen.services.building import touches
from chargen.services.lives import offers
from chargen.services.sheets import leaf_of
from tests.cast import Person
from tests.tables import Dealt
from tests.telling import played_by_bots
from volant.transfer.campaigns import export_campaign, import_campaign
from volant.transfer.characters import export_character, import_character


@pytest.fixture
def table(ada, bo):
    table = Dealt({ada: "9H 5C 2S 4D", bo: "KD 7S 3H 8C"})
    table.announce_all()
    return table


def suggested(table, person, card, **aim):
    html = person.does("card-dialog", table.batch.id, card=card, **aim).content.decode()
    found = re.search(r'data-story="([^"]*)"\s+data-title="([^"]*)"', html)
    return {"story": unescape(found[1]), "title": unescape(found[2])}


def play(table, person, card, aim=None, **own):
    """With the suggested words, unless `own` has others."""
    aim = aim or {}
    words = suggested(table, person, card, **aim) | own
    table.move(person, "play", card=card, **aim, **words)
    return list(StoryLine.objects.filter(card=card).order_by("id"))


HEART = {"character": "Birch", "template": "warrior"}
CLUB = {"character": "Birch"}


def test_a_heart_brings_a_lover_with_a_name_and_a_trade(table, ada):
    assert not StoryPerson.objects.exists()
    [line] = play(table, ada, "9H", HEART)
    assert (line.person.role, line.character.name) == ("lover", "Birch")
    assert line.person.name in line.text and "Birch" in line.text and line.person.trade


def test_no_line_is_offered_twice_and_asking_brings_nobody_into_the_world(table, ada, bo):
    lines = [suggested(table, ada, "5C", **CLUB, another="on")["story"] for _ in range(20)]
    lines += [suggested(table, bo, "8C", **CLUB)["story"] for _ in range(20)]
    assert len(set(lines)) == len({each.frame for each in table.batch.offers.all()}) == 40
    assert not StoryPerson.objects.exists()


def test_a_seat_that_asks_without_end_is_told_to_write_its_own_and_can_still_play(
    table, ada, bo, monkeypatch
):
    monkeypatch.setattr(offers, "MOST_OFFERS", 2)
    assert [bool(suggested(table, ada, "5C", **CLUB)["story"]) for _ in range(3)] == [True, True, False]
    assert b"Write your own" in ada.does("card-dialog", table.batch.id, card="5C", **CLUB).content
    assert suggested(table, bo, "8C", **CLUB)["story"]
    assert play(table, ada, "5C", CLUB, story="Mine.")[0].text == "Mine."


def test_an_earlier_suggestion_keeps_its_person_when_it_is_edited(table, ada):
    first = suggested(table, ada, "9H", **HEART)["story"]
    [line] = play(table, ada, "9H", HEART, story=first + " It rained.")
    assert line.text == first + " It rained." and line.person.name in first


def test_a_players_own_line_has_in_it_only_whom_they_name(table, ada, bo):
    [nobody] = play(table, ada, "5C", CLUB, story="It rained.")
    [named] = play(table, ada, "9H", HEART, story="She met a tinker.", who=" Zoë  Vane ")
    [again] = play(table, bo, "8C", {"character": "Ash"}, story="zoë vane said no.")
    assert (nobody.person, nobody.frame) == (None, "")
    assert (named.person.name, named.person.role, again.person) == ("Zoë Vane", "lover", named.person)


def test_a_player_names_their_own_character_for_the_part(table, ada):
    words = suggested(table, ada, "9H", **HEART, part="Ash")
    [line] = play(table, ada, "9H", HEART, **words, part="Ash")
    assert "Ash" in line.text and line.person.character.name == "Ash"
    ada.does("rewrite-story", line.id, text="They do not speak of it.")
    assert StoryLine.objects.get().person == line.person


def test_a_players_own_character_can_be_behind_an_event(table, ada):
    ash, birch = play(table, ada, "2S", **suggested(table, ada, "2S", part="Ash"), part="Ash")
    assert ash.event.person.character.name == "Ash" and "Ash" in ash.event.text
    assert ash.person is None and ash.text != birch.text


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ({"part": "Birch"}, "Only a character that you began or hold"),
        ({"part": "Nobody"}, "Only a character that you began or hold"),
        ({"part": "Ash", "character": "Ash"}, "cannot play a part in a card that lands on"),
        ({"who": "W" * 61}, "A name can have 60 characters at most"),
        ({"title": "W" * 81}, "can have 80 characters at most"),
    ],
)
def test_bad_input_gets_a_sentence_and_keeps_the_card(table, ada, move, why):
    with pytest.raises(Refusal, match=why):
        table.move(ada, "play", card="9H", story="So.", **HEART | move)
    assert "9H" in table.hand(ada) and not StoryLine.objects.exists() and not StoryPerson.objects.exists()


def test_a_shielded_character_is_nobodys_lover_and_is_offered_none(table, ada, bo):
    table.move(ada, "shield")
    assert "shielded" in ada.is_refused("card-dialog", table.batch.id, card="9H", **HEART, part="Ash")
    with pytest.raises(Refusal, match="Ash is shielded from hearts, and so is nobody’s lover"):
        table.move(ada, "play", card="9H", story="So.", part="Ash", **HEART)
    assert not suggested(table, bo, "3H", character="Ash", template="warrior")["story"]
    assert play(table, ada, "5C", CLUB, part="Ash")[0].person.role == "obstacle"


def test_a_spade_is_one_named_event_with_a_line_for_each_life_and_the_log_shows_it(table, ada, bo):
    ash, birch = play(table, ada, "2S")
    event = WorldEvent.objects.get()
    assert ash.event == birch.event == event and event.years_ago == 15
    assert event.person.role == "enemy" and event.person.name in event.text
    assert len({ash.text, birch.text, event.text}) == 3 and "Ash" in ash.text and "Birch" in birch.text
    log = unescape(bo.get("log", table.match.id).content.decode())
    assert all(each in log for each in (event.name[1:], event.text, ash.text, birch.text))


def test_an_event_that_a_player_writes_keeps_their_words_and_still_differs_in_each_life(table, ada):
    ash, birch = play(table, ada, "2S", story="The geese rose.", title="The Goose War")
    assert (ash.event.name, ash.event.text, ash.event.person) == ("the Goose War", "The geese rose.", None)
    assert ash.text != birch.text and all("he Goose War" in each.text for each in (ash, birch))


def test_each_line_of_an_event_is_rewritten_and_struck_alone_and_its_name_in_all(table, gm, ada, bo):
    ash, birch = play(table, ada, "2S", story="The geese rose.", title="the Goose War")
    ada.does("rewrite-story", ash.id, text="Ash slept.")
    assert "Only Ada" in bo.is_refused("rewrite-event", ash.id, name="Mine", text="")
    assert "cannot be empty" in ada.is_refused("rewrite-event", ash.id, name=" ", text="")
    ada.does("rewrite-event", ash.id, name="the Honking", text="They rose.")
    assert [each.text for each in StoryLine.objects.all()] == [
        "Ash slept.",
        birch.text.replace("Goose War", "Honking"),
    ]
    gm.does("strike-story", ash.id, struck="on")
    assert [each.struck for each in StoryLine.objects.all()] == [True, False]
    gm.does("strike-event", ash.id, struck="on")
    assert b"Honking" not in bo.get("log", table.match.id).content
    assert b"Honking" not in export_campaign(gm.campaign, for_gm=False)


def test_a_diamond_on_an_event_spares_each_life_in_its_own_words(table, ada, bo):
    play(table, ada, "2S")
    words = suggested(table, bo, "KD", on="2S")
    lead, echo = play(table, bo, "KD", {"on": "2S"}, **words)
    assert (lead.character.name, lead.text, lead.person.role) == ("Birch", words["story"], "rescuer")
    assert "Ash" in echo.text
    bo.does("rewrite-story", lead.id, text="It blew over.")
    assert StoryLine.objects.get(pk=echo.pk).text == echo.text


def test_whoever_is_written_out_or_taken_back_is_forgotten(table, ada):
    [line] = play(table, ada, "9H", HEART)
    ada.does("rewrite-story", line.id, text=f"{line.person.name.split()[0]} smiled.")
    assert StoryLine.objects.get().person == line.person
    ada.does("rewrite-story", line.id, text="It rained.")
    assert not StoryPerson.objects.exists()
    play(table, ada, "2S")
    table.move(ada, "take-back", card="2S")
    assert not StoryPerson.objects.exists() and not WorldEvent.objects.exists()


def test_rewriting_a_line_can_name_someone_else_and_say_that_they_die(table, ada):
    [line] = play(table, ada, "9H", HEART)
    ada.does("rewrite-story", line.id, text="Bob fell.", who="Bob")
    ada.does("rewrite-story", line.id, text="Bob fell.", asks_fate="on", dies="on")
    assert (StoryPerson.objects.get().name, StoryLine.objects.get().dies) == ("Bob", True)


def test_a_struck_lines_person_is_for_the_gm_alone(table, gm, ada):
    [line] = play(table, ada, "9H", HEART)
    table.move(gm, "finish")
    gm.does("strike-story", line.id, struck="on")
    leaf, name = leaf_of(gm.campaign, line.character_id), line.person.name.encode()
    table.match.refresh_from_db()
    assert name in export_campaign(gm.campaign, for_gm=True) and name in export_character(leaf, for_gm=True)
    files = [export_campaign(gm.campaign, for_gm=False), export_character(leaf, for_gm=False)]
    assert not any(name in each for each in (*files, json.dumps(table_document(table.match)).encode()))


def told(lines):
    return [
        (
            *(line.character.name, line.card, line.text, line.dies, line.cancelled, line.frame),
            line.person and (str(line.person), line.person.trade, bool(line.person.character)),
            line.event and (line.event.name, line.event.text, line.event.years_ago, str(line.event.person)),
        )
        for line in lines.order_by("id")
    ]


def rewind_to(table, gm, version):
    table.match.refresh_from_db()
    rewinding.rewind(table.match, gm.player, version, table.match.version)


def test_a_rewind_keeps_the_lines_and_people_before_it_as_they_were_worded(table, gm, ada, bo):
    play(table, ada, "9H", HEART)
    ash, _ = play(table, ada, "2S")
    ada.does("rewrite-story", ash.id, text="Ash slept.")
    before, version = told(StoryLine.objects), table.match.events.last().version
    people = list(StoryPerson.objects.all())
    play(table, bo, "KD", {"on": "9H"})
    play(table, bo, "7S")
    table.pass_all()
    rewind_to(table, gm, version)
    assert told(StoryLine.objects) == before
    assert (list(StoryPerson.objects.all()), WorldEvent.objects.count()) == (people, 1)


def test_a_rewind_to_a_card_that_was_taken_back_brings_its_event_back(table, gm, ada):
    play(table, ada, "2S")
    event, version = WorldEvent.objects.get(), table.match.events.last().version
    table.move(ada, "take-back", card="2S")
    rewind_to(table, gm, version)
    ash, birch = StoryLine.objects.all()
    assert (ash.event.name, ash.event.text) == (event.name, event.text) and ash.text != birch.text


def test_composed_lines_follow_a_new_name_and_pronouns_and_a_players_own_do_not(table, ada, bo):
    [own] = play(table, ada, "5C", CLUB, story="Birch knew they could not.")
    [composed] = play(table, ada, "9H", HEART)
    touches.rename(bo.player, composed.character_id, "Rowan Oakum")
    touches.describe(bo.player, composed.character_id, pronouns="she/her")
    first, second = StoryLine.objects.order_by("id")
    assert first.text == own.text and "Rowan" in second.text and "Birch" not in second.text


def test_a_spade_makes_as_many_queries_at_a_large_table_as_at_a_small_one(gm, ada, bo):
    def queries(people):
        table = Dealt({each: f"{number + 2}S" for number, each in enumerate(people)})
        table.announce_all()
        words, turn = suggested(table, people[0], "2S"), table.turn
        with CaptureQueriesContext(connection) as made:
            table.move(people[0], "play", card="2S", **words)
        assert table.turn == turn
        return len(made)

    assert queries([ada, bo]) == queries(
        [ada, bo, gm, *(Person.joining(gm.campaign, name) for name in ("Cy", "Di"))]
    )


def test_bots_tell_lives_that_travel_whole_in_every_file(gm):
    batch = played_by_bots(gm.campaign, 4, [40, 40, 45, 24], brief="You all served on one ship.", jokers=True)
    lives = told(batch.stories)
    assert len({text for _, _, text, *_ in lives}) == len(lives) > 12
    counts = (StoryPerson.objects.count(), WorldEvent.objects.count())
    assert min(counts) > 0

    copy = import_campaign(export_campaign(gm.campaign, for_gm=False)).campaign
    uploaded = upload_table(gm.campaign, json.loads(json.dumps(table_document(batch.match))))
    for arrived in (copy.batches.get(name=batch.name), uploaded):
        assert (arrived.brief, told(arrived.stories)) == (batch.brief, lives)
        assert {each.pronouns for each in arrived.characters.all()} == {
            "she/her",
            "he/him",
            "they/them",
            "xe/xem",
        }

    elsewhere = Campaign.objects.create(name="Elsewhere")
    for character in Character.objects.filter(batch=batch):
        import_character(elsewhere, export_character(leaf_of(gm.campaign, character.id), for_gm=False), None)
    assert sorted(told(StoryLine.objects.filter(character__campaign=elsewhere)), key=str) == sorted(
        lives, key=str
    )
    assert (elsewhere.story_people.count(), elsewhere.world_events.count()) == counts


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ({"beat": 999}, "none of its cards left"),
        ({"about": {"person": {"name": " ", "role": "lover"}}}, "has no name"),
        ({"about": {"person": {"name": "Bob", "role": "pet"}}}, "role"),
        ({"text": "W" * 501}, "text"),
    ],
)
def test_a_table_file_with_a_bad_line_changes_nothing(table, gm, ada, line, why):
    play(table, ada, "9H", HEART)
    table.move(gm, "finish")
    table.match.refresh_from_db()
    document = table_document(table.match)
    document["lines"][0] |= line
    with pytest.raises(Refusal, match=why):
        upload_table(gm.campaign, document)
    assert StoryLine.objects.count() == StoryPerson.objects.count() == 1


def test_the_gms_brief_is_seen_in_the_builder_the_lobby_and_at_the_table(table, gm, ada):
    lobby = gm.campaign.batches.earliest("id")
    for batch in (lobby, table.batch):
        gm.does("set-brief", batch.id, brief=" You all  served on one ship. ")
    assert "200 characters at most" in gm.is_refused("set-brief", lobby.id, brief="W" * 201)
    pages = [
        ("table", lobby.id),
        ("table", table.batch.id),
        ("build", table.characters[0].id),
        ("characters",),
    ]
    assert all(b"You all served on one ship." in ada.get(*page).content for page in pages)
