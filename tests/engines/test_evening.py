"""One player's short evening, in each engine. The rest of the table is played through the services."""

from unittest import mock

from django.urls import reverse

from cards.services.live.moving import Envelope, make_move
from cards.services.live.showing import state_of, turn_of
from cards.services.table import dealing
from chargen.services.batches import change_batch
from tests.engines.visitor import FIELDS
from tests.servers import eventually
from tests.tables import apprentice, stacked

NAME = "Kaźmierz O’Neil"
STORY = "What happened.*"


def join(cy, campaign):
    cy.open(reverse("join", args=[campaign.invite]))
    cy.write("Your name", "Cy")
    cy.tap("Join")
    cy.connected()


def build(cy, campaign):
    cy.tap("Characters")
    cy.tap("Make my character")
    cy.write("Name", NAME[:8])
    # Nothing is pressed, and the focus stays: the form saves itself, and the typing goes on.
    character = eventually(campaign.characters.filter(name=NAME[:8]).first)
    cy.see(NAME[:8], within="h1, h2")
    cy.browser.switch_to.active_element.send_keys(NAME[8:])
    cy.tap("Next.*")
    for score in ("STR 8", "COOR 9", "AGY 10", "END 7", "INT 6"):
        cy.tap(score)
    cy.tap("Next.*")
    for kind in ("Background", "Apprenticeship"):
        cy.find("h2", kind)
        cy.tap("Take .*")
    cy.tap("To the table")
    character.refresh_from_db()
    assert (character.name, character.attributes["AGY"], character.stack.count()) == (NAME, 10, 2)
    return character


def move(match, person, do, **fields):
    match.refresh_from_db()
    envelope = Envelope(f"{do}-{match.version}", turn_of(match, state_of(match)), {"do": do, **fields})
    make_move(match.pk, person.player.id, envelope, is_gm=person.player.is_gm)


def announce_and_block(cy, match, bo):
    move(match, bo, "announce", template="thief")
    cy.tap("Choose a Profession")
    cy.tap("Surprise me")
    cy.find("button", "Pass")
    cy.tap("two of clubs.*")
    cy.tap("Block Birch")
    cy.write(STORY, "Mother forbade it.")
    assert "Mother forbade it." in cy.find(FIELDS, STORY).get_property("value")


def lose_the_server(cy, network, meanwhile):
    network.go_away()
    cy.see("You are offline")
    meanwhile()
    eventually(lambda: len(network.refused) >= 4)
    # After failed handshakes Firefox would hold the next one back, for up to a minute.
    assert not [path for path in network.refused if path.startswith("/ws/")]
    network.away = False
    cy.connected()


def finish_the_round(cy, match, bo):
    cy.see("three of spades")
    assert "Mother forbade it." in cy.find(FIELDS, STORY).get_property("value")
    cy.tap("Play the card")
    cy.see("three of spades.*two of clubs.*Mother forbade it")
    move(match, bo, "play", card="KD", on="2C")
    cy.see("king of diamonds")
    move(match, bo, "pass")
    cy.tap("Pass")
    cy.find("h2", "Round 2")


def roll_a_check(cy, campaign, character):
    cy.tap("Go on building")
    cy.tap("Surprise me with all the rest")
    cy.see("is finished")
    cy.open(reverse("play", args=[campaign.id, character.id]))
    cy.tap(".*\\d%")
    cy.see("each under", within="[role=status]")
    cy.tap("Roll")
    cy.find("[role=img]", "d20.*")
    assert campaign.rolls.count() == 1


def test_a_player_joins_builds_plays_through_a_dropped_connection_and_rolls(visitor, network, gm, bo):
    campaign = gm.campaign
    batch = campaign.batches.get()
    change_batch(batch, hand_size=3)
    birch = apprentice(bo, batch, "Birch")
    join(visitor, campaign)
    character = build(visitor, campaign)

    visitor.connected()
    with mock.patch.object(dealing, "shuffled", return_value=stacked(["KD 7C 3S", "9H 2C 4D"])):
        match = dealing.deal(batch)
    announce_and_block(visitor, match, bo)
    lose_the_server(visitor, network, lambda: move(match, bo, "play", card="3S"))
    finish_the_round(visitor, match, bo)
    assert character.stack.count() == 3
    move(match, gm, "finish")
    # The spade has passed him Bo's character.
    roll_a_check(visitor, campaign, birch)
