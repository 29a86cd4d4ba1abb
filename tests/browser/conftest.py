import pytest
from playwright.sync_api import expect

from chargen.views.access import COOKIE
from tests.browser.launching import launched_chromium, shut
from tests.browser.looking import DESKTOP, PHONE

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def chromium():
    with launched_chromium() as browser:
        yield browser


@pytest.fixture
def new_page(chromium):
    """Opens a browser that has never been here. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def open_page(phone=False, **options):
        screen = {"viewport": PHONE, "has_touch": True} if phone else {"viewport": DESKTOP}
        context = chromium.new_context(**{**screen, **options})
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        shut(context)
    assert not faults


@pytest.fixture
def visit(site, new_page):
    """`visit(ada, "home")` opens one of the cast's browsers at a route, and waits for its socket."""

    def open_at(person, route, *arguments, **options):
        page = new_page(base_url=site, **options)
        page.context.add_cookies([{"name": COOKIE, "value": person.token, "url": site}])
        page.goto(person.url(route, *arguments))
        expect(page.locator("html")).to_have_attribute("data-connected", "true")
        return page

    return open_at
