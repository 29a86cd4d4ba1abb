"""What the tests of saving do to a browser's requests."""

from playwright.sync_api import expect

DELIBERATE = 600


def on_posts(page, handle):
    page.route("**/c/**", lambda route: handle(route) if route.request.method == "POST" else route.fallback())


def lose_answers(page):
    """The server gets each POST, and the page hears nothing, until the function returned is called."""
    losing = [True]

    def handle(route):
        response = route.fetch()
        route.abort() if losing else route.fulfill(response=response)

    on_posts(page, handle)
    return losing.clear


def hold_posts(page):
    """Each POST waits until the function returned is called."""
    held, holding = [], [True]
    on_posts(page, lambda route: held.append(route) if holding else route.fallback())

    def release():
        holding.clear()
        for route in held:
            route.fallback()

    return release


def settled(page):
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('volant intent'))")
    expect(page.locator("[aria-busy]")).to_have_count(0)


def shows_saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")
