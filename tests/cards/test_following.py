"""Games follow the campaign when characters change hands, and when anyone is renamed."""

import json
import re

import msgspec
import pytest
from msgspec.structs import replace

from cards.games.negotiation.moves import Conclude
from cards.services.live import rewinding
from cards.services.live.showing import snapshot
from chargen.models.character import StoryLine
from chargen.rules.refusal import Refusal
from chargen.services.building.touches import rename
from tests.cast import Person
from tests.negotiating import DEMANDS, Meeting
from tests.tables import Dealt
from volant.transfer.campaigns import copy_campaign


@pytest.fixture
def hero(ada):
    character = ada.rolls()
    rename(ada.player, character.id, "Gisten")
    return character


@pytest.fixture
def sealed(gm, hero):
    """Gisten's demands are written, and the Harbour Mistress's are not."""
    return Meeting(gm, hero, written=DEMANDS[:1])


def speakers(meeting):
    return [sitter.name for sitter in meeting.match.cast.seats.values()]


def reads_demands(person, meeting):
    return "A berth" in person.get("negotiation", meeting.id).text


def words(html):
    return " ".join(re.sub("<[^>]+>", "", html).split())


def log_of(match):
    return [line.text.format(*line.names) for event in match.events.all() for line in event.said]


LOSSES = {
    "given away": lambda gm, ada, bo, hero: ada.does("give-character", hero.id, player=bo.player.id),
    "deleted": lambda gm, ada, bo, hero: ada.does("delete-character", hero.id),
    "dead": lambda gm, ada, bo, hero: gm.does("update-member", hero.id, status="dead"),
    "retired": lambda gm, ada, bo, hero: gm.does("update-member", hero.id, status="retired"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_whoever_loses_a_character_loses_its_side_and_its_sealed_demands(gm, ada, bo, hero, sealed, loss):
    assert reads_demands(ada, sealed)
    LOSSES[loss](gm, ada, bo, hero)
    heir = bo if loss == "given away" else gm
    assert speakers(sealed) == [heir.player.name, "Greta"]
    assert reads_demands(heir, sealed)
    assert not reads_demands(ada, sealed)


def test_open_sockets_follow_a_side_to_its_new_player(ada, bo, hero, sealed, listen):
    old, new = listen(ada, sealed.match), listen(bo, sealed.match)
    ada.does("give-character", hero.id, player=bo.player.id)
    for socket in (old, new):
        socket.reach(sealed.match.version)
    assert ["A berth" in json.dumps(socket.panels) for socket in (old, new)] == [False, True]
    assert old.move("walk-away", side="first") == "You do not speak for Gisten."
    assert new.move("walk-away", side="first") is None


def test_a_side_comes_back_with_its_character(gm, ada, bo, hero, sealed):
    gm.does("update-member", hero.id, status="dead")
    gm.does("update-member", hero.id, status="active")
    assert speakers(sealed) == ["Ada", "Greta"]
    gm.does("remove-player", ada.player.id)
    assert speakers(sealed) == ["Greta", "Greta"]
    gm.does("give-character", hero.id, player=bo.player.id)
    assert speakers(sealed) == ["Bo", "Greta"]


def test_a_side_that_a_file_leaves_with_the_wrong_player_goes_to_its_character(gm, bo, hero, sealed):
    gm.campaign.characters.update(owner=bo.player)
    copy = copy_campaign(gm.player, "Again").campaign.matches.get()
    assert copy.cast.seats["first"].name == "Bo"


def test_the_side_of_a_gm_who_steps_down_falls_to_another(gm, ada, bo, hero):
    meeting = Meeting(gm, hero, written=DEMANDS[1:])
    gm.does("set-gm", bo.player.id, is_gm="on")
    bo.does("set-gm", gm.player.id)
    assert speakers(meeting) == ["Ada", "Bo"]
    assert ["A tithe" in each.get("negotiation", meeting.id).text for each in (gm, bo)] == [False, True]


def test_no_player_comes_to_speak_for_both_sides(gm, ada, bo, hero):
    theirs = bo.rolls(2)
    gm.does("open-negotiation", subject="Toll", demands=2, firm=1, first=hero.id, second=theirs.id)
    ada.does("give-character", hero.id, player=bo.player.id)
    assert [each.name for each in gm.campaign.matches.get().cast.seats.values()] == ["Greta", "Bo"]


def test_a_side_goes_to_whoever_keeps_its_character_when_a_table_is_played_again(gm, ada, bo):
    table = Dealt({ada: "2S", bo: "3C"})
    table.move(gm, "finish")
    ash = table.characters[0]
    for step in ("professions", "aging", "traits", "maneuvers"):
        ada.does("surprise-me", ash.id, step=step, seed=1)
    meeting = Meeting(gm, ash, written=DEMANDS[:1])
    rewinding.rewind(table.match, gm.player, 1, 10**6)
    cy = Person.joining(gm.campaign, "Cy")
    gm.does("hand-over", table.match.pk, seat="Ada", to=cy.player.id)
    table.move(gm, "finish")
    assert speakers(meeting) == ["Cy", "Greta"]


@pytest.fixture
def table(ada, bo):
    """Ada plays a character of her own name, and has blocked Birch's Thief."""
    table = Dealt({ada: "2C 9H", bo: "3C 4S"}, names=("Ada", "Birch"))
    table.announce_all()
    table.move(ada, "play", card="2C", character="Birch")
    return table


def test_a_table_calls_a_character_by_its_new_name_everywhere(gm, ada, bo, table):
    bo.does("rename-character", table.characters[1].id, name="Rowan")
    pages = [
        bo.get("table", table.batch.id),
        bo.get("announce-dialog", table.batch.id),
        bo.get("plan-dialog", table.batch.id),
        ada.post("card-dialog", table.batch.id, card="9H", character="Birch"),
        ada.post("card-dialog", table.batch.id, card="9H", character="Birch", template="warrior"),
        gm.get("steer-dialog", table.batch.id),
        gm.get("allow-dialog", table.batch.id, seat="Bo"),
        gm.get("log", table.match.pk),
        gm.client.get(f"/screen/{gm.campaign.screen_key}/"),
    ]
    for page in pages:
        assert "Rowan" in words(page.text)
        assert "Birch" not in words(page.text)
    with pytest.raises(Refusal, match="A club blocks Thief for Rowan"):
        table.move(bo, "announce", template="thief")
    table.move(gm, "finish")
    assert "Rowan sits the round out." in table.log


@pytest.mark.parametrize("roles", ["recorded", "not recorded"])
def test_a_rename_leaves_namesakes_alone_in_the_log(ada, table, roles):
    if roles == "not recorded":
        for event in table.match.events.exclude(lines=""):
            event.lines = msgspec.json.encode([replace(each, roles="") for each in event.said]).decode()
            event.save()
    for name in ("Thief", "Bo", "Birch", "Alder"):
        ada.does("rename-character", table.characters[0].id, name=name)
    assert "Ada announces Thief for Alder." in table.log
    ada.does("rename-me", name="Adeline")
    assert table.log[2:] == [
        "Adeline announces Thief for Alder.",
        "Bo announces Thief for Birch.",
        "Adeline plays the two of clubs, which blocks Thief for Birch.",
    ]


def test_a_players_new_name_is_on_their_seat_and_their_stories_and_outlasts_a_rewind(gm, ada, bo, table):
    played = table.match.events.last().version
    table.move(bo, "announce", template="warrior")
    ada.does("rename-me", name="Adeline")
    rewinding.rewind(table.match, gm.player, played, 10**6)
    table.match.refresh_from_db()
    assert "Adeline" in snapshot(table.match).panels["plate0"]
    assert [line.played_by for line in StoryLine.objects.all()] == ["Adeline"]


def test_open_pages_and_the_rooms_screen_hear_a_new_name(gm, ada, bo, table, listen):
    sockets = listen(bo, table.match), listen(gm.campaign, table.match)
    ada.does("rename-me", name="Adeline")
    bo.does("rename-character", table.characters[1].id, name="Rowan")
    for socket in sockets:
        while "Rowan" not in socket.panels["sheet1"]:
            socket.hear()
        assert "Adeline plays the two of clubs, which blocks Thief for Rowan." in words(socket.log)


def test_a_copy_of_a_finished_table_has_the_new_names(gm, ada, bo, table):
    ada.does("rename-character", table.characters[0].id, name="Birch")
    bo.does("rename-character", table.characters[1].id, name="Rowan")
    table.move(gm, "finish")
    copy = copy_campaign(gm.player, "Again").campaign.matches.get()
    assert {"Ada announces Thief for Birch.", "Bo announces Thief for Rowan."} <= set(log_of(copy))


def test_a_negotiation_follows_new_names_to_its_log_its_dice_and_its_agreement(gm, ada, hero):
    meeting = Meeting(gm, hero)
    meeting.argue("first")
    ada.does("negotiation-roll", meeting.id, **meeting.check("first"))
    ada.does("rename-me", name="Adeline")
    assert "Adeline" in ada.get("dice").text
    meeting.play(Conclude(gm="Greta"))
    for name in ("", "The Harbour Mistress", "Wren"):
        ada.does("rename-character", hero.id, name=name)
    gm.does("rename-me", name="Gretchen")
    assert "Gretchen, as GM, closes the negotiation as it stands." in log_of(meeting.match)
    for route in (("negotiation", meeting.id), ("negotiations",), ("agreement", meeting.id), ("dice",)):
        page = gm.get(*route).text
        assert "Wren" in page
        assert "Gisten" not in page
    assert "Wren and The Harbour Mistress have an agreement." in log_of(meeting.match)
    rewinding.rewind(meeting.match, gm.player, 1, 10**6)
    assert meeting.talks.name("first") == "Wren"


def test_a_side_with_a_name_of_its_own_keeps_it(gm, ada, hero):
    sides = {"first": hero.id, "first_name": "The Guild", "second_name": "The Crown"}
    gm.does("open-negotiation", subject="Toll", demands=2, firm=1, **sides)
    ada.does("rename-character", hero.id, name="Wren")
    assert "The Guild and The Crown meet to negotiate: Toll" in log_of(gm.campaign.matches.get())


def test_every_line_of_a_whole_game_says_whom_it_names(gm, ada, bo):
    table = Dealt({ada: "2S X1 9H 3C KD", bo: "3S 4H 5C QD 2H"}, jokers=True)
    for person in (ada, bo):
        person.does("hand-over", table.match.pk, seat=person.player.name)
    assert table.state.phase == "done"
    roles = {"Greta": "p", "Ada": "p", "Bo": "p", "Ash": "c", "Birch": "c"}
    for line in (line for event in table.match.events.all() for line in event.said):
        assert line.roles == "".join(roles.get(name, "-") for name in line.names), line
