"""Birds and ships as a table plays them, from the drawing board to the bill."""

from random import Random

from playwright.sync_api import expect

from cards.services.live import sitting
from cards.services.live.showing import state_of
from chargen.services.association.ledger import books_of
from tests.brawling import swordsman
from tests.browser.arena import Onlookers, button
from tests.browser.looking import assert_accessible, between_taps
from tests.browser.test_printing import printed, squeezed


def tap(page, name):
    between_taps(page)
    page.get_by_role("button", name=name, exact=True).click()


def chooses(table, page, offering, dice=""):
    """By keyboard, which the stage over the dock does not stop."""
    offering.press("Enter")
    expect(page.locator("#check .chance")).to_contain_text("%")
    if dice:
        page.get_by_text("I rolled real dice").click()
        page.locator("#check [name=entered]").fill(dice)
    table.does(page.locator("#check .primary"))
    expect(page.locator("#check")).to_be_hidden()


def test_two_design_a_breed_and_one_flies_it_to_the_end_of_a_dogfight(
    visit, new_page, site, gm, ada, bo, monkeypatch
):
    monkeypatch.setattr(sitting, "DICE", Random(1))
    hers = swordsman(ada)
    gm.does("choose-capital", capital=100)
    phone = visit(ada, "birds", phone=True)
    assert_accessible(phone)
    tap(phone, "Design a breed")
    expect(phone.locator("#points")).to_contain_text("8 of 20")
    laptop = visit(bo, "breed", gm.campaign.strains.get().key)
    picture = laptop.locator(".showpiece img").get_attribute("src")
    tap(phone, "Speed 5")
    expect(laptop.locator(".showpiece img")).not_to_have_attribute("src", picture)
    tap(laptop, "Strength 5")
    tap(laptop, "Coat: plum")
    laptop.get_by_label("Its name").fill("Plum Duff")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Plum Duff")
    tap(phone, "Turn 5")
    expect(phone.locator("#quality-turn")).to_contain_text("1 point over the 20")
    tap(phone, "Temper 4")
    expect(laptop.locator("#points")).to_contain_text("0 of 20")
    assert_accessible(phone)
    tap(phone, "Buy a flight for 40 crowns")
    phone.locator("#bird-0 select").select_option(str(hers))
    bird = phone.get_by_label("The name of bird 1").input_value()
    assert_accessible(phone)
    phone.get_by_role("link", name="Combat sheets").click()
    expect(phone.get_by_role("heading", level=1).first).to_have_text("Combat sheets")
    sheets = printed(phone, "A4")
    assert len(sheets) == 6 and squeezed(f"ridden by {hers}{bird}") in sheets[0]

    greta = visit(gm, "dogfights")
    expect(greta.locator("#estimate")).to_contain_text("The party wins")
    assert_accessible(greta)
    tap(greta, "Take off")
    phone.get_by_role("link", name="To the dogfight").click()
    screen = new_page(base_url=site)
    screen.goto(f"/screen/{gm.campaign.screen_key}/")
    table = Onlookers(match := gm.campaign.matches.get(), greta, phone)
    table.catch_up()
    expect(phone.locator("#roster")).to_contain_text(bird)
    assert_accessible(phone)
    while not match.over:
        chooses(table, phone, phone.locator(".offering:enabled").first)
    for page in (greta, phone):
        expect(page.locator("#verdict")).to_contain_text("sky")
    expect(screen.locator("#log")).to_contain_text("Round 2")
    assert f"{hers} flew against Raider" in ada.get("journal").text


def lays(page, tool, integrity, place):
    page.locator("#palette").get_by_text(tool, exact=True).click()
    page.locator("#palette").get_by_text(str(integrity), exact=True).click()
    page.locator(f"#plot-{place}").click()
    expect(page.locator(f"#plot-{place}")).to_contain_text(f"{integrity} {tool}")


def test_a_ship_is_built_fought_until_a_piece_breaks_off_boarded_from_and_repaired(
    visit, gm, ada, bo, monkeypatch
):
    monkeypatch.setattr(sitting, "DICE", Random(1))
    hers, his = swordsman(ada), swordsman(bo, 2)
    gm.does("choose-capital", capital=100)
    phone = visit(ada, "ships", phone=True)
    assert_accessible(phone)
    tap(phone, "Lay a keel")
    expect(phone.locator("#mass")).to_have_text("3")
    laptop = visit(bo, "blueprint", gm.campaign.blueprints.get().pk)
    phone.locator("#plot-Am1").click()
    expect(phone.locator(".slipway")).to_contain_text("must touch the ship")
    for page, *section in (
        (phone, "Masts", 4, "Bm1"),
        (laptop, "Helm", 4, "Dm1"),
        (phone, "Battery", 4, "Bm2"),
        (laptop, "Stone", 4, "Cm2"),
        (laptop, "Stone", 4, "Dm2"),
    ):
        lays(page, *section)
    expect(phone.locator("#mass")).to_have_text("23")
    for word, points in (("Bold", 3), ("Sly", 2), ("Odd", 2)):
        laptop.get_by_label("A new trait").fill(word)
        tap(laptop, "Add")
        for _ in range(points - 1):
            laptop.get_by_role("button", name=f"More {word}").click()
    laptop.get_by_label("Her name", exact=True).fill("Kestrel")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Kestrel")
    assert_accessible(phone)
    button(phone, "Build her for").click()
    phone.get_by_label(f"The station of {hers}").select_option("deck")
    assert_accessible(phone)
    phone.get_by_role("link", name="Sheet", exact=True).click()
    [sheet] = printed(phone, "Letter")
    assert squeezed(f"Deck Command {hers}") in sheet

    greta = visit(gm, "battles")
    greta.locator("[name=theirs0]").select_option("surface-lander")
    greta.get_by_label(f"The station of {his}").select_option("guns")
    greta.get_by_label("Alongside").check()
    assert_accessible(greta)
    tap(greta, "Clear for action")
    for page in (phone, laptop):
        page.get_by_role("link", name="To the battle").click()
    table = Onlookers(match := gm.campaign.matches.get(), greta, phone, laptop)
    table.catch_up()
    assert_accessible(phone)
    # The GM takes the enemy's helm, and leaves her upper masts hanging by one cracked section.
    table.does(button(greta, "I command"))
    for ship, act in (("foes", "Destroy Bm2"), ("foes", "Hole Am1"), ("party", "Hole Cm2")):
        greta.locator(f".warship.{ship}").click()
        greta.get_by_text("Hole or mend a section").click()
        table.does(greta.get_by_role("button", name=act))

    def ones(station, skill):
        sailor = next(each for each in state_of(match).sailors if each.station == station)
        return "1 " * (sailor.block.knack(skill).rank + 1)

    def sail_a_round(on_deck, dice=""):
        for order in (".steer:has-text('Steady')", ".lay", ".rally"):
            chooses(table, greta, greta.locator(f".offering{order}").first)
        weak = laptop.locator(".offering", has_text="holds her together")
        chooses(
            table,
            laptop,
            weak.first if weak.count() else laptop.locator(".offering.lay"),
            ones("guns", "Shoot"),
        )
        chooses(table, phone, phone.locator(on_deck).first, dice)

    sail_a_round(".offering.rally")
    expect(phone.locator(".warship.foes .adrift").first).to_be_attached()
    expect(phone.locator("#log")).to_contain_text("breaks apart")
    sail_a_round(".offering.board", ones("deck", "Command"))

    phone.locator("#dock").get_by_role("link", name="To the fight").press("Enter")
    greta.locator("#dock").get_by_role("link", name="To the fight").press("Enter")
    expect(phone.locator("#board")).to_contain_text("Sky Pirate")
    greta.locator("#steering summary").click()
    tap(greta, "The party wins")
    expect(laptop.locator("#verdict")).to_have_text("The sky is ours")
    greta.goto(gm.url("battle", match.id))
    tap(greta, "Sell her")
    expect(laptop.locator("#aftermath")).to_contain_text("Sold")
    balance = books_of(gm.campaign).balance
    greta.get_by_role("link", name="Repairs").click()
    greta.get_by_role("link", name="Wants repairs").click()
    tap(greta, "Pay for repairs")
    expect(greta.locator("#dock-days")).to_contain_text("in dock")
    assert books_of(gm.campaign).balance < balance


def test_both_practice_games_open_from_the_front_page_with_the_keyboard_on_a_choice(site, new_page):
    page = new_page(base_url=site, phone=True)
    for label, call in (("Try a dogfight", "pick a manoeuvre"), ("Try a battle of ships", "you have the")):
        page.goto("/")
        button(page, label).click()
        expect(page.locator("#prompt")).to_contain_text(call)
        expect(page.locator(".offering").first).to_be_focused()
        page.locator("#board button").last.press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)
