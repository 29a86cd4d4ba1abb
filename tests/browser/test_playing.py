from django.urls import reverse
from playwright.sync_api import expect

from chargen.services.play import nights
from tests.browser.looking import assert_accessible
from tests.browser.test_printing import printed, squeezed
from tests.negotiating import BOTCH, FAIL, TRIUMPH, WIN
from tests.playing import gisten


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def roll(page, entered=""):
    check = page.get_by_role("dialog")
    if entered:
        check.get_by_text("I rolled real dice").click()
        check.get_by_label("The faces you rolled").fill(entered)
    check.get_by_role("button", name="Roll", exact=True).click()
    expect(check).to_have_count(0)


def switch_mechanic(gm, name):
    gm.get_by_label("Mechanic").select_option(label=name)
    expect(gm.locator(".heading")).to_contain_text(name)


def roll_with_help(ada, gm):
    tap(ada, "Fake")
    odds = ada.get_by_role("dialog").get_by_role("status")
    expect(odds).to_contain_text("2d20: each under 10")
    ada.get_by_label("Small modifier", exact=True).fill("99")
    expect(odds).to_contain_text("must be a whole number from -10 to 10")
    ada.get_by_label("Small modifier", exact=True).fill("0")
    tap(ada, "Raise the Small modifier")
    ada.get_by_label("Shadows").check()
    ada.get_by_label("Quiet, point 1").check()
    expect(odds).to_contain_text("90.9% StarPool 3d20: each under 12")
    assert_accessible(ada)
    roll(ada)
    for page in (ada, gm):
        expect(page.get_by_role("img", name="d20")).to_have_count(3)
    expect(ada.get_by_role("img", name="2 of 3 left")).to_be_visible()


def roll_in_secret(gm):
    tap(gm, "Roll for anyone")
    gm.get_by_label("Who", exact=True).fill("The lurker")
    gm.get_by_label("Roll in secret").check()
    expect(gm.get_by_role("dialog")).to_contain_text("57.8%")
    assert_accessible(gm)
    roll(gm)
    expect(gm.locator("#log")).to_contain_text("The lurker Secret")


def ask_with_stakes(gm, name):
    tap(gm, "Ask for a check")
    ask = gm.get_by_role("dialog")
    ask.get_by_label(name).check()
    ask.get_by_label("Skill").select_option("Athletics")
    ask.get_by_label("Dangers").fill("You fall\nThe rope is lost")
    ask.get_by_label("Opportunities").fill("An egg")
    assert_accessible(gm)
    ask.get_by_role("button", name="Ask").click()


def answer_and_buy(bo, gm):
    bo.get_by_role("button", name="Answer").click()
    expect(bo.get_by_role("dialog")).to_contain_text("Danger: You fall")
    roll(bo, "3 11 10")
    bo.get_by_label("Avert: You fall").check()
    bo.get_by_label("Seize: An egg").check()
    assert_accessible(bo)
    tap(bo, "Settle the stakes")
    expect(gm.locator("#log")).to_contain_text("Averted: You fall Happens: The rope is lost Seized: An egg")


def forage(ada):
    tap(ada, "Forage")
    ada.get_by_label("Where do you search?").fill("The cliffs")
    tap(ada, "Raise the Large modifier")
    roll(ada, "2 5")
    tap(ada, "Choose what you found")
    assert_accessible(ada)
    tap(ada, "Fire Flower")
    expect(ada.get_by_role("dialog")).to_contain_text("1 point to spend")
    tap(ada, "Brain Fruit")
    expect(ada.get_by_role("list", name="In the satchel").get_by_role("listitem")).to_have_count(2)


def brew(ada, gm):
    tap(ada, "Write a recipe")
    ada.get_by_label("Name of the potion").fill("Pocket Hearth")
    ada.get_by_label("Fire Flower").check()
    ada.get_by_label("Brain Fruit").check()
    ada.get_by_label("What it does").fill("Heat without flame")
    tap(ada, "Send to the GM")
    expect(gm.get_by_text("Heat without flame")).to_be_visible()
    assert_accessible(gm)
    tap(gm, "Approve")
    tap(ada, "Brew")
    expect(ada.locator("#potions")).to_contain_text("1 dose")
    expect(ada.locator("#satchel")).to_contain_text("Nothing yet")


def open_negotiation(gm):
    gm.get_by_role("link", name="Negotiate").click()
    gm.get_by_label("What is it about?").fill("The egg")
    gm.get_by_role("combobox", name="The other side").select_option(label="Orrin (Bo)")
    tap(gm, "Lower the Demands a side")
    assert_accessible(gm)
    tap(gm, "Toss the coin")


def write_demands(player, firm, negotiable):
    player.get_by_role("link", name="To the board").click()
    tap(player, "Write the demands")
    player.get_by_label("Non-negotiable 1").fill(firm)
    tap(player, "Seal them")
    expect(player.get_by_role("dialog")).to_contain_text("A demand cannot be empty.")
    player.get_by_placeholder("What you will argue for").fill(negotiable)
    tap(player, "Seal them")
    expect(player.locator("#board")).to_contain_text(negotiable)


def argue(pusher, answerer, *faces, softened=""):
    tap(pusher, "Push a demand")
    if softened:
        pusher.get_by_label("Soften it").fill(softened)
    pusher.get_by_label("Your argument").fill("It is only fair.")
    tap(pusher, "Push it")
    tap(answerer, "Answer the argument")
    expect(answerer.get_by_role("dialog")).to_contain_text("It is only fair.")
    tap(answerer, "On to the dice")
    for page, entered in zip((pusher, answerer), faces, strict=True):
        tap(page, "Roll")
        page.get_by_role("dialog").get_by_label("Skill").select_option("Fake")
        roll(page, entered)


def negotiate(gm, ada, bo, screen):
    open_negotiation(gm)
    for name, player in {"Ada": ada, "Bo": bo}.items():
        write_demands(player, f"{name} must", f"{name} would like")
    expect(screen.locator("#board")).to_contain_text("Bo would like")
    one, two = (ada, bo) if "falls to Gisten" in gm.locator("#log").inner_text() else (bo, ada)
    argue(one, two, WIN, WIN)
    expect(screen.locator("#board")).to_contain_text("To be softened")
    argue(two, one, FAIL, WIN)
    argue(one, two, BOTCH, TRIUMPH, softened="Half as much")
    tap(two, "Choose a demand to bring back")
    assert_accessible(two)
    tap(two, "Bring it back")
    tap(gm, "Make a demand negotiable")
    tap(gm, "Make it negotiable")
    expect(screen.locator("#lost")).to_contain_text("Half as much")
    expect(screen.get_by_role("img", name="d20")).to_have_count(4)
    assert_accessible(gm)
    argue(two, one, WIN, FAIL)
    argue(one, two, WIN, FAIL)

    ada.get_by_role("link", name="Read and print the agreement").click()
    expect(ada.get_by_role("article").get_by_role("listitem")).to_have_count(3)
    assert_accessible(ada)
    [paper] = printed(ada, "A4")
    assert all(squeezed(words) in paper for words in ("The egg", "Ada must", "Bo must", "would like"))
    assert squeezed("Half as much") not in paper


def test_two_players_and_a_gm_roll_under_two_mechanics_brew_a_potion_and_negotiate(
    site, new_page, visit, campaign, gm, ada, bo
):
    hero, _ = gisten(ada), gisten(bo, "Orrin")
    gm, ada, bo = visit(gm, "dice"), visit(ada, "play", hero.id, phone=True), visit(bo, "home", phone=True)
    screen = new_page()
    screen.goto(site + reverse("screen", args=[campaign.screen_key]))

    roll_with_help(ada, gm)
    roll_in_secret(gm)
    switch_mechanic(gm, "StarWorm")
    ask_with_stakes(gm, "Orrin")
    answer_and_buy(bo, gm)
    for onlooker in (ada, screen):
        expect(onlooker.locator("main")).to_contain_text("Seized: An egg")
        expect(onlooker.locator("main")).not_to_contain_text("The lurker")
    forage(ada)
    brew(ada, gm)
    negotiate(gm, ada, bo, screen)


def test_a_deck_is_edited_and_drawn_and_the_reference_pages_fit_a_phone(visit, campaign, ada):
    hero = gisten(ada, "W" * 60)
    nights.switch_mechanic(campaign, "action-deck")
    page = visit(ada, "play", hero.id, phone=True)
    tap(page, "Edit the deck")
    page.get_by_label("A flaw").fill("Vertigo")
    tap(page, "Save and reshuffle")
    expect(page.get_by_role("listitem").filter(has_text="Vertigo")).to_be_visible()
    tap(page, "Sneak")
    tap(page, "Draw")
    expect(page.locator("#deck")).to_contain_text("17 of 18 cards left")
    assert_accessible(page)

    page.get_by_role("link", name="Odds").click()
    expect(page.get_by_role("heading", level=3)).to_have_count(7)
    assert_accessible(page)
    page.goto(ada.url("ingredients"))
    assert_accessible(page)
