"""A campaign that leaves in mid-game arrives at its last settling."""

import json

import pytest

from cards.formats.table import judge
from cards.games.meddling.game import MEDDLING
from cards.models import Match
from cards.services.live import steering
from cards.services.live.rewinding import rewind
from cards.services.live.showing import room_of, state_of
from cards.services.live.sitting import sitting
from cards.services.table import dealing
from chargen.rules.refusal import Refusal
from tests.cast import Person
from tests.released.seeing import log
from tests.tables import Dealt, apprentice
from tests.transfer.files import census
from volant.transfer.campaigns import copy_campaign, export_campaign, import_campaign


@pytest.fixture
def dealt(gm, ada, bo):
    """A spade and a joker have settled. In round 2 a spade still lies, and a latecomer waits."""
    cy, late = Person.joining(gm.campaign, "Cy"), Person.joining(gm.campaign, "Di")
    dealt = Dealt({ada: "5S 9H 3C", bo: "X1 KD 7S", cy: "2D 4H 8C"}, jokers=True)
    dealt.move(ada, "shield")
    dealt.move(bo, "play", card="X1", story="A storm.")
    dealt.announce_all()
    dealt.move(ada, "play", card="5S", story="A war.")
    dealt.pass_all()
    dealt.settled, dealt.settled_log = dealt.state, dealt.log
    dealt.announce_all("warrior")
    dealt.move(bo, "play", card="7S", story="Still on the table.")
    dealt.move(cy, "shield")
    apprentice(late, dealt.batch, "Dogwood")
    dealing.sit_down(dealt.match, late.player)
    return dealt


def places(table):
    return [(seat.key, seat.holds, len(seat.hand)) for seat in table.seats]


def play_out(match):
    with sitting(match.pk) as sat:
        while move := MEDDLING.bot_move(sat.state, tuple(match.cast.seats), room_of(match)):
            sat.move(move)
    match.refresh_from_db()


@pytest.mark.parametrize("for_gm", [True, False])
def test_it_resumes_with_the_same_holders_hand_sizes_shields_locks_stories_and_log(dealt, for_gm):
    data = export_campaign(dealt.batch.campaign, for_gm=for_gm)
    campaign = import_campaign(data).campaign
    table = state_of(match := campaign.matches.get())
    assert (table.round, table.phase, table.plays, table.discards) == (2, "announce", (), ("X1", "5S"))
    assert places(table) == [*places(dealt.settled), ("Di", "Dogwood", 3)]
    assert [each.name for each in table.characters if each.shielded] == ["Ash", "Cedar"]
    assert {key: each.player for key, each in match.cast.seats.items()} == {
        each.name: each.id for each in campaign.players.filter(is_gm=False)
    }
    assert match.batch.stage == "playing" and campaign.characters.filter(at_table=True).count() == 4
    assert log(match)[: len(dealt.settled_log)] == dealt.settled_log
    page = Person(campaign, campaign.players.get(name="Ada")).get("table", match.batch_id).text
    assert "resumes from a file, at the start of round 2" in page and "A war." in page
    assert "Still on the table" not in page
    assert export_campaign(campaign, for_gm=for_gm) == data


def test_no_file_holds_an_unplayed_card_or_a_seed_and_each_arrival_is_shuffled_anew(dealt, gm, ada):
    table, hero = dealt.state, dealt.characters[0].id
    secrets = [table.seed, "7S", *table.stack, *(card for seat in table.seats for card in seat.hand)]
    for person in (gm, ada):
        for route in (
            ["download-campaign"],
            ["download-table", dealt.batch.id],
            ["download-character", hero],
        ):
            file = person.get(*route).text
            assert '"format"' in file and not [each for each in secrets if f'"{each}"' in file]
    one, two = (state_of(copy_campaign(gm.player, "Again").campaign.matches.get()) for _ in range(2))
    assert len({table.seed, one.seed, two.seed}) == 3 and one.stack != two.stack


def test_a_resumed_table_plays_to_its_end_leaves_whole_and_rewinds_to_before_it_left(dealt, gm):
    greta = Person((player := copy_campaign(gm.player, "Again")).campaign, player)
    play_out(match := greta.campaign.matches.get())
    stacks = {each.name: list(each.life.taken) for each in match.batch.characters.all()}
    file = judge(greta.get("download-table", match.batch_id).json())
    assert (file["phase"], file["refused"], file["stacks"]) == ("done", [], stacks)
    assert copy_campaign(player, "Once more").campaign.matches.get().over

    rewind(match, player, match.events.get(lines__contains="five of spades").version, match.version)
    match.refresh_from_db()
    assert [play.card for play in state_of(match).plays] == ["X1", "5S"]
    assert set(match.batch.stories.values_list("text", flat=True)) == {"A storm.", "A war."}
    assert dealt.state.round == 2


def test_it_keeps_its_bots_its_new_names_and_its_struck_lines(dealt, gm, ada):
    steering.hand_over(dealt.match, gm.player, "Bo", None)
    dealt.batch.stories.filter(text="A war.").update(struck=True)
    ada.does("rename-character", dealt.characters[0].id, name="Rowan")
    data = export_campaign(gm.campaign, for_gm=False)
    assert b"A war." not in data
    match = import_campaign(data).campaign.matches.get()
    assert match.cast.seats["Bo"].bot and "Bo" not in MEDDLING.awaited(state_of(match), room_of(match))
    assert "Ada shields Rowan from hearts." in log(match)


def test_the_pages_say_how_a_table_resumes(dealt, gm):
    assert "shuffled afresh" in gm.get("files").text and "shuffled afresh" in gm.client.get("/import/").text
    dealt.move(gm, "finish")
    assert "shuffled afresh" not in gm.get("files").text


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file, row: row["characters"].pop("Ash"), "do not include Ash"),
        (lambda file, row: row["characters"].update(Ash=row["characters"]["Birch"]), "do not include Birch"),
        (lambda file, row: file["stacks"].pop(2), "do not include Ash"),
        (lambda file, row: row["table"]["moves"].insert(0, {"do": "pass", "seat": "Ada"}), r"moves\[0\]"),
        (lambda file, row: row["table"]["moves"].append({"do": "finish"}), "its moves end it"),
        (lambda file, row: row.update(deck_size=2), "too few"),
        (lambda file, row: row.update(deck_size=55), "deck_size"),
        (lambda file, row: file["batches"][1].update(stage="done"), "a batch of its own"),
        (lambda file, row: file["tables"].append(row), "a batch of its own"),
    ],
)
def test_a_table_that_does_not_fit_its_file_is_refused_and_nothing_arrives(dealt, spoil, cause):
    file, before = json.loads(export_campaign(dealt.batch.campaign, for_gm=True)), census()
    spoil(file, file["tables"][0])
    with pytest.raises(Refusal, match=cause):
        import_campaign(json.dumps(file).encode())
    assert census() == before and Match.objects.count() == 1
