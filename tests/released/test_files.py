"""Each file that the release wrote opens whole, and gives what it gave there."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.services.table.dealing import deal
from chargen.services.catalogues import rules_of
from chargen.services.homebrew import spreadsheets
from tests.released.comparing import RESULTS, differences
from tests.released.seeing import game, go_back, plain, released, seen
from volant.commands.check import judge
from volant.transfer.campaigns import export_campaign, import_campaign

FILES = RESULTS["files"]
CAMPAIGNS = [name for name in FILES if name.startswith("campaign")]


def upload(name):
    return SimpleUploadedFile(name, released(name))


@pytest.mark.parametrize("name", [name for name in FILES if name not in CAMPAIGNS])
def test_check_says_what_it_said(name, tmp_path):
    (tmp_path / name).write_bytes(released(name))
    assert not differences(FILES[name], plain(judge(tmp_path / name)))


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_a_campaign_arrives_as_it_did_and_leaves_with_all_that_it_brought(name, db):
    campaign = import_campaign(released(name)).campaign
    assert not differences(FILES[name]["seen"], seen(campaign))
    assert not differences(FILES[name]["again"], json.loads(export_campaign(campaign, for_gm=True)))


def test_the_games_in_a_campaign_file_rewind_to_their_first_line(db):
    campaign = import_campaign(released("campaign.json")).campaign
    games = FILES["campaign.json"]["seen"]["games"]
    for match, then in zip(campaign.matches.order_by("game", "id"), games, strict=True):
        if len(then["replayed"]) > 1:
            go_back(match, 1)
            assert game(match)["replayed"][0] == then["replayed"][0] and not match.over


def test_a_table_that_left_undealt_in_a_campaign_or_alone_is_dealt_again(gm):
    gm.does("upload-table", file=upload("table-in-mid-game.json"))
    stacks = FILES["table-in-mid-game.json"]["stacks"]
    for campaign in (gm.campaign, import_campaign(released("campaign-in-mid-game.json")).campaign):
        batch = campaign.batches.get(name="The sailors")
        assert {each.name: list(each.life.taken) for each in batch.characters.all()} == stacks
    assert {name: taken for name, taken, *_ in game(deal(batch))["now"][3]} == stacks


@pytest.mark.parametrize("name", ["table.json", "table-with-a-refused-move.json"])
def test_a_finished_table_uploads_with_every_move_that_was_made(gm, name):
    gm.does("upload-table", file=upload(name))
    match = gm.campaign.matches.get()
    assert game(match)["replayed"] == RESULTS["ended"]["games"][1]["replayed"]
    assert not differences(
        json.loads(released("table.json")), gm.get("download-table", match.batch_id).json()
    )


@pytest.mark.parametrize("name", ["character.json", "character-of-the-table.json"])
def test_a_character_comes_into_a_new_campaign_and_leaves_as_it_came(gm, name):
    gm.does("upload-character", file=upload(name))
    then = json.loads(released(name))
    # Those are found by name in the campaign's nation, and this one has none.
    for root in ("home", "belief"):
        then.pop(root, None)
    assert not differences(then, gm.get("download-character", gm.campaign.characters.get().id).json())


@pytest.mark.parametrize("name", ["templates.csv", "templates.xlsx"])
def test_a_spreadsheet_brings_its_campaign_no_change(name, db):
    campaign = import_campaign(released("campaign.json")).campaign
    spreadsheets.upload(campaign, name, released(name))
    preview = spreadsheets.preview(campaign, rules_of(campaign))
    assert not (preview.faults or preview.unknown or preview.added or preview.changed or preview.absent)
    assert preview.unchanged == len(FILES[name]["templates"])
