import json
from random import Random

import pytest

from chargen.models.ties import Tie
from chargen.services import tables
from chargen.services.characters import roll_character
from chargen.services.prose import write_prose
from chargen.services.ties.hooks import party_of
from chargen.services.ties.people import bystanders
from chargen.services.ties.reading import Company
from tests.cast import Person
from volant.transfer.campaigns import export_campaign, import_campaign
from volant.transfer.characters import import_character


@pytest.fixture
def pair(ada, bo):
    return ada.rolls(1, age=45), bo.rolls(2, age=45)


def offer(campaign):
    return Company(campaign).ties[0]


def on_sheet(person, character):
    return [each["text"] for each in person.get("download-character", character.id).json().get("ties", [])]


def test_a_tie_stands_on_both_sheets_once_both_players_accept(pair, ada, bo, campaign):
    tie = offer(campaign)
    assert "1 tie with the others" in bo.get("characters").text
    ada.does("accept-tie", key=tie.key, seen=tie.stamp)
    assert on_sheet(ada, pair[0]) == [] and "Waiting for" in ada.get("ties").text
    bo.does("accept-tie", key=tie.key, seen=tie.stamp)
    assert on_sheet(ada, pair[0]) == on_sheet(ada, pair[1]) == [tie.proposal]
    assert tie.proposal in ada.get("sheet", pair[1].id).text
    assert "with the others" not in bo.get("characters").text
    assert ada.get("print-party").text.count(tie.proposal) >= 3


def test_new_words_need_the_other_players_yes_and_the_old_stand_meanwhile(pair, gm, ada, bo, campaign):
    tie = offer(campaign)
    gm.does("accept-tie", key=tie.key)
    ada.does("rewrite-tie", key=tie.key, bond="love", text="They are married.")
    assert on_sheet(bo, pair[1]) == [tie.proposal]
    assert "reworded" in bo.is_refused("accept-tie", key=tie.key, seen=tie.stamp)
    bo.does("decline-tie", key=tie.key)
    assert (offer(campaign).text, offer(campaign).proposal) == (tie.proposal, "")
    bo.does("rewrite-tie", key=tie.key, bond="kin", text="They are cousins.")
    ada.does("accept-tie", key=tie.key)
    assert on_sheet(bo, pair[1]) == ["They are cousins."]


def test_one_no_is_enough_and_another_never_repeats(pair, ada, bo, campaign):
    tie = offer(campaign)
    ada.does("accept-tie", key=tie.key)
    bo.does("decline-tie", key=tie.key)
    assert offer(campaign).declined and "web-paper" in ada.get("print-party").text
    assert tie.proposal not in ada.get("print-party").text
    seen = [tie.proposal]
    for _ in range(8):
        bo.does("another-tie", key=tie.key)
        seen.append(offer(campaign).proposal)
    assert len(set(seen)) == 9
    bo.does("accept-tie", key=tie.key)
    assert on_sheet(ada, pair[0]) == []


def test_a_stranger_and_a_third_party_get_a_sentence_and_change_nothing(pair, gm, ada, outsider, campaign):
    elsewhere = type(campaign).objects.exclude(pk=campaign.pk).get()
    gm.does("roll-cast", kind="person")
    words, mine = {"bond": "debt", "text": "Money."}, pair[0].id
    for stranger in (roll_character(elsewhere, Random(1)).id, campaign.characters.last().id, 10**9):
        assert "stranger" in ada.is_refused("write-tie", one=mine, other=stranger, **words)
    assert "two different" in ada.is_refused("write-tie", one=mine, other=mine, **words)
    assert "not your character" in ada.is_refused("write-tie", one=pair[1].id, other=mine, **words)
    assert "cannot be empty" in ada.is_refused("write-tie", one=mine, other=pair[1].id, bond="debt", text=" ")
    third = Person.joining(campaign, "Cy")
    for route in ("accept-tie", "decline-tie", "another-tie", "rewrite-tie"):
        assert "Only the players" in third.is_refused(route, key=offer(campaign).key, **words)
    assert not Tie.objects.exists()


def test_a_rewind_takes_a_tie_that_rested_on_a_card_but_not_a_players_own_words(pair, gm, ada, campaign):
    batch = campaign.batches.create(name="Sailors")
    Tie.objects.create(campaign=campaign, one=pair[0], other=pair[1], text="Of a card.", beat=4)
    ada.does("write-tie", one=pair[0].id, other=pair[1].id, bond="past", text="Mine.")
    with tables.replaying(batch.id, [each.id for each in pair]):
        pass
    assert [str(each) for each in Tie.objects.all()] == ["Mine."]


def test_two_characters_that_move_by_their_files_find_each_other_again(pair, gm, ada, outsider, campaign):
    tie = offer(campaign)
    gm.does("accept-tie", key=tie.key)
    elsewhere = type(campaign).objects.exclude(pk=campaign.pk).get()
    files = [ada.get("download-character", each.id).content for each in pair]
    first = import_character(elsewhere, files[0], elsewhere.players.get())
    assert (elsewhere.ties.get().absent, elsewhere.ties.get().text) == (pair[1].name, tie.proposal)
    second = import_character(elsewhere, files[1], elsewhere.players.get())
    assert elsewhere.ties.get().ends == [first, second]


def test_the_people_of_the_prose_are_found_and_stay_while_its_player_names_them(pair, ada, campaign):
    def people():
        return [each.name for each in bystanders(campaign, party_of(Company(campaign))[:1])]

    kept, dropped, *_ = people()
    assert ada.url("sheet", pair[0].id) in ada.get("search", q=dropped).text
    write_prose(ada.player, pair[0].id, f"There was only ever {kept}.")
    assert people() == [kept]
    assert "From a life" not in ada.get("search", q=dropped).text


def test_one_tap_makes_a_hidden_whole_character_of_someone_in_a_life(pair, gm, ada, campaign):
    person = bystanders(campaign, party_of(Company(campaign)))[0]
    assert person.name in gm.get("hooks").text and person.name in ada.get("cast-of-lives").text
    for _ in range(2):
        gm.does("embody", person=person.key)
    npc = campaign.characters.get(npc=True)
    assert (npc.name, npc.pronouns, npc.veil) == (person.name, person.pronouns, "hidden")
    assert npc.is_finished and npc.dossier.goals and person.appearances[0].text in npc.dossier.notes
    sheet = gm.url("sheet", npc.id)
    assert sheet in gm.get("hooks").text
    assert not any(sheet in ada.get(page).text for page in ("ties", "cast-of-lives"))
    assert "no longer" in gm.is_refused("embody", person="p999")

    file = export_campaign(campaign, for_gm=True)
    copy = import_campaign(file)
    assert bystanders(copy.campaign, party_of(Company(copy.campaign)), viewer=copy)[0].npc
    assert "embodiments" not in json.loads(export_campaign(campaign, for_gm=False))
