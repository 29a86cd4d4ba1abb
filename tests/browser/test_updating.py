from playwright.sync_api import expect

from chargen.rules.homebrew import edits
from chargen.services.homebrew.editing import change_rules
from tests.browser.test_playing import tap
from tests.playing import gisten


def test_a_gm_sees_what_each_decision_would_do_and_then_applies_them(gm, ada, visit):
    hero = gisten(ada)
    gone = ("templates", "street-rat"), ("templates", "burglar-advanced")
    change_rules(gm.campaign, lambda rules: edits.hide(rules, *gone))
    page = visit(gm, "rules-review-character", hero.id, phone=True)
    page.on("dialog", lambda question: question.accept())
    page.get_by_label("Street Rat Background").select_option("keep")
    expect(page.get_by_text("Gisten loses Burglar Advanced.")).to_be_visible()
    tap(page, "Apply the update")
    expect(page.locator("#kept")).to_contain_text("Street Rat")
    assert hero.stack.count() == 6
