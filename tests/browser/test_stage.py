import pytest
from playwright.sync_api import expect

from chargen.models.character import StoryLine
from chargen.services.stories import strike_story
from tests.browser.at_table import button, connected, hand, log
from tests.browser.looking import assert_accessible
from tests.tables import Dealt


@pytest.fixture
def table(ada, bo):
    dealt = Dealt({ada: "9H 2C 4D 5C 6C", bo: "KD 7S 3C QH 8C"})
    dealt.announce_all()
    return dealt


def test_the_stage_yields_to_a_move_and_shows_only_what_still_stands(table, visit, ada, bo):
    page = visit(ada, "table", table.batch.id, phone=True)
    page.clock.install()
    page.clock.pause_at("2099-01-01")
    connected(page)
    stage = page.locator("#stage")

    def play(card, story, **target):
        table.move(bo, "play", card=card, story=story, **target)
        expect(log(page)).to_contain_text(story)

    play("3C", "The guild said no.", character="Ash", template="thief")
    expect(stage).to_contain_text("Bo plays on Ash")
    expect(stage).to_contain_text("Blocked: Thief")
    assert page.get_by_role("log").text_content().count("The guild said no.") == 1
    for control in (button(page, "Pass"), *hand(page).all()):
        control.click(trial=True)
    table.move(bo, "take-back", card="3C")
    expect(stage).to_be_hidden()

    button(page, "two of clubs, block").click()
    play("QH", "A piper called.", character="Ash", template="warrior")
    play("7S", "The tax came.")
    expect(stage).to_be_hidden()
    page.keyboard.press("Escape")
    expect(stage).to_contain_text("A piper called.")
    expect(button(page, "1 more")).to_be_visible()
    strike_story(StoryLine.objects.get(card="QH"), struck=True)
    expect(stage).to_contain_text("The tax came.")
    page.clock.run_for(2500)
    expect(stage).to_be_visible()
    page.clock.run_for(4000)
    expect(stage).to_be_hidden()

    play("KD", "A friend came.", on="QH")
    button(page, "Put it away").click()
    expect(stage).to_be_hidden()
    page.clock.resume()
    page.context.set_offline(True)
    expect(page.locator("html")).to_have_attribute("data-connected", "false")
    table.move(bo, "play", card="8C", character="Birch", template="thief", story="Nobody saw.")
    page.context.set_offline(False)
    expect(log(page)).to_contain_text("Nobody saw.")
    expect(stage).to_be_hidden()

    table.move(ada, "play", card="9H", character="Birch", template="warrior", story="W" * 300)
    expect(stage).to_be_visible()
    assert_accessible(page)
