"""Three game nights and two months. Everyone opens the link, and goes on from there by taps alone."""

from datetime import timedelta
from random import Random

from django.utils import timezone
from playwright.sync_api import expect

from chargen.services.association import ledger, shopping
from chargen.services.calendar import birthdays, options
from chargen.services.calendar.answering import incidents_of
from chargen.services.setting import setting_of
from tests.browser.at_table import button, connected
from tests.browser.looking import assert_accessible
from tests.browser.test_playing import roll, tap
from tests.browser.test_printing import printed, squeezed
from tests.negotiating import FAIL, TRIUMPH, WIN
from tests.playing import gisten


def follow(within, name):
    within.get_by_role("link", name=name).first.click()
    page = getattr(within, "page", within)
    page.wait_for_load_state()
    return connected(page)


def go(page, section):
    """By the navigation, or by More if the screen has no room for it."""
    navigation = page.get_by_role("navigation", name="Campaign")
    if navigation.get_by_role("link", name=section).count():
        return follow(navigation, section)
    return follow(follow(navigation, "More").get_by_role("main"), section)


def ask(gm, whom, skill, way="Each alone", reason=""):
    tap(gm, "Ask for a check")
    form = gm.get_by_role("dialog")
    for name in whom:
        form.get_by_role("checkbox", name=name).check()
    form.get_by_label("Skill", exact=True).select_option(skill)
    form.get_by_label(way).check()
    form.get_by_label("What for").fill(reason)
    return form


def answer(player, faces):
    button(player, "Answer").click()
    roll(player, faces)


def write_up(player, text):
    go(player, "Journal").get_by_label("Add to the page").fill(text)
    tap(player, "Write it in")
    expect(player.locator("#passages")).to_contain_text(text)
    go(player, "Play")


def a_week_later(campaign, gm, *players):
    campaign.nights.update(stirred=timezone.now() - timedelta(days=7))
    for page in (gm, *players):
        page.reload()
        connected(page)
    button(gm.locator("#next-night"), "Begin game night", exact=False).click()
    expect(gm.locator("#next-night")).to_have_count(0)


def a_month_passes(campaign, gm, *players):
    before = ledger.books_of(campaign).balance
    tap(gm, "A month passes")
    expect(gm.get_by_role("dialog")).to_contain_text("in upkeep")
    assert ledger.books_of(campaign).balance == before
    tap(gm, "Let it pass")
    title = gm.locator(".incident h2").inner_text()
    assert ledger.books_of(campaign).balance < before
    for player in players:
        expect(player.locator(".incident h2")).to_have_text(title)
    # The event is drawn at random, and an answer that costs days might bring the next month's.
    choices = incidents_of(campaign).get(answered=False).recourses
    balance = ledger.books_of(campaign).balance
    quick = (
        gm.locator(".incident .recourses button").nth(place)
        for place, each in enumerate(choices)
        if -each.crowns <= balance and not any(ending.days for ending in each.endings)
    )
    next(quick, button(gm, "Let it go by")).click()
    for page in (gm, *players):
        expect(page.locator(".incident")).to_have_count(0)


def the_wreck(gm, ada, bo):
    """Gives the name of the stranger whom they meet."""
    tap(ada, "Sneak")
    button(ada, "Roll").click()
    expect(gm.locator("#log")).to_contain_text("Gisten · Sneak")

    tap(gm, "Roll a person")
    stranger = gm.locator("#scene h3").inner_text()
    expect(bo.get_by_role("main")).not_to_contain_text(stranger)
    tap(gm, "Name and face")
    expect(bo.locator("#scene")).to_contain_text(stranger)
    expect(bo.locator("#scene")).not_to_contain_text("Wants")

    button(ask(gm, ["Gisten"], "Fake", reason="Talking past the watch"), "Ask").click()
    expect(ada.locator("#tray")).to_contain_text("Talking past the watch")
    tap(bo, "Fake")
    bo.get_by_text("I am helping someone").click()
    bo.get_by_role("radio", name="Gisten").check()
    roll(bo, WIN)
    expect(ada.locator("#tray")).to_contain_text("Small +2")
    answer(ada, TRIUMPH)

    follow(gm, "Loot").get_by_label("A thing").fill("Rope")
    gm.get_by_label("And money").fill("200")
    tap(gm, "Hand it out")
    expect(gm.locator("#lately")).to_contain_text("200")
    go(gm, "Play").get_by_label("A new note").fill("The watchman has their faces.")
    tap(gm, "Keep it")
    go(bo, "Belongings")
    tap(bo, "Share it out")
    expect(gm.locator("#party")).to_contain_text("100")
    go(bo, "Play")
    write_up(ada, "We robbed a wreck, politely.")
    return stranger


def the_market(campaign, gm, ada, bo):
    for page in (gm, ada, bo):
        expect(page.locator("#last-time")).to_contain_text("We robbed a wreck, politely.")
    expect(gm.locator("#notes")).to_contain_text("The watchman has their faces.")
    tap(gm, "End the scene")

    follow(follow(ada, "Pack"), "Market").get_by_label("Look for").fill("honey")
    ada.keyboard.press("Enter")
    connected(ada)
    tap(ada, "Buy Honey")
    expect(ada.locator("#till")).not_to_contain_text("100")
    follow(ada.locator("#till"), "Gisten").locator(".things summary").click()
    button(ada, "Give").click()
    expect(bo.locator("#belongings")).to_contain_text("Honey")
    go(ada, "Play")

    # Ada spends a point on the wrong check.
    tap(ada, "Fake")
    ada.get_by_label("Quiet, point 1").check()
    roll(ada)
    expect(gm.locator("#party").get_by_role("img", name="2 of 3 left")).to_be_visible()
    tap(gm, "Strike this roll by Gisten")
    expect(ada.get_by_role("img", name="3 of 3 left")).to_be_visible()

    form = ask(gm, ["Gisten", "Orrin"], "Fake", "As a group", "Passing for pilgrims")
    expect(form.get_by_role("status")).to_contain_text("%")
    button(form, "Ask").click()
    answer(ada, FAIL)
    answer(bo, WIN)
    expect(gm.locator("#log")).to_contain_text("The group succeeds")

    follow(go(gm, "Calendar"), "Training")
    tap(gm, "Turn training on")
    follow(bo, "Speak up or practise").locator("#speak").get_by_label("At what").select_option("Fake")
    tap(bo, "Speak up for them")
    tap(gm, "+3")
    bo.locator("#plan").get_by_label("At what").select_option("Athletics")
    tap(bo, "Plan it")
    tap(gm, "There are time and means")
    expect(bo.get_by_role("main")).to_contain_text("0 of 14 days done")
    a_month_passes(campaign, go(gm, "Play"), ada, go(bo, "Play"))
    expect(button(bo, "Athletics", exact=False)).to_contain_text("rank 3")


def the_reckoning(campaign, gm, ada, bo, stranger):
    gm.get_by_text("Bring someone in").click()
    button(gm.locator("#offstage"), stranger).click()
    expect(bo.locator("#scene")).to_contain_text(stranger)
    form = ask(gm, ["Orrin"], "Fake", "Opposed", "The watchman remembers")
    form.get_by_label("Against").select_option(label=stranger)
    expect(form.get_by_role("status")).to_contain_text("%")
    button(form, "Ask").click()
    answer(bo, TRIUMPH)
    expect(gm.locator("#log")).to_contain_text(f"{stranger} ·")
    expect(gm.locator("#calls")).to_have_count(0)

    tap(gm, "Ask Gisten for Hide")
    expect(gm.get_by_role("dialog").get_by_role("status")).to_contain_text("Gisten 96.9%")
    button(gm, "Ask").click()
    expect(ada.locator("#tray")).to_contain_text("The GM asks for Hide")
    answer(ada, "")

    a_month_passes(campaign, gm, ada, bo)
    ada.get_by_role("link", name="A birthday").click()
    tap(ada, "Grow older")
    expect(gm.locator("#unmade")).to_contain_text("Gisten")
    for page in (gm, bo):
        assert_accessible(page)

    go(bo, "Journal").get_by_label("Search the campaign").fill(stranger)
    bo.keyboard.press("Enter")
    expect(bo.locator(".found")).to_contain_text("Game night 1")
    bo.get_by_label("Search the campaign").fill("watchman faces")
    bo.keyboard.press("Enter")
    expect(bo.get_by_label("Search the campaign")).to_have_value("watchman faces")
    expect(bo.locator(".found li")).to_have_count(0)


def test_a_gm_and_two_players_play_three_nights_and_two_months_without_paper(visit, campaign, gm, ada, bo):
    hero, _ = gisten(ada), gisten(bo, "Orrin")
    shopping.set_capital(gm.player, 500)
    shopping.buy(gm.player, "explorers-barque", Random(0))
    # So that Gisten's birthday falls in the second month.
    reckoning = setting_of(campaign).reckoning
    opening = reckoning.date(reckoning.opening + birthdays.born_on(hero, reckoning) + 320)
    options.open_story_on(campaign, opening.year, opening.month.name, opening.day)
    gm, ada, bo = table = visit(gm, "home"), visit(ada, "home", phone=True), visit(bo, "home", phone=True)
    for page in table:
        page.on("dialog", lambda question: question.accept())

    stranger = the_wreck(*table)
    a_week_later(campaign, *table)
    the_market(campaign, *table)
    a_week_later(campaign, *table)
    the_reckoning(campaign, *table, stranger)

    follow(go(gm, "Journal"), "Print them all")
    paper = "".join(printed(gm, "A4"))
    told = ("Game night 3", stranger, "Talking past the watch", "We robbed a wreck, politely.", "Rope")
    assert [each for each in told if squeezed(each) not in paper] == []
    assert squeezed("their faces") not in paper
