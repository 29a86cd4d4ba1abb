from playwright.sync_api import expect

from chargen.services.journal.happenings import note
from tests.browser.at_table import button
from tests.browser.looking import assert_accessible
from tests.browser.test_printing import printed, squeezed


def test_two_write_at_once_and_what_they_wrote_is_found_and_printed(visit, gm, ada):
    desk, phone = visit(gm, "journal"), visit(ada, "journal", phone=True)
    phone.get_by_label("Add to the page").fill("We hid the héron")
    desk.get_by_label("Add to the page").fill("The wind dropped.")
    button(desk, "Write it in").click()
    note(gm.campaign, "money", "Took in 12 crowns: Salvage.")
    desk.get_by_text("Give it a title").click()
    desk.get_by_label("Title").fill("The Hush")
    button(desk.locator("#heading"), "Save").click()
    for text in ("The wind dropped.", "Salvage", "The Hush"):
        expect(phone.get_by_role("article")).to_contain_text(text)
    expect(phone.get_by_label("Add to the page")).to_be_focused()
    phone.keyboard.type(" in the hold.")
    button(phone, "Write it in").click()
    expect(desk.get_by_role("article")).to_contain_text("We hid the héron in the hold.")
    assert_accessible(desk)

    # The GM turns the page under a sentence that is half written.
    phone.get_by_label("Add to the page").fill("And one more thing")
    desk.once("dialog", lambda question: question.accept())
    button(desk, "Begin game night 2").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Game night 2")
    expect(phone.get_by_label("Add to the page")).to_have_value("And one more thing")

    desk.get_by_label("Search the campaign").fill("HERON")
    desk.keyboard.press("Enter")
    expect(desk.locator("mark", has_text="héron")).to_have_count(1)
    assert_accessible(desk)
    desk.get_by_role("link", name="The Hush").click()
    expect(desk.locator(":target")).to_contain_text("in the hold")
    desk.goto(gm.url("print-book"))
    last = printed(desk, "A4")[-1]
    assert all(squeezed(each) in last for each in ("The Hush", "Salvage", "We hid the héron in the hold."))
