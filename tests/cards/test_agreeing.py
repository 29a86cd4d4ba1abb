"""Every page agrees with the table, after hand-overs, rewinds, pauses and changes in the lobby."""

import pytest

from cards.games.game import FIRST_RULES
from cards.games.negotiation.moves import CallOff
from cards.models import Match
from cards.services.live import rewinding, steering
from cards.services.live.showing import room_of, snapshot
from chargen.models.character import Character
from chargen.rules.refusal import Refusal
from chargen.services import seats
from tests.cast import Person
from tests.negotiating import Meeting
from tests.tables import Dealt, apprentice


@pytest.fixture
def table(ada, bo):
    return Dealt({ada: "2S 9H", bo: "3C 4D"})


@pytest.fixture
def cy(table, campaign):
    """A latecomer, with Cedar ready to join."""
    person = Person.joining(campaign, "Cy")
    apprentice(person, table.batch, "Cedar")
    return person


def rewind(table, gm, version=1):
    rewinding.rewind(table.match, gm.player, version, 10**6)


def test_a_latecomer_who_is_handed_a_seat_is_not_asked_to_take_one(table, gm, ada, cy):
    gm.does("hand-over", table.match.pk, seat="Ada", to=cy.player.id)
    page = cy.get("table", table.batch.id).text
    assert "Take a seat" not in page
    assert "Let a bot play for me" in page
    assert "already have a seat" in cy.is_refused("sit-down", table.batch.id)
    assert "Someone else has your seat" in ada.get("table", table.batch.id).text


@pytest.mark.parametrize("bot", [False, True])
def test_a_latecomer_whose_entry_is_rewound_has_no_seat_anywhere(table, gm, cy, bot):
    cy.does("sit-down", table.batch.id)
    if bot:
        cy.does("hand-over", table.match.pk, seat="Cy")
    rewind(table, gm)
    assert "Take a seat" in cy.get("table", table.batch.id).text
    assert not cy.get("table-call").text.strip()
    assert "Hand to <bdi>Cy" in gm.get("steer-dialog", table.batch.id).text
    cy.does("sit-down", table.batch.id)
    assert len(table.state.seats) == 3


def test_a_latecomer_gets_their_own_character_back_from_a_rewound_table(table, gm, ada, cy):
    cy.does("sit-down", table.batch.id)
    table.people.append(cy)
    table.announce_all()
    table.move(ada, "play", card="2S")
    table.move(gm, "finish")
    assert Character.objects.get(name="Cedar").owner == ada.player
    rewind(table, gm)
    owners = Character.objects.values_list("name", "owner__name", "at_table")
    assert list(owners) == [("Ash", "Ada", True), ("Birch", "Bo", True), ("Cedar", "Cy", False)]


def test_a_rewind_takes_an_occupation_with_its_profession_but_leaves_one_that_was_written(table, gm, ada, bo):
    table.announce_all()
    table.move(gm, "finish")
    ada.does("describe-character", table.characters[0].id, occupation="Thief")
    bo.does("describe-character", table.characters[1].id, occupation="Lamplighter")
    rewind(table, gm)
    assert list(Character.objects.values_list("occupation", flat=True)) == ["", "Lamplighter"]


def test_a_rewind_takes_the_kit_of_an_undone_life_but_leaves_gear_that_was_written(table, gm, ada, bo):
    table.announce_all("warrior")
    table.move(gm, "finish")
    bo.does("describe-character", table.characters[1].id, gear="A lamp")
    for person, character in zip((ada, bo), table.characters, strict=True):
        person.does("pack-kit", character.id)
    assert gm.campaign.belongings.exists()
    rewind(table, gm)
    assert not gm.campaign.belongings.exists() and not gm.campaign.purses.exists()
    assert list(Character.objects.values_list("gear", flat=True)) == ["", "A lamp"]


@pytest.mark.parametrize("where", ["the lobby", "the list of people"])
def test_a_bot_that_is_removed_before_the_deal_leaves_nothing_behind(gm, campaign, where):
    batch = campaign.batches.get()
    gm.does("add-bot", batch.id)
    character = batch.characters.get()
    if where == "the lobby":
        gm.does("remove-bot", batch.id, character=character.id)
    else:
        gm.does("remove-player", character.owner_id)
    assert not campaign.characters.exists()
    assert list(seats.present(campaign)) == [gm.player]


def test_the_lobby_lists_no_character_that_will_not_be_dealt_in(gm, ada, bo, campaign):
    batch = campaign.batches.get()
    ash, _ = apprentice(ada, batch, "Ash"), apprentice(bo, batch, "Birch")
    assert "not here" in gm.is_refused("remove-bot", batch.id, character=ash.id)
    gm.does("remove-player", ada.player.id)
    page = gm.get("table", batch.id).text
    assert ("Ash" in page, "Birch" in page) == (False, True)


def test_a_paused_table_that_is_finished_is_done_and_can_be_played_again(table, gm, ada):
    gm.does("pause", table.match.pk, paused="on")
    table.move(gm, "finish")
    assert "The cards are done." in ada.get("table", table.batch.id).context["panels"]["prompt"]
    assert "nothing to pause" in gm.is_refused("pause", table.match.pk, paused="on")
    rewind(table, gm)
    table.announce_all()
    assert table.state.phase == "meddle"


def test_a_paused_negotiation_that_is_called_off_is_over(gm, ada):
    meeting = Meeting(gm, ada.rolls())
    steering.pause(meeting.match, gm.player, paused=True)
    meeting.play(CallOff(gm="Greta"))
    assert not meeting.match.paused
    assert "called it off" in snapshot(meeting.match).panels["prompt"]


@pytest.fixture
def forced(table, gm, ada):
    """Plays Ada's heart on Birch, forcing a Profession with a skill to pick, and has Bo pick it."""

    def force_and_pick():
        template = next(each for each in room_of(table.match).catalogue.of_kind("profession") if each.choices)
        table.move(gm, "allow", character="Birch", template=template.id)
        table.announce_all()
        table.move(ada, "play", card="9H", character="Birch", template=template.id)
        table.move(table.people[1], "pick", picks=[each[0] for each in template.choices])

    return force_and_pick


def test_a_heart_can_be_taken_back_after_its_holder_has_picked(table, ada, forced):
    forced()
    assert "Take back" in ada.get("table", table.batch.id).context["panels"]["actions"]
    table.move(ada, "take-back", card="9H")
    table.pass_all()
    assert [step.template.name for step in table.characters[1].steps][2:] == ["Thief"]


def test_a_table_dealt_under_the_first_rules_keeps_them(table, ada, forced):
    Match.objects.update(rules_version=FIRST_RULES)
    forced()
    with pytest.raises(Refusal, match="Something has followed"):
        table.move(ada, "take-back", card="9H")
