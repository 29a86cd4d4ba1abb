"""Checks on how a page looks and reads."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
NARROWEST = {"width": 320, "height": 640}
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
IS_DOCKED = """(selector) => {
    for (let each = document.querySelector(selector); each; each = each.parentElement)
        if (getComputedStyle(each).position === "sticky") return true;
    return false;
}"""


def _is_scrolled_under_a_dock(page, node):
    """axe measures what shows of a target, so one that a scroll has left half under the hand seems small."""
    covers = [
        each["target"][0]
        for check in node["any"]
        if (check["data"] or {}).get("messageKey") == "partiallyObscured"
        for each in check["relatedNodes"]
    ]
    is_docked = [page.evaluate(IS_DOCKED, each) for each in (node["target"][0], *covers)]
    return bool(covers) and not is_docked[0] and all(is_docked[1:])


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def assert_accessible(page):
    """WCAG 2.2 AA by axe-core: light as it is, then dark at 320 px, with no sideways scroll."""
    size = page.viewport_size
    for scheme, viewport in (("light", size), ("dark", NARROWEST)):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.set_viewport_size(viewport)
        results = Axe().run(page, options=WCAG)
        faults = [
            node
            for rule in results.response["violations"]
            for node in rule["nodes"]
            if not (rule["id"] == "target-size" and _is_scrolled_under_a_dock(page, node))
        ]
        assert not faults, f"{scheme}: {results.generate_report()}"
        assert_fits(page)
    page.emulate_media(color_scheme="null", reduced_motion="null")
    page.set_viewport_size(size)


def between_taps(page):
    """Long enough that a second tap on the same spot is meant."""
    page.wait_for_timeout(420)
