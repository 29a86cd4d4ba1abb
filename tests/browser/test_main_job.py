"""From the installed wheel and the front page, through a game with every suit, to the printed party."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.at_table import answer, button, confirm, connected, hand, reach, version
from tests.browser.looking import assert_accessible, between_taps
from tests.browser.test_printing import squeezed
from tests.installing import install
from tests.servers import ROOT, Volant

PARTY = {"Greta": "Ysolde Varn", "Ada": "Kaźmierz Čech", "Bo": "O'Neil & <Sons>", "Cy": "Владимир"}
STORIES = {"c": "Mother forbade it.", "h": "It was for love.", "s": "The law came.", "d": "Luck held."}


def link(page, name):
    return page.get_by_role("link", name=name).first


def on_step(page, title):
    expect(page.get_by_role("heading", level=2, name=title).first).to_be_visible()


def serve_an_apprenticeship(page, name):
    link(page, "Characters").click()
    button(page, "Make my character").click()
    page.get_by_label("Name", exact=True).fill(name)
    link(page, "Next").click()
    on_step(page, "Attributes")
    for attribute, score in {"STR": 8, "COOR": 9, "AGY": 10, "END": 7, "INT": 6}.items():
        button(page, f"{attribute} {score}").click()
    link(page, "Next").click()
    for kind in ("Background", "Apprenticeship"):
        on_step(page, kind)
        button(page, "Take ", exact=False).first.click()
    link(page, "To the table").click()


def meddle(page, played):
    """Plays a suit not yet seen. If the first round did not bring them all, plays anything, to draw more."""
    wanted = [suit for suit in STORIES if suit not in played]
    if wanted and not page.get_by_role("heading", name="Round 1", exact=True).is_visible():
        wanted += played
    for suit in wanted:
        card = hand(page).and_(page.locator(f"[data-suit={suit}]:not(.idle)")).first
        if card.count():
            card.click()
            page.locator(".aim").first.click()
            if suit == "h":
                button(page.get_by_role("dialog"), "Force ", exact=False).first.click()
            page.get_by_label("What happened?").fill(STORIES[suit])
            confirm(page, "Play the card")
            played.add(suit)
            return True
    return False


def watch_the_finale(gm, phone):
    """The GM turns each page, and a player's phone follows."""
    for page in (gm, phone):
        link(page, "Watch the finale").click()
        connected(page)
    button(gm, "Begin").click()
    for title in (*PARTY.values(), "Who ends with whom", "The chronicle", "The web"):
        for page in (gm, phone):
            expect(page.get_by_role("heading", level=1)).to_have_text(title)
        if title == "The chronicle":
            expect(phone.get_by_role("article")).to_contain_text(STORIES["s"])
        if title in ("Ysolde Varn", "The chronicle", "The web"):
            assert_accessible(phone)
        between_taps(gm)
        button(gm, "Next: ", exact=False).click()
    expect(link(phone, "Print the party")).to_be_visible()


def agree_on_a_tie(pages, url):
    """The GM's first, which the other character's player then accepts. Gives its words."""
    for page in pages:
        page.goto(url)
        expect(page.locator("#my-ties .tie").first).to_be_visible()
    tie = "#my-ties #" + pages[0].locator("#my-ties .tie").first.get_attribute("id")
    one, other = (page.locator(tie) for page in pages if page.locator(tie).count())
    button(one, "Accept").click()
    expect(one).to_contain_text("Waiting for")
    button(other, "Accept").click()
    expect(one).to_contain_text("Agreed")
    return one.locator(".words").inner_text()


def finish(page):
    link(page, "Finishing touches").click()
    for step in ("Traits", "Maneuvers"):
        on_step(page, step)
        button(page, "Surprise me").click()
        expect(page.get_by_role("complementary")).to_contain_text(step)
        link(page, "Next").click()
    button(page, "Pack a kit").click()
    expect(page.get_by_role("main")).to_contain_text("pence")
    link(page, "Next").click()
    on_step(page, "Ready to fly")


def test_a_gm_and_three_players_go_from_the_front_page_to_the_printed_party(running, new_page, tmp_path):
    server = running(Volant(command=[install(ROOT, tmp_path)]))
    assert server.url in server.output
    pages = gm, *players = new_page(), new_page(phone=True), new_page(), new_page()
    gm.goto(server.url)
    link(gm, "Start a campaign").click()
    gm.get_by_label("Campaign name").fill("Windward")
    gm.get_by_label("Your name").fill("Greta")
    button(gm, "Start a campaign").click()
    for page, name in zip(players, list(PARTY)[1:], strict=True):
        page.goto(gm.get_by_label("Invite link").input_value())
        page.get_by_label("Your name").fill(name)
        button(page, "Join").click()
        expect(gm.get_by_role("listitem").filter(has_text=name).last).to_contain_text("here")

    link(gm, "Characters").click()
    gm.get_by_text("Age and card options").click()
    options = gm.get_by_role("group").filter(has=button(gm, "Save the options"))
    options.get_by_label("Suggested age").fill("28")
    options.get_by_label("Redraws").select_option("each-round")
    button(gm, "Save the options").click()
    expect(gm.get_by_text("about 28 years old")).to_be_visible()
    for page, name in zip(pages, PARTY.values(), strict=True):
        serve_an_apprenticeship(page, name)
    expect(gm.get_by_text("Ready", exact=True)).to_have_count(4)
    assert_accessible(gm)
    button(gm, "Deal the cards").click()
    for page in pages:
        expect(hand(page)).to_have_count(5)
        connected(page)

    played = set()
    while not gm.get_by_text("The cards are done.").first.is_visible():
        for page in pages:
            reach(page, max(map(version, pages)))
            if not meddle(page, played):
                answer(page)
    assert played == STORIES.keys()

    watch_the_finale(gm, players[0])
    ties = link(gm, "Settle your ties").evaluate("link => link.href")
    for page in pages:
        finish(page)
    agreed = agree_on_a_tie(pages, ties)
    link(gm, "Print the party").click()
    expect(gm.get_by_role("article")).to_have_count(len(PARTY) + 1)
    sheets = [squeezed(each.extract_text()) for each in PdfReader(BytesIO(gm.pdf(format="A4"))).pages]
    firsts = [sheet for sheet in sheets if sheet.startswith("playedby")]
    assert all(squeezed(name) in sheet for name, sheet in zip(PARTY.values(), firsts, strict=True))
    for story in STORIES.values():
        assert any(squeezed(story) in sheet for sheet in sheets), story
    assert all(squeezed(words) in sheets[-1] for words in ("The web", agreed, *PARTY.values()))
