from io import BytesIO
from random import Random

from playwright.sync_api import expect
from pypdf import PdfReader

from chargen.rules.gazetteer.entries import text_of, texts
from chargen.rules.gazetteer.headings import NAME
from chargen.services.nation import articles, entries, roots
from chargen.services.nation.reading import gazetteer_of
from tests.browser.looking import assert_accessible, assert_fits
from tests.cast import AWKWARD_NAMES


def field(page, label):
    return page.get_by_label(label, exact=True)


def test_two_people_edit_one_region_at_once_and_neither_is_disturbed(visit, ada, bo, campaign):
    region = articles.add_article(campaign, "region")
    hers, his = visit(ada, "article", region.id, phone=True), visit(bo, "article", region.id)
    field(hers, "Taboo").click()
    field(his, "Name").click()
    for her_key, his_key in zip("Naming goats", "High Daktari", strict=True):
        hers.keyboard.type(her_key)
        his.keyboard.type(his_key)
    expect(field(hers, "Name")).to_have_value("High Daktari")
    expect(field(his, "Taboo")).to_have_value("Naming goats")

    # Her caret is in the middle of her words, and she has just left another box, when he rolls all the rest.
    field(hers, "New Condition").fill("Half a thou")
    field(hers, "Taboo").evaluate("box => { box.focus(); box.setSelectionRange(7, 7) }")
    his.get_by_role("button", name="Reroll the region").click()
    expect(field(hers, "Leisure")).not_to_have_value("")
    expect(field(hers, "Taboo")).to_be_in_viewport()
    hers.keyboard.type("the ")
    expect(field(his, "Taboo")).to_have_value("Naming the goats")
    assert "Half a thou" in texts(region.contents, "condition")
    assert (str(region), text_of(region.contents, "taboo")) == ("High Daktari", "Naming the goats")

    expect(hers.get_by_role("group", name="Left to spend")).to_be_in_viewport()
    field(hers, "New city").fill("One Too Many")
    hers.keyboard.press("Enter")
    expect(hers.locator("#new-city").get_by_role("alert")).to_contain_text("city points")
    expect(field(hers, "New city")).to_have_value("One Too Many")
    assert_accessible(hers)

    field(his, "Pick Fashion").click()
    offer = his.locator(".offers button").first
    picked = offer.inner_text()
    assert_accessible(his)
    offer.click()
    expect(his.get_by_role("dialog")).to_be_hidden()
    expect(field(hers, "Fashion")).to_have_value(picked)
    expect(field(hers, "Keep Fashion")).to_have_attribute("aria-pressed", "true")

    field(his, "Roll a new city").click()
    expect(his.locator("#new-city").get_by_role("alert")).to_contain_text("city points")
    field(his, "Pick a new trait").click()
    offer.click()
    expect(his.locator("#new-trait").get_by_role("alert")).to_contain_text("7 points of traits")
    expect(his.locator("#new-city").get_by_role("alert")).to_have_count(0)

    weakest = his.locator(".trait-entry").last
    points = weakest.get_by_role("combobox").input_value()
    weakest.get_by_role("combobox").select_option("4")
    expect(weakest.get_by_role("alert")).to_contain_text("7 points of traits")
    expect(weakest.get_by_role("combobox")).to_have_value(points)


def test_a_nation_is_rolled_seen_by_all_and_printed(visit, gm, ada, campaign):
    hers, theirs = visit(ada, "nation", phone=True), visit(gm, "nation")
    hers.get_by_role("button", name="Roll a nation").click()
    expect(theirs.get_by_role("img", name="A floating skyland")).to_be_visible()
    assert_accessible(theirs)
    missing = "[...document.querySelectorAll('use')].filter(use => !document.querySelector(use.href.baseVal))"
    assert theirs.evaluate(f"{missing}.length") == 0

    gazetteer = gazetteer_of(campaign)
    for article in (gazetteer.nation, gazetteer.regions[0], gazetteer.religions[0]):
        entries.write(campaign, article.id, NAME, 0, AWKWARD_NAMES[-1])
    expect(hers.get_by_role("heading", name=AWKWARD_NAMES[-1])).to_have_count(3)
    assert_fits(hers)

    hers.get_by_role("link", name="Nation sheet").click()
    assert_accessible(hers)
    printed = "".join(page.extract_text() for page in PdfReader(BytesIO(hers.pdf())).pages)
    for article in (gazetteer.regions[1], gazetteer.tribes[0]):
        assert "".join(str(article).split()) in "".join(printed.split()).replace("ﬂ", "fl").replace("ﬁ", "fi")


def test_a_miracle_and_a_change_of_belief_pass_between_player_and_gm(visit, gm, ada, campaign):
    character, religion = ada.rolls(), articles.add_article(campaign, "religion", Random(1))
    roots.choose_religion(ada.player, character, religion.id)
    roots.set_level(ada.player, character, 2)
    hers, theirs = visit(ada, "sheet", character.id, phone=True), visit(gm, "sheet", character.id)
    hers.get_by_text("Ask for a miracle").click()
    hers.get_by_label("What do you pray for?").fill("A fair wind")
    hers.get_by_role("button", name="Ask the GM").click()
    theirs.get_by_role("button", name="Grant").click()
    expect(hers.get_by_text("Miracles left: 1 of 2")).to_be_visible()
    hers.get_by_role("button", name="Got it").click()

    theirs.get_by_text("Change the level of belief").click()
    theirs.get_by_role("button", name="Practitioner").click()
    expect(hers.get_by_text("belief to Practitioner")).to_be_visible()
    theirs.get_by_role("button", name="Believer 1 Edge").click()
    expect(hers.get_by_role("button", name="Agree")).to_be_visible()
    assert_accessible(hers)
    hers.get_by_role("button", name="Agree").click()
    expect(theirs.get_by_text("Miracles left: 0 of 1")).to_be_visible()
