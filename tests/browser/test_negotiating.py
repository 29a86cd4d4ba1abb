from playwright.sync_api import expect

from tests.browser.looking import assert_accessible
from tests.browser.test_playing import roll, tap
from tests.negotiating import FAIL, WIN, Meeting
from tests.playing import gisten

WATCH_SLIDES = """() => {
    window.slid = [];
    document.addEventListener("frame:shown", () => {
        for (const slip of document.querySelectorAll(".slip"))
            if (slip.getAnimations().length) slid.push(slip.id);
    });
}"""


def test_a_demand_slides_and_the_gm_gives_a_bonus_rolls_for_a_player_and_rewinds(visit, gm, ada):
    meeting = Meeting(gm, gisten(ada))
    gm, ada = visit(gm, "negotiation", meeting.id), visit(ada, "negotiation", meeting.id, phone=True)
    ada.evaluate(WATCH_SLIDES)
    ada.locator("#board").get_by_text("No toll").click()
    ada.get_by_label("Your argument").fill("We are poor.")
    tap(gm, "Pause")
    expect(ada.locator("#prompt")).to_contain_text("paused")
    tap(ada, "Push it")
    expect(ada.get_by_role("alert").filter(has_text="paused")).to_be_visible()
    tap(gm, "Resume")
    expect(ada.locator("#prompt")).to_contain_text("Your move")
    tap(ada, "Push it")
    expect(ada.locator("#discussion")).to_contain_text("No toll")
    expect(gm.locator("#floor")).to_contain_text("We are poor.")
    assert "demand-first-2" in ada.evaluate("slid")

    tap(gm, "Answer the argument")
    tap(gm, "On to the dice")
    tap(ada, "Roll")
    ada.get_by_role("dialog").get_by_label("Skill").select_option("Fake")
    expect(ada.get_by_role("dialog")).to_contain_text("2d20: each under 10")
    tap(gm, "+ Small")
    expect(ada.get_by_role("dialog")).to_contain_text("2d20: each under 11")
    assert_accessible(ada)

    tap(gm.get_by_role("region", name="For Gisten"), "Roll")
    gm.get_by_role("dialog").get_by_label("Skill").select_option("Fake")
    roll(gm, WIN)
    expect(ada.get_by_role("dialog")).to_have_count(0)
    tap(gm.get_by_role("region", name="For The Harbour"), "Roll")
    roll(gm, FAIL)
    expect(ada.locator("#accepted")).to_contain_text("No toll")

    ada.on("dialog", lambda question: question.accept())
    tap(ada, "Give up")
    tap(ada, "Walk away")
    expect(gm.locator("#prompt")).to_contain_text("walked away")
    gm.get_by_role("link", name="Whole log").click()
    gm.get_by_role("link", name="Rewind to here: Turn 1").click()
    tap(gm, "Rewind")
    expect(ada.locator("#bench-first")).to_contain_text("No toll")
    expect(ada.get_by_role("button", name="Push a demand")).to_be_visible()
