from playwright.sync_api import expect

from tests.browser.looking import assert_accessible


def test_a_player_rewrites_a_life_and_is_asked_before_their_words_go(visit, ada):
    page = visit(ada, "sheet", ada.rolls().id, phone=True)
    first = page.locator(".prose > p").first
    composed = first.inner_text()
    page.get_by_text("Tell it your way").click()
    assert_accessible(page)
    page.get_by_label("The life, in your words").fill("Born in a barrel.")
    page.get_by_role("button", name="Save the life").click()
    expect(first).to_have_text("Born in a barrel.")

    page.get_by_text("Edit the life").click()
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.accept()))
    page.get_by_role("button", name="Go back to the composed life").click()
    expect(first).to_have_text(composed)
    assert "The 4 words written here will be lost" in asked[0]
