from playwright.sync_api import expect

from tests.browser.looking import assert_accessible


def test_a_player_joins_by_the_link_and_appears_at_once(site, new_page):
    gm = new_page()
    gm.goto(site)
    assert_accessible(gm)
    gm.get_by_role("link", name="Start a campaign").click()
    gm.get_by_label("Campaign name").fill("Windward")
    gm.get_by_label("Your name").fill("Greta")
    assert_accessible(gm)
    gm.get_by_role("button", name="Start a campaign").click()

    ada = new_page(phone=True)
    ada.goto(gm.get_by_label("Invite link").input_value())
    ada.get_by_label("Your name").fill("Ada")
    assert_accessible(ada)
    ada.get_by_role("button", name="Join").click()

    expect(gm.get_by_role("listitem").filter(has_text="Ada")).to_contain_text("here")
    assert_accessible(gm)
    ada.close()
    expect(gm.get_by_role("listitem").filter(has_text="Ada")).to_contain_text("away")
