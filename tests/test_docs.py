import re

from tests.servers import ROOT


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_docs_leads_somewhere_and_the_readme_lists_every_page():
    readme, pages = ROOT / "README.md", list((ROOT / "docs").glob("*.md"))
    for page in (readme, *pages):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page.name, path, anchor)
    assert all(f"(docs/{page.name})" in readme.read_text() for page in pages)


def test_every_place_that_the_architecture_names_is_there():
    page = (ROOT / "docs/architecture.md").read_text()
    places = re.findall(r"`((?:volant|chargen|cards|templates|static|tests)/[\w./]*)`", page)
    features = re.findall(r"^\|[^|]+\| `(chargen|cards)` \|(.*)\|$", page, re.MULTILINE)
    for app, cells in features:
        layers = (
            f"{app}/{'games' if app == 'cards' else 'rules'}",
            f"{app}/services",
            f"{app}/views",
            "templates",
        )
        for layer, cell in zip(layers, cells.split("|"), strict=True):
            places += [f"{layer}/{name}" for name in re.findall(r"`(\w+)`", cell)]
    assert features
    assert not [each for each in places if not ((ROOT / each).exists() or (ROOT / f"{each}.py").exists())]
