"""Nothing typed is lost, and nothing happens twice."""

from random import Random

import pytest
from playwright.sync_api import expect

from chargen.models.association import Member
from chargen.rules.gazetteer.entries import texts
from chargen.services.association import shopping
from chargen.services.association.charter import association_of
from chargen.services.association.ledger import books_of
from chargen.services.characters import begin_character
from chargen.services.nation import articles
from tests.browser.looking import assert_accessible
from tests.browser.saving import DELIBERATE, hold_posts, lose_answers, settled, shows_saved


@pytest.fixture
def region(campaign):
    return articles.add_article(campaign, "region")


def written(article, heading):
    return texts(type(article).objects.get(pk=article.pk).contents, heading)


def box(page, label):
    return page.get_by_label(label, exact=True)


def test_a_double_tap_buys_once_and_two_taps_buy_twice(visit, gm, ada):
    shopping.set_capital(gm.player, 500)
    page = visit(ada, "association", phone=True)
    page.locator("#shelf-ships summary").tap()
    buy = page.locator("#shelf-ships").get_by_role("button", name="Buy").first
    buy.dblclick(delay=60)
    expect(page.locator("#shelf-ships")).to_contain_text("1 ours")
    page.wait_for_timeout(DELIBERATE)
    assert gm.campaign.assets.count() == 1

    release = hold_posts(page)
    for _ in range(2):
        buy.tap()
        page.wait_for_timeout(DELIBERATE)
    release()
    expect(page.locator("#shelf-ships")).to_contain_text("3 ours")


def test_tapping_again_on_a_slow_way_onward_makes_one_character(visit, ada):
    page = visit(ada, "characters")
    release = hold_posts(page)
    for _ in range(2):
        page.get_by_role("button", name="Make one without cards").click()
        page.wait_for_timeout(DELIBERATE)
    release()
    page.wait_for_url("**/build/**")
    settled(page)
    assert ada.player.characters.count() == 1


def enter_income(page):
    page.get_by_role("button", name="Money in or out").click()
    page.get_by_label("What for").fill("The salt convoy")
    page.locator("#money").get_by_label("Crowns").fill("40")
    page.get_by_role("button", name="Enter it").click()


@pytest.mark.parametrize("then", ["press again", "reload"])
def test_income_whose_answer_is_lost_is_entered_once_and_the_page_learns_it(visit, gm, then):
    page = visit(gm, "ledger")
    mend = lose_answers(page)
    enter_income(page)
    expect(page.locator("#money")).to_contain_text("not saved yet")
    page.wait_for_timeout(DELIBERATE)
    page.reload() if then == "reload" else page.get_by_role("button", name="Enter it").click()
    mend()
    settled(page)
    expect(page.locator("#money")).to_be_hidden()
    expect(page.get_by_label("What for")).to_have_value("")
    expect(page.locator("#balance")).to_contain_text("40")
    assert books_of(gm.campaign).balance == 40


def test_an_answer_from_someone_else_than_the_server_is_not_taken_for_saved(visit, ada, region):
    page = visit(ada, "article", region.id)
    page.route("**/entries/**", lambda route: route.fulfill(body="Log in to this Wi-Fi"))
    box(page, "Name").fill("Daktari")
    expect(page.locator("#saving")).to_have_text("Not saved yet")
    page.unroute("**/entries/**")
    shows_saved(page)
    assert written(region, "name") == ["Daktari"]


def test_boxes_for_new_entries_are_saved_on_leaving_them_with_no_false_error(visit, ada, campaign):
    religion = articles.add_article(campaign, "religion")
    page = visit(ada, "article", religion.id)
    page.get_by_role("textbox", name="New theme").fill("Wind")
    page.get_by_role("textbox", name="New duty").fill("Feeding owls")
    page.get_by_role("button", name="Add the duty").dblclick(delay=150)
    expect(box(page, "duty 1")).to_have_value("Feeding owls")
    expect(page.locator(".refusal")).to_have_count(0)
    page.get_by_role("textbox", name="New hierarchy").fill("Aunts")
    page.get_by_role("link", name="Back to the nation").click()
    expect(page.locator("#religions")).to_contain_text("Aunts")
    said = [written(religion, heading) for heading in ("theme", "duty", "hierarchy")]
    assert said == [["Wind"], ["Feeding owls"], ["Aunts"]]


def test_focus_and_text_stay_while_a_save_is_in_flight_and_someone_rolls(visit, ada, bo, region):
    page = visit(ada, "article", region.id)
    release = hold_posts(page)
    box(page, "Name").press_sequentially("Dak")
    expect(page.locator("#saving")).to_have_text("Saving…")
    bo.does("roll-article", region.id, blanks_only="on")
    expect(box(page, "Condition 1")).to_be_visible()
    page.keyboard.type("tari")
    expect(box(page, "Name")).to_have_value("Daktari")
    release()
    page.get_by_role("button", name="Keep mine", exact=True).click()
    shows_saved(page)
    assert written(region, "name") == ["Daktari"]


def test_whose_text_stays_is_asked_once_though_more_typing_is_on_its_way(visit, ada, bo, region):
    page = visit(ada, "article", region.id)
    release = hold_posts(page)
    box(page, "Name").press_sequentially("Dak")
    expect(page.locator("#saving")).to_have_text("Saving…")
    bo.does("write-entry", region.id, "name", 0, text="Theirs")
    release()
    keep = page.get_by_role("button", name="Keep mine", exact=True)
    expect(keep).to_be_visible()
    release = hold_posts(page)
    box(page, "Name").press_sequentially("tari")
    expect(page.locator("form[aria-busy]")).to_have_count(1)
    keep.click()
    release()
    shows_saved(page)
    assert written(region, "name") == ["Daktari"]


@pytest.mark.parametrize("loss", ["terrain", "region"])
def test_text_whose_field_goes_is_kept_and_its_typist_told(visit, ada, bo, region, loss):
    bo.does("write-entry", region.id, "terrain", 0, text="arid")
    page = visit(ada, "article", region.id, phone=True)
    release = hold_posts(page)
    box(page, "Animal 3").press_sequentially("Cliff goats")
    if loss == "terrain":
        bo.does("write-entry", region.id, "terrain", 0, text="mountainous")
    else:
        bo.does("remove-article", region.id)
        expect(page.locator("main")).to_contain_text("not here any more")
    expect(box(page, "What you typed")).to_have_value("Cliff goats")
    assert_accessible(page)
    page.unroute_all(behavior="ignoreErrors") if loss == "region" else release()
    page.goto(ada.url("home"))
    expect(box(page, "What you typed")).to_have_value("Cliff goats")
    settled(page)
    page.get_by_role("button", name="Let it go").click()
    expect(page.locator(".stray")).to_have_count(0)


def test_attributes_placed_offline_are_saved_and_a_half_placing_outlives_a_reload(visit, ada):
    character = begin_character(ada.campaign, ada.player)
    page = visit(ada, "build", character.id)
    page.goto(f"{ada.url('build', character.id)}?step=attributes")
    for label in ("STR 10", "COOR 9"):
        page.get_by_role("button", name=label).click()
    page.reload()
    expect(page.locator("#scores-left")).to_have_text("4 to place")
    page.get_by_role("button", name="AGY 8").focus()
    page.evaluate("""() => new Promise((done) => {
        document.addEventListener("morphed", () => done());
        document.dispatchEvent(new Event("behind"));
    })""")
    expect(page.get_by_role("button", name="AGY 8")).to_be_focused()
    page.context.set_offline(True)
    for label in ("AGY 8", "END 7", "INT 6"):
        page.get_by_role("button", name=label).click()
    expect(page.locator("#saving")).to_have_text("Not saved yet")
    page.context.set_offline(False)
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#step-background")).to_be_visible()
    character.refresh_from_db()
    assert character.attributes == {"STR": 10, "COOR": 9, "AGY": 8, "END": 7, "INT": 6, "CHAR": 5}


def test_typing_outlives_going_back_at_once_and_a_refusal_outlives_leaving(visit, ada):
    character = ada.rolls()
    page = visit(ada, "home")
    details = f"{ada.url('build', character.id)}?step=details"
    page.goto(details)
    box(page, "Occupation").fill("W" * 90)
    expect(page.locator(".refusal")).to_contain_text("80 characters")
    page.get_by_label("Notes", exact=True).fill("Owes the ferryman")
    page.go_back()
    settled(page)
    character.refresh_from_db()
    assert character.notes == "Owes the ferryman"
    page.goto(details)
    expect(box(page, "Occupation")).to_have_value("W" * 90)
    expect(page.locator("#saving")).to_have_text("Not saved yet")


def test_an_unsent_note_comes_back_until_it_is_sent(visit, gm):
    page = visit(gm, "gm-notes")
    page.get_by_label("A new note").fill("The treasurer lies")
    page.reload()
    expect(page.locator(".draft")).to_contain_text("Not sent yet")
    assert_accessible(page)
    page.get_by_role("button", name="Keep it").click()
    expect(page.locator(".gm-note")).to_have_text("The treasurer lies")
    page.reload()
    expect(page.get_by_label("A new note")).to_have_value("")


def test_back_shows_the_newer_text_and_keeps_it_live(visit, ada, bo, region):
    page = visit(ada, "article", region.id)
    box(page, "Name").fill("Old")
    page.get_by_role("link", name="Back to the nation").click()
    page.wait_for_url("**/nation/#regions")
    bo.does("write-entry", region.id, "name", 0, text="New")
    page.go_back()
    expect(box(page, "Name")).to_have_value("New")
    bo.does("write-entry", region.id, "name", 0, text="Newer")
    expect(box(page, "Name")).to_have_value("Newer")


@pytest.mark.parametrize(("choice", "stays"), [("Keep mine", "Owls"), ("Use theirs", "Ravens")])
def test_an_edit_of_what_has_changed_meanwhile_asks_whose_stays(visit, ada, bo, choice, stays):
    page = visit(ada, "association")
    page.context.set_offline(True)
    box(page, "Name").fill("Owls")
    bo.does("write-charter", name="Ravens")
    page.context.set_offline(False)
    expect(page.locator(".refusal")).to_contain_text("changed this to “Ravens”")
    assert_accessible(page)
    page.get_by_role("button", name=choice).click()
    expect(page.locator("h1")).to_have_text(stays)
    expect(box(page, "Name")).to_have_value(stays)
    assert association_of(ada.campaign).name == stays


@pytest.mark.parametrize("cancel", ["button", "Escape"])
def test_cancel_discards(visit, gm, ada, cancel):
    character = ada.rolls()
    page = visit(gm, "roster")
    page.get_by_role("button", name=f"Edit {character}").click()
    page.get_by_label("Status").select_option("dead")
    page.get_by_role("button", name="Cancel").click() if cancel == "button" else page.keyboard.press(cancel)
    page.get_by_role("button", name=f"Edit {character}").click()
    box(page, "Office").fill("Captain")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".tag.lit")).to_have_text("Captain")
    assert Member.objects.get().status == "active"


def test_an_open_dialogs_ticks_stay_and_a_refusal_is_not_hidden_behind_it(visit, gm, ada):
    character = ada.rolls()
    page = visit(gm, "dice")
    release = hold_posts(page)
    page.get_by_role("button", name="New game day").click()
    gm.does("start-day", after=1)
    page.get_by_role("button", name="Roll for anyone").click()
    page.get_by_label("Roll in secret").check()
    ada.does("roll-check", character.id, skill="Sneak")
    expect(page.locator("#log")).to_contain_text("Sneak")
    release()
    expect(page.locator("#bare .toast")).to_be_visible()
    expect(page.get_by_label("Roll in secret")).to_be_checked()


def test_a_reroll_can_be_undone_twice_over_and_the_gm_can_lock_the_nation(visit, gm, ada):
    articles.roll_nation(gm.campaign, Random(1))
    page, desk = visit(ada, "nation", phone=True), visit(gm, "nation")
    first = page.locator("#regions").inner_text()
    for _ in range(2):
        before = page.locator("#regions").inner_text()
        page.get_by_role("button", name="Reroll the nation").click()
        expect(page.locator("#regions")).not_to_have_text(before, use_inner_text=True)
        page.wait_for_timeout(DELIBERATE)
    settled(page)
    # The offer stays for as long as it has the focus.
    page.get_by_role("button", name="Undo").focus()
    assert_accessible(page)
    for _ in range(2):
        page.get_by_role("button", name="Undo").click()
        page.wait_for_timeout(DELIBERATE)
        settled(page)
    expect(page.locator("#regions")).to_have_text(first, use_inner_text=True)
    desk.get_by_role("button", name="Lock it").click()
    expect(page.locator("#nation-locked")).to_be_visible()
    expect(page.get_by_role("button", name="Reroll the nation")).to_be_hidden()


def test_giving_a_character_away_asks_first(visit, ada, bo):
    character = ada.rolls()
    page = visit(ada, "build", character.id)
    page.get_by_text("Grow older, give away or delete").click()
    page.get_by_label("Give this character to").select_option(label="Bo")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.get_by_role("button", name="Give", exact=True).click()
    assert f"Give {character} to Bo?" in asked.value.message
    page.wait_for_timeout(DELIBERATE)
    assert ada.player.characters.exists()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Give", exact=True).click()
    page.wait_for_url(lambda url: "/build/" not in url)
    assert bo.player.characters.get() == character


def test_enter_neither_sends_a_recipe_back_nor_deletes_a_campaign(visit, gm, ada):
    character = ada.rolls()
    ada.does("write-recipe", character.id, name="Hearth", effect="Heat", parts=["Fire Flower", "Brain Fruit"])
    page = visit(gm, "home")
    for route, label, text in (("dice", "A remark", "Fine"), ("confirm-deletion", "name", gm.campaign.name)):
        page.goto(gm.url(route))
        page.get_by_label(label).first.fill(text)
        page.keyboard.press("Enter")
        page.wait_for_timeout(DELIBERATE)
        settled(page)
    assert character.potions.get().verdict == "waiting"


def test_a_double_tap_at_the_door_starts_one_campaign(site, new_page, campaign):
    page = new_page(base_url=site)
    page.goto("/start/")
    page.locator("[name=campaign]").fill("Twice")
    page.locator("[name=name]").fill("Greta")
    page.route("**/start/", lambda route: (route.fetch(max_redirects=0), route.fallback()))
    page.locator("main button").click()
    page.wait_for_url("**/c/**")
    assert type(campaign).objects.filter(name="Twice").count() == 1
