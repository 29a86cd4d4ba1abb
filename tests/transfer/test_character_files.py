from urllib.parse import unquote

import msgspec
import pytest

from chargen.formats.character import judge
from chargen.models.homebrew import KeptRules
from chargen.rules.catalogue import Catalogue, Skill
from chargen.rules.life import Step
from chargen.services.characters import begin_character, write_steps
from chargen.services.sheets import leaf_of
from tests.cast import AWKWARD_NAMES, case
from tests.lives import KITE_FIGHTER, gisten, play_on
from tests.transfer.files import census, upload


def carried(giver, character, taker):
    file = giver.get("download-character", character.id)
    taker.does("upload-character", file=upload(file.content))
    arrived = taker.campaign.characters.latest("id")
    assert taker.get("download-character", arrived.id).json() == file.json()
    return arrived


def test_the_worked_example_uploads_and_its_download_gives_the_designers_result(ada):
    ada.does("upload-character", file=upload(case("gisten")))
    character = ada.player.characters.get()
    assert character.is_finished
    result = judge(ada.get("download-character", character.id).json())
    assert result == {"name": "Gisten Koury", **case("gisten.expected")}


def test_homebrew_an_override_and_stories_reach_another_campaign_whole(ada, bo, otto):
    character = gisten(ada, gear="Rope\nLamp", notes="Owes Bo a bird", played_to=5)
    burglar_advanced = character.steps[4].template
    write_steps(character, [Step(burglar_advanced, allowed=True), Step(KITE_FIGHTER)], start=3)
    kites = Catalogue(skills=(Skill("Kites", "COOR"),))
    KeptRules.objects.create(character=character, entries=msgspec.to_builtins(kites))
    play_on(character, bo, "romance", "A laugh across a quay", template="Thief", cancelled=True)

    assert judge(ada.get("download-character", character.id).json())["skills"]["Kites"] == 3
    arrived = carried(ada, character, otto)
    before, after = leaf_of(ada.campaign, character.id).sheet, leaf_of(otto.campaign, arrived.id).sheet
    assert (after.skills, after.choices.steps) == (before.skills, before.choices.steps)
    assert [word for word, _ in arrived.traits] == ["Quiet", "Impulsive", "Cocky", "Impish"]
    page = otto.get("sheet", arrived.id).text
    assert all(words in page for words in ("allowed by the GM", "A laugh across a quay", "Owes Bo a bird"))


def test_every_character_of_the_demo_keeps_all_that_is_its_own(greta):
    keys = set()
    for character in list(greta.campaign.characters.all()):
        keys |= set(greta.get("download-character", carried(greta, character, greta).id).json())
    assert keys >= {"potions", "satchels", "action_decks", "miracles", "home", "belief", "stories"}


def test_an_unfinished_character_travels_as_it_is(campaign, ada, otto):
    half = gisten(ada, traits=[["Quiet", 2]], maneuvers=[], stack_closed=False)
    for character in (half, begin_character(campaign, ada.player)):
        assert not carried(ada, character, otto).is_finished


def test_struck_text_is_only_in_the_gms_files(gm, ada):
    character = gisten(ada)
    play_on(character, ada, "block", "Too near the bone", struck=True)
    for route in (("download-character", character.id), ("download-campaign",)):
        assert "Too near the bone" in gm.get(*route).text
        assert "Too near the bone" not in ada.get(*route).text


def test_only_the_gm_chooses_who_plays_an_upload(campaign, gm, ada, bo):
    for person, owner in ((gm, bo.player.id), (gm, 0), (ada, bo.player.id)):
        person.does("upload-character", file=upload(case("gisten")), owner=owner)
    arrivals = [(each.owner, each.npc) for each in campaign.characters.all()]
    assert arrivals == [(bo.player, False), (None, True), (ada.player, False)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"age": 21}, "costs 5 points"),
        ({"traits": {"Quiet": 4, "Shy": 4, "Sly": 4}}, "add up to 12"),
        ({"name": "W" * 61}, "at most 60 characters"),
        ({"name": " "}, "no name"),
        ({"notes": "\0"}, "null"),
        ({"draft": {}, "aging": {"INT": 1}}, "INT"),
        ({"draft": {}, "attributes": {}}, "STR has no score"),
        ({"stories": [{"position": 2, "kind": "block", "card": "9H", "played_by": "Bo"}]}, "not 9H"),
        ({"glossary": {"skills": [{"name": "Sneak", "attribute": "LUCK"}]}}, "must be governed"),
        ({"format": "volant-region"}, "should be volant-character"),
    ],
)
def test_a_bad_character_is_refused_with_its_cause_and_changes_nothing(ada, change, cause):
    before = census()
    assert cause in ada.is_refused("upload-character", file=upload(case("gisten") | change))
    assert census() == before


def test_awkward_names_are_intact_in_files_and_their_names(ada):
    for name in AWKWARD_NAMES:
        file = ada.get("download-character", gisten(ada, name=name).id)
        assert f"{name}.character.json" in unquote(file["Content-Disposition"])
        assert file.json()["name"] == name
    file = ada.get("download-character", gisten(ada, name='../"up"\r\n').id)
    assert file["Content-Disposition"] == r'attachment; filename="..-\"up\"--.character.json"'
