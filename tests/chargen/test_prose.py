import html
import json
from random import Random

import pytest
from bs4 import BeautifulSoup

from chargen.models.character import Character, StoryLine
from chargen.models.lives import StoryPerson, WorldEvent
from chargen.rules.pronouns import USUAL
from chargen.rules.refusal import Refusal
from chargen.services.characters import begin_character, roll_character
from chargen.services.prose import CIRCLE, biographies, biography_of
from chargen.services.setting import current_setting
from volant.transfer.campaigns import export_campaign, import_campaign
from volant.transfer.characters import import_character

MINE = "She was born.\nIt <b>rained</b>.\n\nThen {name} left."


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def prose_on(response):
    return [each.get_text() for each in soup(response).select(".prose > p")]


def again(character):
    return Character.objects.get(pk=character.pk)


def test_the_same_life_is_told_on_the_sheet_in_the_book_and_in_markdown(ada, bo):
    party = [ada.rolls(1), bo.rolls(1)]
    lives = [list(biography_of(each).paragraphs) for each in party]
    assert len(lives[1]) >= 3
    assert prose_on(ada.get("print-book")) == prose_on(bo.get("print-party")) == lives[0] + lives[1]
    sheet = ada.get("sheet", party[1].id)
    assert prose_on(sheet) == lives[1]
    assert "\n\n".join(lives[1]) in soup(sheet).select_one("#markdown").get_text()


def test_a_life_is_told_alike_alone_and_among_more_than_a_circle(campaign):
    ids = [roll_character(campaign, Random(seed)).id for seed in range(CIRCLE + 2)]
    together = biographies(campaign, ids)
    assert all(biographies(campaign, [id]) == {id: together[id]} for id in ids[CIRCLE - 2 :])


def test_a_cards_line_stands_once_on_a_printed_sheet_and_a_struck_one_nowhere(gm, ada):
    character = ada.rolls()
    foe = StoryPerson.objects.create(campaign=gm.campaign, name="Odo Grimm", role="enemy")
    event = WorldEvent.objects.create(campaign=gm.campaign, name="the Salt Blockade")
    card = {"character": character, "position": 2, "kind": "upheaval", "card": "9S", "played_by": "Bo"}
    line = StoryLine.objects.create(**card, text="Odo Grimm took the boat.", person=foe, event=event)
    page = ada.get("print-party")
    assert page.text.count("Odo Grimm took the boat.") == 1 and "Odo" in prose_on(page)[-1]
    assert "The Salt Blockade" in soup(page).select_one(".life").get_text()
    ada.does("write-prose", character.id, prose=MINE)
    assert "Odo Grimm took the boat." in soup(ada.get("print-party")).select_one(".life").get_text()
    ada.does("compose-prose", character.id)
    gm.does("strike-story", line.id, struck="on")
    assert "Odo" not in ada.get("sheet", character.id).text


def test_a_players_words_outlast_changes_of_which_they_are_told(ada, bo):
    character = ada.rolls()
    ada.does("write-prose", character.id, prose=MINE)
    assert html.escape("It <b>rained</b>.") in bo.get("sheet", character.id).text
    ada.does("describe-character", character.id, gear="A rope")
    assert "has changed since" not in ada.get("sheet", character.id).text

    ada.does("set-age", character.id, age=33)
    assert again(character).prose == MINE
    assert "has changed since" in ada.get("sheet", character.id).text
    assert "has changed since" not in bo.get("sheet", character.id).text
    ada.does("stand-by-prose", character.id)
    assert "has changed since" not in ada.get("sheet", character.id).text


def test_composed_prose_that_is_saved_untouched_goes_on_following_the_life(ada):
    character = ada.rolls()
    ada.does("write-prose", character.id, prose=biography_of(character).text.replace("\n", "\r\n"))
    ada.does("rename-character", character.id, name="Zebedee Quoin")
    assert "Zebedee Quoin" in biography_of(character).text


@pytest.mark.parametrize(("typed", "cause"), [(" \n", "cannot be empty"), ("x" * 10_001, "10000 characters")])
def test_a_life_that_cannot_be_kept_is_refused_and_the_old_one_stays(ada, typed, cause):
    character = ada.rolls()
    ada.does("write-prose", character.id, prose=MINE)
    assert cause in ada.is_refused("write-prose", character.id, prose=typed).replace("10,000", "10000")
    assert again(character).prose == MINE


def test_lives_travel_in_files_composed_or_written(gm, ada, outsider):
    party = [ada.rolls(1), ada.rolls(2)]
    ada.does("write-prose", party[1].id, prose=MINE)
    lives = [biography_of(each) for each in party]
    copy = import_campaign(export_campaign(gm.campaign, for_gm=False))
    assert [biography_of(each) for each in copy.campaign.characters.all()] == lives
    copy.campaign.characters.all().delete()
    files = [ada.get("download-character", each.id).content for each in party]
    assert [biography_of(import_character(copy.campaign, file, copy)) for file in files] == lives


def test_pronouns_are_a_tap_or_ones_own_and_bad_ones_change_nothing(ada):
    character = begin_character(ada.campaign, ada.player)
    page = soup(ada.get("build", character.id))
    assert [each["value"] for each in page.select("button[name=pronouns]")] == list(USUAL)
    ada.does("describe-character", character.id, pronouns="xe/xem")
    assert "three to five forms" in ada.is_refused("describe-character", character.id, pronouns="ve/ver")
    assert again(character).someone.pronouns.their == "xyr"


def test_pronouns_are_still_a_tap_while_waiting_for_the_cards(ada):
    character = begin_character(ada.campaign, ada.player, ada.campaign.batches.first())
    ada.does("surprise-me", character.id, step="everything")
    page = soup(ada.get("build", character.id))
    assert "Ready for the cards" in page.get_text()
    assert [each["value"] for each in page.select("button[name=pronouns]")] == list(USUAL)


def test_surprise_me_gives_pronouns_and_looks_and_keeps_those_that_were_chosen(ada):
    blank, chosen = (begin_character(ada.campaign, ada.player) for _ in range(2))
    ada.does("describe-character", chosen.id, pronouns="she/her", looks="Green")
    for each in (blank, chosen):
        ada.does("surprise-me", each.id, step="everything")
    assert again(blank).pronouns in USUAL and ", with " in again(blank).looks
    assert (again(chosen).pronouns, again(chosen).looks) == ("she/her", "Green")
    for _ in range(15):
        ada.does("surprise-me", chosen.id, step="name")
        assert again(chosen).name.split()[0] not in current_setting().lives.named["he"]


def test_a_rolled_party_has_pronouns_that_suit_its_names_and_no_two_look_alike(campaign):
    party = [roll_character(campaign, Random(seed)) for seed in range(8)]
    named = current_setting().lives.named
    assert len({each.looks for each in party}) == 8
    for each in party:
        assert all(each.pronouns.startswith(they) for they in named if each.name.split()[0] in named[they])


def test_a_file_with_pronouns_that_cannot_be_read_is_refused(ada):
    document = json.loads(ada.get("download-character", ada.rolls().id).content) | {"pronouns": "ve/ver"}
    with pytest.raises(Refusal, match="three to five forms"):
        import_character(ada.campaign, json.dumps(document).encode(), None)
