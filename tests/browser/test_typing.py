from datetime import UTC, datetime

from django.templatetags.static import static
from django.utils import timezone
from playwright.sync_api import expect

from chargen.rules.words import DASHES, QUOTES, bare
from tests.cast import AWKWARD_NAMES


def test_a_search_finds_a_name_as_a_phone_types_it(gm, visit):
    gm.does("rules-save-template", name="Zélie's Kite-Boy", kind="Profession", cost=1)
    page = visit(gm, "rules", phone=True)
    page.get_by_role("searchbox").fill("zelie’s kite–boy")
    expect(page.locator(".picker-found")).to_have_text("1 found.")

    names = [
        *AWKWARD_NAMES,
        *(f"a{mark}b" for mark in QUOTES + DASHES),
        "Straße Øl ΟΔΟΣ",
        "a\u3164b\u200b\ufe0fc",
    ]
    script = "async ([path, names]) => names.map((await import(path)).bare)"
    assert page.evaluate(script, [static("js/words.js"), names]) == list(map(bare, names))


def test_a_stepper_steps_from_whatever_was_typed(gm, ada, visit):
    ada.rolls()
    page = visit(gm, "dice", phone=True)
    field = page.locator("#bare-small")
    page.locator("#bare").evaluate("bare => bare.open = true")
    field.fill("−２")
    field.press("ArrowUp")
    expect(field).to_have_value("-1")
    page.locator("#bare").get_by_label("Lower the Small modifier").click()
    expect(field).to_have_value("-2")


def test_the_ledger_opens_on_the_day_at_the_table(gm, visit, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, 14, 0, 30, tzinfo=UTC))
    page = visit(gm, "ledger", timezone_id="America/New_York")
    expect(page.locator("input[type=date]").first).to_have_value("2026-03-13")
