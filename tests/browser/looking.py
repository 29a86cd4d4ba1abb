"""Checks on how a page looks and reads."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
NARROWEST = {"width": 320, "height": 640}
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def assert_accessible(page):
    """WCAG 2.2 AA by axe-core: light as it is, then dark at 320 px, with no sideways scroll."""
    size = page.viewport_size
    for scheme, viewport in (("light", size), ("dark", NARROWEST)):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.set_viewport_size(viewport)
        results = Axe().run(page, options=WCAG)
        assert results.violations_count == 0, f"{scheme}: {results.generate_report()}"
        assert_fits(page)
    page.emulate_media(color_scheme="null", reduced_motion="null")
    page.set_viewport_size(size)
