from playwright.sync_api import expect

from chargen.models.character import StoryLine
from tests.browser.at_table import aim, button, confirm, log
from tests.browser.looking import assert_accessible
from tests.tables import Dealt


def test_another_line_takes_one_tap_and_never_replaces_the_players_own(visit, ada, bo):
    table = Dealt({ada: "5C 2S", bo: "KD 7S"}, brief="You all served on one ship.")
    table.announce_all()
    phone = visit(ada, "table", table.batch.id, phone=True)
    aim(phone, "5C", "Block Birch")
    story = phone.get_by_label("What happened?")
    expect(story).not_to_be_empty()
    first = story.input_value()
    button(phone, "Another line").click()
    expect(story).not_to_have_value(first)

    story.fill("Her mother had plans.")
    expect(phone.get_by_label("Anyone to remember?")).to_be_visible()
    phone.get_by_label("Who stood in the way?").select_option(label="My own Ash")
    expect(phone.locator("#suggestion q")).to_be_visible()
    expect(story).to_have_value("Her mother had plans.")
    assert_accessible(phone)
    offered = phone.locator("#suggestion q").inner_text()
    button(phone, "Use this line instead").click()
    expect(story).to_have_value(offered)
    confirm(phone, "Play the card")
    assert StoryLine.objects.get().person.character.name == "Ash"

    aim(phone, "2S", "Pass sheets")
    phone.get_by_label("What is it called?").fill("The Goose War")
    confirm(phone, "Play the card")
    expect(log(phone)).to_contain_text("The Goose War.")
    expect(button(log(phone), "Rewrite")).to_have_count(2)
