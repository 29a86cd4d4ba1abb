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
