"""A fight as a table plays it, from choosing the monster to cutting it up."""

from random import Random

from playwright.sync_api import expect

from cards.services.fight import practice
from cards.services.live import sitting
from chargen.services.monsters import making
from tests.brawling import swordsman
from tests.browser.arena import Onlookers, button
from tests.browser.looking import assert_accessible
from tests.cast import Person


class Table(Onlookers):
    @property
    def acting(self):
        return next(page for page in self.phones if page.locator("#dock .more").count())

    def give_turn_to(self, page):
        while self.acting is not page:
            self.does(button(self.gm, "Skip"))

    def sets(self, figure, value):
        self.gm.locator(".token.foes").click()
        self.gm.get_by_label("The figure to set").select_option(figure)
        self.gm.get_by_label("Its new value").fill(str(value))
        self.does(self.gm.get_by_role("button", name="Set", exact=True))

    def takes(self, page, deed):
        """An action, then a target if there is a choice of them, then the dice if it has any."""
        aims, wager = deed.get_attribute("data-aim"), deed.get_attribute("data-wager")
        if aims:
            deed.click()
            deed = page.locator(".lit[data-hint]").first
        if wager or (aims and deed.get_attribute("data-hint")):
            deed.click()
            expect(page.locator("#check .chance")).to_contain_text("%")
            deed = page.get_by_role("button", name="Roll", exact=True)
        self.does(deed)


def drinks(table, page):
    button(page, "More actions").click()
    table.takes(page, page.locator("#deeds").get_by_role("button", name="Knitbone"))


def test_three_players_and_a_gm_fight_a_new_monster_and_harvest_it(
    visit, new_page, site, gm, ada, bo, monkeypatch
):
    monkeypatch.setattr(sitting, "DICE", Random(3))
    monkeypatch.setattr(making, "Random", lambda: Random(3))
    cy = Person.joining(gm.campaign, "Cy")
    hers, _, late = (swordsman(each, seed) for seed, each in enumerate((ada, bo, cy), 1))

    greta = visit(gm, "bestiary")
    button(greta, "Dangerous").click()
    greta.get_by_role("link", name="Fight it").click()
    greta.get_by_label(str(late)).uncheck()
    greta.get_by_label("Face to face").check()
    expect(greta.locator("#estimate")).to_contain_text("The party wins")
    assert_accessible(greta)
    button(greta, "Start the fight").click()
    expect(greta.locator("#board")).to_be_visible()
    match = gm.campaign.matches.get()
    first, second = (visit(each, "fight", match.id, phone=True) for each in (ada, bo))
    screen = new_page(base_url=site)
    screen.goto(f"/screen/{gm.campaign.screen_key}/")
    table = Table(match, greta, first, second)
    table.catch_up()
    # However the dice fall, it lasts until everything has been tried, and kills nobody.
    table.sets("boxes", 60)
    table.sets("large", -4)

    table.give_turn_to(first)
    assert_accessible(first)
    table.takes(first, button(first, "Riposte"))
    expect(screen.locator("#log")).to_contain_text(f"{hers} tries Riposte")

    third = visit(cy, "home", phone=True)
    third.get_by_role("link", name="To the fight").first.click()
    table.does(button(third, "Join the fight"))
    table.phones.append(third)
    table.catch_up()
    expect(screen.locator("#board")).to_contain_text(str(late))

    table.give_turn_to(first)
    greta.locator(".token", has_text=str(hers)).filter(has=greta.locator(".face.party")).click()
    greta.get_by_label("Boxes to mark or heal").fill("4")
    assert_accessible(greta)
    table.does(greta.get_by_role("button", name="Hurt", exact=True))
    first.locator("#mine [data-aim]").first.click()
    table.does(first.locator(".lit[data-hint]", has_text="CHAR"))
    hers.refresh_from_db()
    assert hers.marked["CHAR"] == 1
    drinks(table, first)
    assert hers.potions.get().doses == 1
    greta.get_by_role("link", name="Rewind the last turn").click()
    greta.get_by_role("button", name="Rewind", exact=True).click()
    expect(first.locator("#log")).to_contain_text("rewinds to here")
    expect(greta.locator("#board")).to_be_visible()
    table.catch_up()
    assert hers.potions.get().doses == 2
    drinks(table, first)

    table.sets("marked", 0)
    table.sets("boxes", 4)
    while not match.over:
        table.takes(page := table.acting, page.locator("#dock .primary"))
    for page in (greta, first, screen):
        expect(page.locator("#verdict")).to_have_text("The field is ours")
    table.does(button(third, "Harvest"))
    assert late.satchel.get().count == 1
    expect(first.locator("#aftermath")).to_contain_text(f"To {late}")
    assert_accessible(first)
    assert "The party won" in ada.get("journal").text


def test_a_practice_turn_is_played_by_keyboard_alone(site, new_page, monkeypatch):
    monkeypatch.setattr(practice, "Random", lambda seed=3: Random(seed))
    page = new_page(base_url=site)
    page.goto("/")
    button(page, "Try a fight").click()
    expect(page.locator("html")).to_have_attribute("data-connected", "true")
    expect(page.locator("#dock .primary")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#deeds")).to_be_visible()
    assert_accessible(page)
    page.locator("#deeds").get_by_role("button", name="Knitbone").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".token.lit").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#spoken")).to_contain_text("Knitbone")
