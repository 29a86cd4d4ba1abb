"""What a person does at the card table."""

from playwright.sync_api import expect

from cards.games.meddling.deck import spoken
from tests.servers import eventually


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def log(page):
    return page.get_by_role("region", name="The latest lines")


def connected(page):
    expect(page.locator("html")).to_have_attribute("data-connected", "true")
    return page


def confirm(page, name):
    dialog = page.get_by_role("dialog")
    button(dialog, name, exact=False).first.click()
    expect(dialog).to_be_hidden()


def announce(page, template=None):
    button(page, "Choose a Profession").click()
    confirm(page, f"Announce {template}" if template else "Surprise me")


def aim(page, card, target):
    button(page, spoken(card), exact=False).and_(hand(page)).click()
    button(page, target).click()


def play(page, card, target):
    aim(page, card, target)
    confirm(page, "Play the card")


def version(page):
    return int(page.locator("#status").get_attribute("data-version"))


def reach(page, number):
    eventually(lambda: version(page) >= number)


def answer(page):
    """Whatever the table asks of them, if anything."""
    before = version(page)
    if button(page, "Choose a Profession").is_visible():
        announce(page)
    elif button(page, "Pick a skill").is_visible():
        button(page, "Pick a skill").click()
        confirm(page, "Pick")
    elif button(page, "Pass").is_visible():
        button(page, "Pass").click()
    else:
        return
    reach(page, before + 1)
