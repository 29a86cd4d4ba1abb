import json
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from chargen.models.cast import Dossier
from chargen.models.character import Character
from chargen.models.journal import Happening
from chargen.rules.refusal import Refusal
from chargen.services.cast.reading import crossed, regions_of
from chargen.services.cast.rolling import add_to_cast
from chargen.services.characters import roll_character
from chargen.services.play.nights import at_hand
from chargen.services.setting import setting_of
from volant.transfer.campaigns import export_campaign, import_campaign


def rolled(gm, kind, **form):
    gm.does("roll-cast", kind=kind, **form)
    return gm.campaign.dossiers.last()


@pytest.mark.parametrize("kind", ["person", "faction", "place"])
def test_one_tap_rolls_one_whole_and_hidden_even_before_there_is_a_nation(gm, ada, kind):
    entry = rolled(gm, kind)
    assert all(
        [str(entry), entry.what, entry.known, entry.goals, entry.personality, entry.resources, entry.notes]
    )
    assert entry.shown == "hidden" and bool(entry.plan) == (kind == "faction")
    assert ada.get("dossier", entry.id).status_code == 404
    gm.does("set-veil", entry.id, veil="face")
    assert str(entry) in ada.get("cast", kind=kind).text and str(entry) in Happening.objects.get().text
    gm.does("set-veil", entry.id, veil="hidden")
    assert not Happening.objects.exists()


def test_one_rolled_on_the_roster_is_hidden_and_prepared_too(gm, campaign):
    gm.does("roll-npc", age=30)
    entry = campaign.dossiers.get()
    assert entry.shown == "hidden" and entry.goals and not entry.outsider


def test_the_people_of_a_region_have_names_of_one_culture_and_lines_of_their_own(gm, campaign):
    gm.does("roll-nation")
    region, rng = regions_of(campaign)[0], Random(1)
    people = [add_to_cast(campaign, rng, "person", region=region) for _ in range(10)]
    names = [str(each).split() for each in people]
    assert any(
        all(given in each.given and family in each.family for given, family in names)
        for each in setting_of(campaign).cultures
    )
    assert all(each.character.is_finished and each.character.home.region == region for each in people)
    assert len({*map(str, people)}) == len({each.resources for each in people}) == 10


def test_a_faction_has_a_standing_and_a_clock_that_stop_at_their_ends(gm, ada, campaign):
    faction = rolled(gm, "faction")
    gm.does("shift-standing", faction.id, by="−3")
    assert "no further" in gm.is_refused("shift-standing", faction.id, by=-1)
    gm.does("tick-clock", faction.id, by=5)
    gm.does("write-dossier", faction.id, clock_size=4)
    assert "no further" in gm.is_refused("tick-clock", faction.id, by=1)
    assert crossed(campaign).get().is_due
    for veil, is_seen in ("face", False), ("shown", True):
        gm.does("set-veil", faction.id, veil=veil)
        assert ("At war" in ada.get("dossier", faction.id).text) == is_seen
        assert ("At war" in ada.get("association").text) == is_seen
        assert ada.get("download-campaign").json()["cast"][0]["standing"] == -3 * is_seen
    assert gm.post("tick-clock", rolled(gm, "place").id, by=1).status_code == 404


def test_the_gm_writes_and_rolls_again_and_bad_input_changes_nothing(gm, campaign):
    gm.does("add-to-cast", kind="person", name="Old  Mog", calling="thief")
    mog = campaign.dossiers.get()
    assert (str(mog), mog.goals) == ("Old Mog", "")
    gm.does("write-dossier", mog.id, name="Young Mog", sort="Heir", goals="Soup.")
    assert "cannot be empty" in gm.is_refused("write-dossier", mog.id, name=" ")
    assert "1000 characters at most" in gm.is_refused("write-dossier", mog.id, goals="x" * 1001)
    assert "no table" in gm.is_refused("roll-dossier", mog.id, field="plan")
    assert "on offer" in gm.is_refused("set-veil", mog.id, veil="half")
    gm.does("roll-dossier", mog.id, field="resources")
    mog = campaign.dossiers.get()
    assert (mog.character.name, mog.what, mog.goals) == ("Young Mog", "Heir", "Soup.") and mog.resources
    gm.does("fill-dossier", mog.id)
    filled = campaign.dossiers.get()
    assert (filled.goals, filled.resources) == ("Soup.", mog.resources) and filled.personality
    gm.does("delete-dossier", mog.id)
    assert not campaign.characters.exists()


def test_one_who_is_given_to_a_player_is_shown_and_leaves_the_cast_with_the_gms_notes_unread(gm, ada):
    entry = rolled(gm, "person")
    gm.does("give-character", entry.character_id, player=ada.player.id)
    assert ada.get("sheet", entry.character_id).status_code == 200
    assert gm.get("dossier", entry.id).status_code == 404
    assert entry.goals not in json.dumps(ada.get("download-campaign").json(), ensure_ascii=False)


def test_a_file_from_before_the_cast_shows_its_npcs_and_a_bad_one_is_refused(gm, campaign):
    roll_character(campaign, Random(1))
    rolled(gm, "faction")
    file = json.loads(export_campaign(campaign, for_gm=True))
    cast = file.pop("cast")
    del file["characters"][0]["veil"]
    assert import_campaign(json.dumps(file).encode()).campaign.dossiers.get().shown == "shown"
    for fault in ({"clock": 7}, {"standing": 9}, {"name": " "}, {"character": 1}, {"veil": "ajar"}):
        with pytest.raises(Refusal, match=r"cast\[0\]"):
            import_campaign(json.dumps(file | {"cast": [cast[1] | fault]}).encode())


def test_pages_and_pickers_do_no_more_for_a_cast_of_hundreds(gm, ada, campaign):
    ada.rolls()
    first = rolled(gm, "person", in_scene="on").character

    def work():
        with CaptureQueriesContext(connection) as queries:
            sizes = [len(gm.get(page).content) for page in ("cast", "home", "roster", "dice")]
        return len(queries), sum(sizes)

    def crowd(size):
        fields = Character.objects.filter(pk=first.pk).values().get() | {"id": None}
        people = Character.objects.bulk_create(Character(**fields) for _ in range(size))
        Dossier.objects.bulk_create(
            Dossier(campaign=campaign, kind="person", character=each, outsider=True) for each in people
        )

    crowd(30)
    queries, size = work()
    crowd(300)
    more_queries, greater_size = work()
    assert more_queries <= queries and greater_size < size * 1.02
    assert first in at_hand(gm.player)
