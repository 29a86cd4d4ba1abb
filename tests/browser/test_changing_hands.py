"""Pages that are already open when a seat, a side or a name changes."""

from playwright.sync_api import expect

from cards.services.live import rewinding, steering
from chargen.services.building.touches import rename
from chargen.services.building.troupe import give_character
from chargen.views.links import private_path
from tests.browser.at_table import button, connected, log, play
from tests.browser.looking import assert_accessible
from tests.cast import Person
from tests.negotiating import DEMANDS, Meeting
from tests.tables import Dealt, apprentice


def test_a_gm_opens_a_players_link_and_switches_back(visit, gm, ada):
    page = visit(gm, "home", phone=True)
    page.goto(private_path(ada.player))
    button(page, "Continue").click()
    expect(page.get_by_role("link", name="Stay as Greta")).to_be_visible()
    assert_accessible(page)
    button(page, "Switch to Ada").click()
    expect(page.get_by_text("You are here as Ada")).to_be_visible()
    button(page, "Switch to Greta, GM").click()
    button(page, "Forget Ada", exact=False).click()
    button(page, "Forget it here").click()
    expect(page.get_by_text("as Greta, GM")).to_be_visible()
    expect(button(page, "Switch to", exact=False)).to_have_count(0)


def test_a_sides_desk_moves_to_whoever_is_given_its_character(visit, gm, ada, bo):
    hero = ada.rolls()
    meeting = Meeting(gm, hero, written=DEMANDS[:1])
    old, new = (visit(each, "negotiation", meeting.id) for each in (ada, bo))
    give_character(ada.player, hero.id, bo.player.id)
    expect(button(new, "Change the demands")).to_be_visible()
    expect(new.get_by_text("Ada has given you")).to_be_visible()
    expect(button(old, "Change the demands")).to_have_count(0)
    expect(old.get_by_text("A berth")).to_have_count(0)
    button(connected(new), "Got it").click()
    expect(new.get_by_text("Ada has given you")).to_have_count(0)


def test_an_open_table_follows_a_rewind_a_rename_and_a_seat_that_is_handed_on(visit, gm, ada, bo):
    table, cy = Dealt({ada: "2C", bo: "3C"}), Person.joining(gm.campaign, "Cy")
    apprentice(cy, table.batch, "Cedar")
    table.move(gm, "finish")
    old, new = (visit(each, "table", table.batch.id) for each in (ada, cy))
    rewinding.rewind(table.match, gm.player, 1, 10**6)
    expect(button(old, "Shield Ash from hearts")).to_be_visible()
    expect(button(new, "Take a seat")).to_be_visible()

    rename(ada.player, table.characters[0].id, "Alder")
    button(old, "Choose a Profession").click()
    expect(old.get_by_role("dialog")).to_contain_text("What next for Alder?")
    steering.hand_over(table.match, gm.player, "Ada", cy.player)
    expect(old.get_by_role("dialog")).to_be_hidden()
    expect(old.get_by_text("Someone else has your seat")).to_be_visible()
    expect(button(new, "Take a seat")).to_have_count(0)
    expect(new.locator("#prompt")).to_have_text("Announce a Profession for Alder.")


def test_a_card_lands_on_a_character_that_has_been_renamed(visit, ada, bo):
    table = Dealt({ada: "2C", bo: "3C"})
    table.announce_all()
    page = visit(ada, "table", table.batch.id)
    rename(bo.player, table.characters[1].id, "Rowan")
    expect(log(page)).to_contain_text("Bo announces Thief for Rowan.")
    play(page, "2C", "Block Rowan")
    expect(log(page)).to_contain_text("blocks Thief for Rowan.")
