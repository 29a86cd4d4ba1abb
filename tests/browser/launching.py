import os
import shutil
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import Error, sync_playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A name that is not localhost is no secure context, just like an address on a home network.
HOME_NETWORK = (
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
)


def chromium_program():
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if program is None:
        pytest.skip("Chromium is not installed: put it on PATH, or name it in CHROMIUM")
    return program


def shut(context):
    """Closing a page on its way to another can wait for ever, so each first goes where nothing stirs."""
    for page in context.pages * 3:
        if page.url != "about:blank":
            # The page's own navigation may cut this one short.
            with suppress(Error):
                page.goto("about:blank")
    context.close()


@contextmanager
def launched_chromium():
    program = chromium_program()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[*QUIET, HOME_NETWORK, "--no-proxy-server"]
        )
        yield browser
        browser.close()
