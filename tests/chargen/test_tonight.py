"""Which home page each visitor gets, and when."""

from bs4 import BeautifulSoup

from chargen.services.association import notes, roster
from chargen.services.characters import begin_character
from tests.cast import Person
from tests.playing import gisten


def home(person, **query):
    return person.get("home", **query).templates[0].name


def navigation(person):
    page = BeautifulSoup(person.get("nation").text, "html.parser")
    return [link.text for link in page.select(".masthead nav a:not(.roomy)")]


EVENING, SHEET, SCREEN = "campaign/home.html", "tonight/sheet.html", "tonight/screen.html"


def test_the_evening_lasts_until_the_last_character_is_finished(gm, ada, bo):
    ash = gisten(ada)
    ada.does("roll-check", ash.id, skill="Sneak")
    assert [home(each) for each in (gm, ada, bo)] == [EVENING] * 3
    assert navigation(ada) == ["Home", "Nation", "Association", "Characters", "Print"]
    assert "HX-Refresh" not in ada.get("home", showing="evening")
    gisten(bo, "Birch")
    assert [home(each) for each in (gm, ada, bo)] == [SCREEN, SHEET, SHEET]
    assert navigation(ada)[0] == "Play" and len(navigation(ada)) <= 5
    assert all("HX-Refresh" in each.get("home", showing="evening") for each in (gm, ada))
    assert gm.url("printing") in gm.get("more").text and gm.url("evening") in gm.get("more").text


def test_a_straggler_need_not_be_waited_for(gm, ada, bo):
    gisten(ada)
    begin_character(bo.campaign, bo.player)
    gm.does("skip-step", step="characters", skipped="on")
    assert [home(each) for each in (gm, ada, bo)] == [SCREEN, SHEET, EVENING]


def test_a_latecomer_gets_the_steps_and_the_others_play_on(campaign, gm, ada):
    ada.does("roll-check", gisten(ada).id, skill="Sneak")
    gm.does("roll-bare", who="A guard", rank=1, attribute=8)
    late = Person.joining(campaign, "Cy")
    assert [home(each) for each in (gm, ada, late)] == [SCREEN, SHEET, EVENING]
    assert campaign.code in gm.get("evening").text
    gisten(late, "Cedar")
    assert home(late) == SHEET


def test_a_player_lands_on_the_character_that_rolled_last_and_an_open_page_keeps_its_own(campaign, ada):
    ash, birch = gisten(ada, "Ash"), gisten(ada, "Birch")
    ada.does("roll-check", birch.id, skill="Sneak")
    assert ada.get("home").context["character"] == birch
    kept = ada.get("home", showing=ash.id)
    assert kept.context["character"] == ash and "HX-Refresh" not in kept
    roster.update_member(campaign, ash.id, status="dead")
    assert "HX-Refresh" in ada.get("home", showing=ash.id)


def test_the_screen_has_the_party_at_a_glance_and_the_notes(gm, ada):
    ada.does("roll-check", gisten(ada).id, skill="Sneak", traits=["Quiet"])
    gm.does("add-note", text="The bittern did it.")
    page = BeautifulSoup(gm.get("home").text, "html.parser")
    assert page.select_one("#party .best span + span").text == "Sneak 6"
    assert "2 of 3 left" in [each["aria-label"] for each in page.select("#party .trait-points span")]
    assert "The bittern did it." in page.select_one("#notes").text


def test_a_bot_is_not_shown_as_away(campaign, gm, ada, bo):
    gisten(ada), gisten(bo, "Birch")
    campaign.players.filter(pk=bo.player.pk).update(is_bot=True)
    party = BeautifulSoup(gm.get("home").text, "html.parser").select_one("#party")
    assert [each["data-presence"] for each in party.select(".presence")] == [str(ada.player.id)]
    assert party.select_one(".tag").text == "bot"


def test_last_nights_roll_leaves_the_tray_and_the_story_follows_a_player_to_their_sheet(gm, ada, bo):
    ash, _ = gisten(ada), gisten(bo, "Birch")
    ada.does("roll-check", ash.id, skill="Sneak")
    ada.does("write-passage", 1, text="We hid the bittern.")
    assert len(ada.get("home").context["foremost"]) == 1
    gm.does("start-night", after=1)
    assert ada.get("home").context["foremost"] == []
    assert ["We hid the bittern." in each.get("play", ash.id).text for each in (ada, bo)] == [True, False]


def test_a_stranger_is_offered_only_while_in_the_scene(campaign, gm, ada):
    gisten(ada)
    gm.does("roll-cast", kind="person", in_scene="on")
    stranger = campaign.characters.get(npc=True)
    pages = ("negotiations", "odds-chart")
    assert all(stranger in gm.get(each).context["characters"] for each in pages)
    gm.does("end-scene")
    assert not any(stranger in gm.get(each).context["characters"] for each in pages)
    assert gm.get("odds-chart", character=stranger.id).context["character"] == stranger
    assert ada.get("odds-chart", character=stranger.id).context["character"] != stranger


def test_a_search_leads_to_the_page_of_an_old_note(campaign, gm):
    for text in ("The bittern did it.", *["Birdseed."] * notes.NOTES_A_PAGE):
        notes.add_note(campaign, text)
    assert "bittern" not in gm.get("gm-notes").text
    found = BeautifulSoup(gm.get("search", q="bittern").text, "html.parser").select_one(".found a")
    assert "The bittern did it." in gm.client.get(found["href"]).text
