from playwright.sync_api import expect

from tests.browser.test_playing import switch_mechanic, tap
from tests.playing import gisten


def test_an_open_check_follows_a_switch_of_mechanic_and_keeps_what_was_chosen(gm, ada, visit):
    hero = gisten(ada)
    player, master = visit(ada, "play", hero.id, phone=True), visit(gm, "dice")
    tap(player, "Sneak")
    check = player.get_by_role("dialog")
    check.get_by_label("Quiet, point 1").check()
    check.get_by_text("I rolled real dice").click()
    check.get_by_label("The faces you rolled").fill("3 6 2")
    tap(master, "Roll for anyone")
    expect(master.locator("#bare .forecast")).to_contain_text("StarPool")
    master.keyboard.press("Escape")

    switch_mechanic(master, "Action deck")
    expect(check).to_contain_text("The GM has switched to Action deck.")
    expect(check.locator(".forecast")).to_contain_text("Action deck")
    expect(check.get_by_label("The name of the card")).to_have_value("")
    expect(check.get_by_label("Quiet, point 1")).to_be_checked()
    tap(master, "Roll for anyone")
    expect(master.locator("#bare .forecast")).to_contain_text("Action deck")
    check.get_by_role("button", name="Draw", exact=True).click()
    expect(check).to_have_count(0)
    assert "Trait: Quiet" in hero.rolls.get().terms
