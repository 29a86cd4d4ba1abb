from playwright.sync_api import expect

from tests.browser.looking import assert_accessible


def test_two_players_agree_a_tie_and_the_gm_reveals_a_face(visit, gm, ada, bo):
    ada.rolls(1, age=45), bo.rolls(2, age=45)
    hers, his = visit(ada, "ties", phone=True), visit(bo, "ties", phone=True)
    hers.get_by_role("button", name="Rewrite").click()
    hers.get_by_role("dialog").get_by_label("What is between them").fill("They share a goat.")
    hers.get_by_role("button", name="Propose these words").click()
    expect(his.locator(".tie .words")).to_have_text("They share a goat.")
    his.get_by_role("button", name="Accept").click()
    expect(hers.locator(".tie .state")).to_have_text("Agreed")
    expect(hers.locator(".weave.tall .yarn:not(.offered)")).to_have_count(1)
    assert_accessible(hers)

    screen = visit(gm, "home")
    his.goto(bo.url("home"))
    screen.get_by_role("button", name="Roll a person").click()
    name = screen.locator("#scene h3").inner_text()
    expect(his.locator("#scene")).to_have_count(0)
    screen.get_by_role("button", name="Name and face").click()
    expect(his.locator("#scene h3")).to_have_text(name)
    expect(his.locator("#scene")).not_to_contain_text("Wants")
    screen.locator("#scene h3 a").click()
    expect(screen.get_by_label("Goals", exact=True)).not_to_be_empty()
    assert_accessible(screen)
