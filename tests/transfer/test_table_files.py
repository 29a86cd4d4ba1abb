from cards.formats.table import judge
from cards.games.meddling.game import MEDDLING
from cards.games.meddling.moves import PlayCard
from cards.services.live.rewinding import rewind
from cards.services.live.showing import logged, room_of, state_of
from cards.services.live.sitting import sitting
from cards.services.table.dealing import deal
from tests.cast import Person, case
from tests.transfer.files import census, upload
from volant.transfer.campaigns import copy_campaign, import_campaign


def lives(batch):
    return {
        each.name: (each.steps, list(each.stories.values_list("card", "text", "played_by", "cancelled")))
        for each in batch.characters.all()
    }


def log(batch):
    return [event.said for event in logged(batch.match)]


def test_a_finished_table_replays_to_its_characters_and_uploads_with_its_stories(greta, otto):
    batch = greta.campaign.batches.first()
    batch.stories.filter(beat=batch.stories.first().beat).update(text="Told again, and better")
    file = greta.get("download-table", batch.id)
    stacks = {each.name: list(each.life.taken) for each in batch.characters.all()}
    assert judge(file.json())["stacks"] == stacks

    ada = Person.joining(otto.campaign, "ada")
    assert ada.post("upload-table", file=upload(file.content)).status_code == 403
    address = otto.does("upload-table", file=upload(file.content))["HX-Redirect"]
    arrived = otto.campaign.batches.last()
    assert lives(arrived) == lives(batch)
    assert ada.player.characters.count() == 1
    assert otto.client.get(address).status_code == 200
    assert otto.get("download-table", arrived.id).json() == file.json()


def test_a_table_file_that_stops_midway_is_refused_and_changes_nothing(gm):
    before = census()
    assert "stops in round" in gm.is_refused("upload-table", file=upload(case("two-rounds")))
    assert census() == before


def test_a_copied_campaign_keeps_its_tables_log_and_can_rewind_it_alone(greta):
    batch = greta.campaign.batches.first()
    before = lives(batch)
    gm = copy_campaign(greta.player, "What if")
    copied = gm.campaign.batches.first()
    assert log(copied) == log(batch)
    rewind(copied.match, gm, version=1, previewed=copied.match.version)
    assert {each.stack.count() for each in copied.characters.all()} == {2}
    assert lives(batch) == before


def test_a_table_in_progress_leaves_as_its_settled_stacks(campaign, gm, ada, bo, monkeypatch):
    monkeypatch.setattr("cards.services.table.dealing.new_key", lambda: "a fixed shuffle")
    batch = campaign.batches.get()
    for seed, person in enumerate((gm, ada, bo)):
        person.rolls(seed, batch=batch)
    match = deal(batch)
    with sitting(match.pk) as sat:
        while sat.state.round < 2 or sat.state.phase != "meddle":
            seats = MEDDLING.awaited(sat.state, room_of(match))
            sat.move(MEDDLING.bot_move(sat.state, seats, room_of(match)))
        seat, spade = next((each.key, card) for each in sat.state.seats for card in each.hand if "S" in card)
        sat.move(PlayCard(spade, story="Still on the table", seat=seat))
    match.refresh_from_db()
    table = state_of(match)
    assert batch.stories.filter(text="Still on the table").exists()

    data = gm.get("download-campaign").content
    character = gm.get("download-character", batch.characters.first().id).content
    secrets = [table.seed, spade, *table.stack, *(card for seat in table.seats for card in seat.hand)]
    for file in (data, character, gm.get("download-table", batch.id).content):
        assert not [each for each in secrets if f'"{each}"'.encode() in file]

    again = import_campaign(data).campaign.batches.get()
    assert [each.steps for each in again.characters.all()] == [each.steps for each in batch.characters.all()]
    assert {len(each.life.taken) for each in state_of(again.match).characters} == {3}
