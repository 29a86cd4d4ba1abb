import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from chargen.views.access import COOKIE
from tests.browser.looking import DESKTOP, PHONE

expect.set_options(timeout=15_000)

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A name that is not localhost is no secure context, just like an address on a home network.
HOME_NETWORK = (
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
)


@pytest.fixture(scope="package")
def chromium():
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if program is None:
        pytest.skip("Chromium is not installed: put it on PATH, or name it in CHROMIUM")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[*QUIET, HOME_NETWORK, "--no-proxy-server"]
        )
        yield browser
        browser.close()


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
        context.close()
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
