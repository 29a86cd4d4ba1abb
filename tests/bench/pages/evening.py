"""The pages of a first evening, in the release and today: what each costs, and how much it offers."""

import re
from statistics import median

from tests.bench.pages.purchase import cpu_ms, released
from tests.browser.launching import launched_chromium
from tests.browser.looking import PHONE
from tests.servers import Volant

LOADS = 5
CONTROLS = ":is(a[href], button, summary, input, select, textarea):visible"


def _stops(page, site):
    """Leaves the page at each in turn."""

    def press(role, name):
        page.get_by_role(role, name=name).first.click()
        page.wait_for_timeout(700)

    page.goto(site)
    yield "front"
    page.goto(f"{site}/start/")
    page.get_by_label("Campaign name").fill("Windward")
    page.get_by_label("Your name").fill("Greta")
    press("button", "Start a campaign")
    yield "home"
    for section in ("Nation", "Association", "Characters"):
        press("link", re.compile(f"^{section}$"))
        yield section.lower()
    press("button", "Make my character")
    yield "builder"
    page.get_by_label("Name", exact=True).fill("Gisten")
    press("link", "Next")
    for attribute, score in {"STR": 8, "COOR": 9, "AGY": 10, "END": 7, "INT": 6}.items():
        press("button", f"{attribute} {score}")
    press("link", "Next")
    press("button", "Take ")
    page.wait_for_url("**step=apprenticeship")
    yield "picker"
    page.goto(site)
    press("button", "Try a practice table")
    page.wait_for_selector("#hand")
    yield "card table"


def _load(page, server):
    """Until all that the load set off is done."""
    before = cpu_ms(server)
    page.reload(wait_until="networkidle")
    return cpu_ms(server) - before


def _walk(browser, server):
    page = browser.new_page(viewport=PHONE)
    found = {
        stop: (median(_load(page, server) for _ in range(LOADS)), page.locator(CONTROLS).count())
        for stop in _stops(page, server.url)
    }
    page.context.close()
    return found


def measure(folder):
    with launched_chromium() as browser:
        with released() as server:
            then = _walk(browser, server)
        with Volant() as server:
            now = _walk(browser, server)
    print(f"{'':14}{'CPU ms':>10}{'today':>10}{'controls':>10}{'today':>10}")
    for stop, (cpu, controls) in then.items():
        print(f"{stop:14}{cpu:10.0f}{now[stop][0]:10.0f}{controls:10}{now[stop][1]:10}")
    cpu, controls = (
        sum(it[at] for it in now.values()) / sum(it[at] for it in then.values()) for at in (0, 1)
    )
    return {"evening_cpu_ratio": cpu, "evening_controls_ratio": controls}
