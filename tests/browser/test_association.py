from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from chargen.services import seats
from tests.browser.looking import NARROWEST, assert_accessible, assert_fits
from tests.cast import AWKWARD_NAMES
from tests.chargen.association.test_price_list import PUBLISHED


def press(page, name):
    page.get_by_role("button", name=name).click()


def turn_to(page, tab):
    page.get_by_role("navigation", name="Association").get_by_role("link", name=tab).click()
    expect(page.locator(".tabs [aria-current=page]")).to_have_text(tab)
    expect(page.locator("html")).to_have_attribute("data-connected", "true")


def test_two_people_shop_together_and_nobodys_typing_is_lost(visit, gm, ada):
    phone, laptop = visit(ada, "association", phone=True), visit(gm, "association")
    name, purse = phone.get_by_label("Name", exact=True), phone.get_by_label("Remaining capital")

    name.fill("x" * 81)
    expect(phone.locator("#charter-name-form")).to_contain_text("80 characters at most")
    laptop.get_by_label("Purpose", exact=True).fill("To get rich")
    laptop.get_by_text("Choose it instead").click()
    press(laptop, "Threadbare")
    expect(purse).to_contain_text("100 crowns left")
    expect(phone.get_by_label("Purpose", exact=True)).to_have_value("To get rich")
    expect(name).to_have_value("x" * 81)
    expect(name).to_be_focused()
    name.fill("The Red Kites")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("The Red Kites")
    press(laptop, "Roll the kind")
    expect(phone.get_by_label("Kind", exact=True)).not_to_have_value("")

    phone.locator("#shelf-ships summary").click()
    press(phone, "Buy Merchantman for 80")
    expect(purse).to_contain_text("20 crowns left")
    expect(purse).to_be_in_viewport(ratio=1)
    expect(laptop.get_by_label("Who spent it")).to_contain_text("Ada spent 80")
    laptop.locator("#shelf-flights summary").click()
    press(laptop, "Buy Flight of owls")
    expect(laptop.locator("#ware-owls")).to_contain_text("the association has only 20 left")
    assert_accessible(laptop)
    press(phone, "Give back Merchantman")
    expect(laptop.get_by_label("Remaining capital")).to_contain_text("100 crowns left")
    press(laptop, "Buy Flight of owls")
    expect(purse).to_contain_text("Greta bought Flight of owls")

    press(laptop, "Who may edit")
    laptop.get_by_label("Only the GM").check()
    press(laptop, "Save")
    expect(phone.locator("#barred")).to_contain_text("not let you edit")
    press(laptop, "Lock it")
    expect(phone.locator("#barred")).to_contain_text("locked")
    name.fill("Too late")
    expect(phone.locator("#charter-name-form")).to_contain_text("the GM must unlock it first")
    expect(name).to_have_value("Too late")
    assert_accessible(phone)
    press(laptop, "Unlock")
    expect(phone.get_by_role("heading", name="The price list")).to_be_visible()


def test_the_gm_runs_it_from_the_desk_while_a_player_reads_the_ledger(visit, gm, ada):
    hero = ada.rolls()
    gm.does("choose-capital", capital=100)
    gm.does("buy-asset", key="owls")
    gm.does("lock-association", locked="on")
    reader, desk = visit(ada, "ledger", phone=True), visit(gm, "ledger")
    dialog = desk.get_by_role("dialog")

    press(desk, "Money in or out")
    dialog.get_by_label("What for").fill("Salt convoy")
    dialog.get_by_label("Crowns").fill("lots")
    press(desk, "Enter it")
    expect(dialog).to_contain_text("must be a whole number")
    dialog.get_by_label("Crowns").fill("410")
    press(desk, "Enter it")
    expect(reader.locator("#balance")).to_have_text("470 crowns")
    press(desk, "Reverse Salt convoy")
    press(desk, "Reverse it")
    expect(reader.locator("#balance")).to_have_text("60 crowns")
    assert_accessible(desk)

    turn_to(desk, "Assets")
    assert_accessible(desk)
    desk.get_by_role("link", name="Flight of owls").click()
    desk.get_by_label("Keeper").select_option(label=hero.name)
    desk.get_by_label("State").select_option("away")
    expect(desk.locator(".state-away")).to_be_visible()
    assert_accessible(desk)
    press(desk, "Sell it")
    press(desk, "Enter the sale")
    expect(reader.locator("#balance")).to_have_text("100 crowns")
    expect(desk.get_by_text(f"Kept by {hero.name}")).to_be_visible()

    turn_to(desk, "Roster")
    desk.get_by_label("Calling").select_option("sailor")
    press(desk, "Roll one")
    expect(desk.locator("#npcs")).to_contain_text("aged 30")
    press(desk, f"Edit {hero.name}")
    dialog.get_by_label("Office").fill("Captain")
    press(desk, "Save")
    expect(desk.locator("#offices")).to_contain_text(hero.name)
    assert_accessible(desk)

    turn_to(desk, "Skills")
    expect(desk.locator("#gaps")).to_contain_text("Nobody has")
    assert_accessible(desk)

    turn_to(desk, "Notes")
    desk.get_by_label("A new note").fill("The owls were spies.")
    press(desk, "Keep it")
    expect(desk.get_by_role("article")).to_contain_text("The owls were spies.")
    assert_accessible(desk)

    turn_to(desk, "Prices")
    desk.locator("#prices-bases summary").click()
    press(desk, "Edit Castle")
    dialog.get_by_label("Crowns").fill("7")
    press(desk, "Save")
    expect(desk.locator("#listing-castle")).to_contain_text("7 crowns homebrew")
    press(desk, "Hide Castle")
    expect(desk.locator("#hidden-prices")).to_contain_text("Hidden (1)")
    assert_accessible(desk)


def test_the_sheet_of_a_large_association_prints_on_one_page(visit, gm):
    gm.does("roll-charter", field="purpose")
    gm.does("choose-capital", capital=800)
    for key, count in PUBLISHED["Hands of Kali", "Wealthy"].items():
        for _ in range(count):
            gm.does("buy-asset", key=key)
    page = visit(gm, "association-sheet", color_scheme="dark")
    for paper in ("A4", "Letter"):
        [leaf] = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert all(asset.name in leaf.extract_text() for asset in gm.campaign.assets.all())


def test_the_longest_names_break_no_layout(visit, gm, ada, campaign):
    long = AWKWARD_NAMES[-1]
    seats.rename(ada.player, long)
    character = ada.rolls(batch=campaign.batches.create(name=long, cards=False))
    campaign.characters.update(name=long)
    gm.does("write-charter", name=long, kind=long, purpose=long, home=long)
    gm.does("choose-capital", capital=1_000_000)
    gm.does("add-price", name=long, flavour=long, price=1, category="ships")
    for key in ("castle", "owls", "library", campaign.prices.get().key):
        ada.does("buy-asset", key=key)
    ship = campaign.assets.last()
    gm.does("update-asset", ship.id, title=long, remark=long, keeper=character.id)
    gm.does("update-member", character.id, office=long)
    gm.does("add-note", text=long)

    page = visit(gm, "association-sheet")
    assert_accessible(page)

    page.set_viewport_size(NARROWEST)
    gm.does("record-money", kind="income", text=long, amount=1_000_000, story_date=long[:40])
    routes = "association ledger assets roster party-skills gm-notes prices association-sheet"
    for address in [*map(gm.url, routes.split()), gm.url("asset", ship.id)]:
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert_fits(page)
