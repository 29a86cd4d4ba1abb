"""The GM can always move things on, and mistakes mend."""

import pytest

from cards.services.live.rewinding import replay
from cards.services.live.showing import room_of
from chargen.models.character import Character, StoryLine
from chargen.rules.refusal import Refusal
from tests.cast import Person
from tests.tables import Dealt, apprentice


@pytest.fixture
def table(ada, bo):
    return Dealt({ada: "9H 2S 5C", bo: "KD 4S 6C"})


def stack(character):
    return [entry.template["name"] for entry in character.stack.all()][2:]


def rewind(gm, table, version):
    preview = gm.get("preview-rewind", table.match.pk, version)
    gm.does("rewind", table.match.pk, version=version, previewed=preview.context["match"].version)
    return preview.text


def test_the_gm_announces_picks_and_passes_for_a_silent_player_and_the_log_says_so(table, gm, ada):
    gm.does("nudge", table.match.pk, seat="Bo")
    table.move(ada, "announce", template="thief")
    table.move(gm, "announce", seat="Bo", template="thief")
    forced = next(each for each in room_of(table.match).catalogue.of_kind("profession") if each.choices)
    table.move(gm, "allow", character="Birch", template=forced.id)
    table.move(ada, "play", card="9H", character="Birch", template=forced.id)
    table.move(gm, "pick", seat="Bo", picks=[forced.choices[0][0]])
    table.move(gm, "pass", seat="Bo")
    table.move(ada, "pass")
    assert stack(table.characters[1]) == [forced.name]
    assert [line.split()[5] for line in table.log if "as GM for Bo" in line] == [
        "announces",
        "picks",
        "passes.",
    ]
    assert "Greta, as GM, nudges Bo." in table.log


def test_a_player_who_is_removed_holding_anothers_character_leaves_a_bot_and_loses_nothing(
    table, gm, ada, bo
):
    table.announce_all()
    table.move(ada, "play", card="2S")
    table.pass_all()
    gm.does("remove-player", bo.player.id)
    assert table.state.character("Ash").announced
    table.move(gm, "finish")
    assert list(Character.objects.values_list("name", "owner", "at_table")) == [
        ("Ash", None, False),
        ("Birch", ada.player.id, False),
    ]
    gm.does("give-character", table.characters[0].id, player=ada.player.id)
    assert ada.player.characters.count() == 2


def test_a_seat_goes_to_another_player_with_its_hand_but_nobody_gets_two(table, gm, ada, bo):
    cy = Person.joining(gm.campaign, "Cy")
    assert "two hands" in gm.is_refused("hand-over", table.match.pk, seat="Bo", to=ada.player.id)
    assert "Only the GM" in cy.is_refused("hand-over", table.match.pk, seat="Bo", to=cy.player.id)
    gm.does("hand-over", table.match.pk, seat="Bo", to=cy.player.id)
    assert table.hand(cy) == "KD 4S 6C"
    assert "KD" not in bo.get("table", table.batch.id).text.split("<main")[1]
    with pytest.raises(Refusal, match="no seat"):
        table.move(bo, "announce", template="thief")


def test_a_player_lends_their_seat_to_a_bot_and_takes_it_back(table, bo):
    bo.does("hand-over", table.match.pk, seat="Bo")
    assert table.state.character("Birch").announced
    bo.does("hand-over", table.match.pk, seat="Bo", to=bo.player.id)
    table.move(bo, "announce", template="warrior")
    assert table.state.character("Birch").announced == ("warrior",)


def test_a_pause_stops_players_and_bots_but_not_the_gm(table, gm, ada):
    gm.does("pause", table.match.pk, paused="on")
    gm.does("hand-over", table.match.pk, seat="Bo")
    with pytest.raises(Refusal, match="paused"):
        table.move(ada, "announce", template="thief")
    table.move(gm, "reorder", seats=["Bo", "Ada"])
    assert not table.state.character("Birch").announced
    gm.does("pause", table.match.pk)
    assert table.state.character("Birch").announced


def test_acts_on_the_door_and_on_people_show_in_the_log(table, gm, ada):
    gm.does("set-door")
    gm.does("change-invite")
    gm.does("set-gm", ada.player.id, is_gm="on")
    assert table.log[-3:] == [
        "Greta, as GM, closes the door to new players.",
        "Greta, as GM, changes the invite.",
        "Greta, as GM, makes Ada a GM too.",
    ]


def test_an_allowed_template_is_taken_logged_and_marked_on_the_sheet(table, gm, ada, bo):
    unmarked = ada.get("sheet", table.characters[0].id).text.count("GM")
    table.move(gm, "allow", character="Ash", template="burglar")
    table.move(ada, "announce", template="burglar")
    table.move(bo, "announce", template="thief")
    table.pass_all()
    assert "Greta, as GM, allows Burglar for Ash." in table.log
    assert [step.allowed for step in table.characters[0].steps] == [False, False, True]
    assert ada.get("sheet", table.characters[0].id).text.count("GM") > unmarked


def test_a_late_player_enters_between_rounds_and_goes_on_alone_afterwards(table, gm):
    table.announce_all()
    cy = Person.joining(gm.campaign, "Cy")
    assert "Apprenticeship" in cy.is_refused("sit-down", table.batch.id)
    cedar = apprentice(cy, table.batch, "Cedar")
    cy.does("sit-down", table.batch.id)
    assert len(table.state.seats) == 2
    table.pass_all()
    assert len(table.hand(cy).split()) == 3
    table.move(gm, "finish")
    cy.does("take-template", cedar.id, template="thief")
    assert stack(cedar) == ["Thief"]


def test_stories_follow_their_cards_and_can_be_rewritten_and_struck(table, gm, ada, bo):
    table.announce_all()
    table.move(ada, "play", card="5C", character="Birch", story="A slip.")
    table.move(ada, "take-back", card="5C")
    table.move(ada, "play", card="2S", story="The watch came.")
    table.move(bo, "play", card="KD", on="2S")
    table.pass_all()
    told = StoryLine.objects.filter(card="2S")
    assert (StoryLine.objects.count(), [line.cancelled for line in told]) == (4, [True, True])
    assert "Only Ada" in bo.is_refused("rewrite-story", told[0].id, text="Mine now.")
    ada.does("rewrite-story", told[0].id, text="The watch came twice.")
    assert "came twice" in bo.get("sheet", table.characters[1].id).text
    gm.does("strike-story", told[1].id, struck="on")
    assert (
        "came twice" not in bo.get("log", table.match.pk).text + bo.get("sheet", table.characters[0].id).text
    )


def test_a_rewind_undoes_stacks_and_stories_warns_of_draws_and_brings_the_same_cards_again(gm, ada, bo):
    table = Dealt({ada: "2S 3S", bo: "4S 5S"}, redraw="each-round", then="QH KH")
    table.announce_all()
    table.move(bo, "play", card="4S", story="First draft.")
    bo.does("rewrite-story", StoryLine.objects.first().id, text="Reworded.")
    before, version, old_turn = table.state, table.match.version, table.turn
    table.move(ada, "play", card="2S", story="Undone.")
    table.pass_all()
    assert table.hand(ada) == "3S QH"

    preview = rewind(gm, table, version)
    assert "undoes a draw" in preview and "two of spades" in preview and "queen" not in preview
    assert (table.state, stack(table.characters[0])) == (before, [])
    assert {line.text for line in StoryLine.objects.all()} == {"Reworded."}
    assert table.match.version > version and table.turn != old_turn
    table.move(ada, "play", card="3S")
    table.pass_all()
    assert table.hand(ada) == "2S QH"
    assert replay(table.match)[-1].state == table.state


def test_a_rewind_is_refused_when_more_was_played_after_its_preview(table, gm, ada):
    table.announce_all()
    previewed = table.match.events.last().version
    table.move(ada, "play", card="2S")
    assert "More has been played" in gm.is_refused("rewind", table.match.pk, version=1, previewed=previewed)


def test_rewinding_a_table_that_is_done_shuffles_the_unplayed_cards_afresh(table, gm, ada):
    dealt = table.state
    table.announce_all()
    table.move(gm, "finish")
    ada.does("take-template", table.characters[0].id, template="burglar")
    assert "dealt afresh" in rewind(gm, table, 1)
    assert table.state.stack != dealt.stack and table.state.seed != dealt.seed
    table.batch.refresh_from_db()
    assert (table.batch.stage, stack(table.characters[0])) == ("playing", [])
    assert all(character.at_table for character in Character.objects.all())


def test_only_those_who_hold_a_hand_are_called_to_the_table_and_only_while_it_plays(table, gm, ada, bo):
    gm.does("hand-over", table.match.pk, seat="Bo")
    assert ada.url("table", table.batch.id) in ada.get("table-call").text
    assert gm.get("table-call").text == bo.get("table-call").text == ""
    table.move(gm, "finish")
    assert ada.get("table-call").text == ""
