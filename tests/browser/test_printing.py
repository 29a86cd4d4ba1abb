import unicodedata
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.looking import assert_accessible
from tests.cast import AWKWARD_NAMES
from tests.lives import CARDS, gisten, play_on

FOOT = "An unofficial aid"
# WCAG's contrast is of luminance alone, so it is also what a grey printer leaves.
PALEST_INK = """() => Math.max(...[...document.querySelectorAll(".paper *")]
    .filter((each) => each.checkVisibility() && each.textContent.trim())
    .map((each) => getComputedStyle(each).color.match(/[\\d.]+/g).map((part) => (part / 255) ** 2.2))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue))"""


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).split()).casefold()


def printed(page, paper):
    """The text of each page, none of which may start outside the margins."""
    page.wait_for_load_state()
    texts = []
    for leaf in PdfReader(BytesIO(page.pdf(format=paper))).pages:

        def inside(text, to_page, at, *_, box=leaf.mediabox):
            x, y = at[4] * to_page[0] + to_page[4], at[5] * to_page[3] + to_page[5]
            assert not text.strip() or (25 < x < box.width - 25 and 25 < y < box.height - 25), text

        texts.append(squeezed(leaf.extract_text(visitor_text=inside)))
    return texts


def test_twelve_sheets_print_whole_from_dark_mode_each_starting_a_page(visit, ada, bo):
    elder = ada.rolls(seed=99, age=61)
    tales = [f"Tale {number} " + "of wind and stone " * 26 + f"ends {number}." for number in range(15)]
    for number, tale in enumerate(tales):
        play_on(elder, bo, list(CARDS)[number % 5], tale, position=2 + number // 2)
    others = [ada.rolls(seed, age=24 + seed) for seed in range(11)]
    for character, name in zip(others, AWKWARD_NAMES, strict=False):
        character.name = name
        character.save()
    for character in others:
        for kind in CARDS:
            play_on(character, bo, kind, "The family had lost three to that trade, and would not lose four.")

    page = visit(ada, "printing", color_scheme="dark")
    page.get_by_role("link", name="Print the party").click()
    expect(page.locator("article.sheet")).to_have_count(12)
    page.emulate_media(media="print")
    assert 1.05 / (page.evaluate(PALEST_INK) + 0.05) >= 7
    foot = squeezed(page.locator(".paper-foot").first.inner_text())

    for paper in ("A4", "Letter"):
        *pages, web = printed(page, paper)
        assert "theweb" in web
        starts = [number for number, text in enumerate(pages) if text.startswith("playedbyada")]
        assert starts == [0, *range(len(pages) - 11, len(pages))]
        assert squeezed(FOOT) in foot and all(foot in text for text in pages[:-11])
        elders = "".join(pages[:-11]).replace(foot, "")
        for words in (*tales, *map(str, elder.belongings.all()), *map(str, elder.stack.all())):
            assert squeezed(words) in elders
        for character, text in zip(others, pages[-11:], strict=True):
            # A PDF keeps right-to-left letters in the order in which they are drawn.
            name = squeezed(character.name)
            assert sorted(text.removeprefix("playedbyada")[: len(name)]) == sorted(name)
            assert all(squeezed(words) in text for words in ("5♣", "Q♥", "10♠", "K♦", "Joker", FOOT))


def test_the_blank_sheet_is_one_page_and_the_book_opens_with_its_cover(visit, ada):
    gisten(ada)
    page = visit(ada, "printing")
    assert_accessible(page)
    page.get_by_role("link", name="Blank character sheet").click()
    assert_accessible(page)
    [blank] = printed(page, "Letter")
    assert squeezed("Natural Philosophy") in blank
    page.goto(ada.url("print-book"))
    assert_accessible(page)
    cover, sheet, *_ = printed(page, "A4")
    assert squeezed("The Drifting Crown") in cover
    assert squeezed("Burglar Advanced") in sheet


def test_a_sheet_explains_its_ranks_and_its_stories_change_live(visit, gm, ada, bo):
    longest = AWKWARD_NAMES[-1]
    character = gisten(ada, name=longest, occupation=longest, gear=longest, notes=longest)
    play_on(character, bo, "romance", "A laugh across a quay", template=longest, cancelled=True)
    author, master = visit(bo, "sheet", character.id, phone=True), visit(gm, "sheet", character.id)

    slight = author.get_by_role("group").filter(has_text="Slight")
    expect(slight.get_by_text("Burglar Advanced")).to_be_hidden()
    slight.get_by_text("Slight").click()
    expect(slight.get_by_text("Burglar Advanced")).to_be_visible()

    author.get_by_text("Rewrite").click()
    author.get_by_label("The story of this card").fill("A duel at dawn")
    assert_accessible(author)
    author.get_by_role("button", name="Save").click()
    expect(master.locator(".told")).to_have_text("A duel at dawn")

    master.get_by_role("link", name="Share").click()
    master.get_by_role("button", name="Make a read-only link").click()
    expect(master.get_by_label("Read-only link")).to_be_visible()
    assert_accessible(master)
