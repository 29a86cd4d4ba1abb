"""A night on the surface, from the board of jobs to the ledger."""

import sys
from random import Random

from playwright.sync_api import expect

from cards.games.expedition import bots, homeward, moves
from cards.games.expedition.trail import Trail
from cards.services.live.showing import state_of
from chargen.services.association import ledger, shopping
from chargen.services.calendar.clock import story_day
from chargen.services.expeditions.charting import chart_of
from chargen.services.expeditions.tribes import reputes_of
from chargen.services.nation import articles
from chargen.views.access import COOKIE
from tests.brawling import swordsman
from tests.browser.arena import Onlookers, button
from tests.browser.at_table import connected
from tests.browser.looking import assert_accessible, between_taps
from tests.servers import ROOT


class Company(Onlookers):
    """Bots say what to do, and people's browsers do it."""

    def __init__(self, match, gm, phones):
        super().__init__(match, gm, *phones.values())
        self.pages = {key: phones[id] for key, id in match.cast.characters.items()}

    @property
    def trek(self):
        self.match.refresh_from_db()
        return state_of(self.match)

    def taps(self, target):
        between_taps(target.page)
        self.does(target)

    def step(self):
        trail = Trail(self.trek)
        move = bots.choose(trail, tuple(self.pages))
        if isinstance(move, moves.Vote):
            for key in move.by:
                self.taps(self.pages[key].locator(f"#option-{move.option} button"))
        elif isinstance(move, moves.Venture):
            offer = (page := self.pages[move.who]).locator(f"#option-{move.option} button")
            if move.option != "parley":
                between_taps(page)
                offer.click()
                offer = page.get_by_role("dialog").get_by_role("button", name="Roll", exact=True)
            self.taps(offer)
        else:
            self.taps(self.gm.locator(self._selector(move)))

    def _selector(self, move):
        if isinstance(move, moves.Physic):
            return f"#companion-{move.whom} button"
        if isinstance(move, moves.Pack):
            return f"#supply-{move.supply} button"
        return f""".unladen [data-move*='"{move.bale}"']""" if move.aboard else f"#bale-{move.bale} button"

    def go_to_child(self, page):
        page.locator("#dock").get_by_role("link").click()
        expect(page.locator("body.afield")).to_have_count(0)
        return self.match.outlays.filter(kind="opened").last().child, connected(page)

    def come_back(self, page):
        page.get_by_role("link", name="To the expedition").click()
        expect(page.locator("body.afield")).to_have_count(1)
        connected(page)
        self.catch_up()

    def fight(self):
        child, _ = self.go_to_child(self.gm)
        self.gm.get_by_text(f"End the {child.game}").click()
        button(self.gm, "The party wins").click()
        self.come_back(self.gm)

    def bargain(self):
        child, page = self.go_to_child(self.pages[self.trek.affair.speaker])
        talks, watcher = state_of(child), Onlookers(child, page)
        assert_accessible(page)
        while not talks.ending:
            between_taps(page)
            watcher.catch_up()
            watcher.does(self._answer(page, talks))
            talks = state_of(child)
        self.come_back(page)

    def _answer(self, page, talks):
        match talks.task("first"):
            case "push":
                demand = talks.of("first", "open", "locked", "withdrawn")[0]
                page.locator("#board").get_by_text(demand.text).click()
                if demand.standing == "withdrawn":
                    page.get_by_role("dialog").locator("[name=softened]").fill(f"Less of it, {talks.round}")
                return button(page, "Push it")
            case "rebut":
                button(page, "Answer the argument").click()
                return button(page, "On to the dice")
            case "roll":
                button(page, "Roll").click()
                return page.get_by_role("dialog").get_by_role("button", name="Roll", exact=True)
        return page.locator("#desk_first button[data-move]").locator("visible=true").first


def test_a_party_takes_a_job_explores_fights_bargains_outlasts_a_restart_and_comes_home(
    start_volant, new_page, gm, ada, bo
):
    campaign, party = gm.campaign, [swordsman(each, seed) for seed, each in enumerate((ada, bo), 1)]
    articles.roll_nation(campaign, Random(1))
    shopping.set_capital(gm.player, 500)
    for key in ("glossy-ravens", "surface-lander"):
        shopping.buy(gm.player, key, Random(1))
    had = ledger.books_of(campaign).balance
    server = start_volant(command=[sys.executable, "-m", "tests.seeded"], PYTHONPATH=str(ROOT))

    def arrive(person, route, **options):
        page = new_page(base_url=server.url, **options)
        page.context.add_cookies([{"name": COOKIE, "value": person.token, "url": server.url}])
        page.on("dialog", lambda question: question.accept())
        page.goto(person.url(route))
        return connected(page)

    greta, hers, his = (
        arrive(gm, "expeditions"),
        arrive(ada, "sky-chart", phone=True),
        arrive(bo, "expeditions", phone=True),
    )
    button(greta, "Roll fresh offers").click()
    expect(his.locator(".job-notice")).to_have_count(6)
    expect(hers.locator(".sky-chart")).to_be_visible()
    assert_accessible(his)
    assert_accessible(hers)
    greta.get_by_role("link", name="Change Trade").click()
    greta.get_by_label("The reward").fill("31")
    greta.get_by_label("What only you know").fill("The chief is her uncle.")
    greta.get_by_label("Its effect").select_option("")
    greta.get_by_label("Days from today").fill("30")
    expect(his.get_by_text("30 days")).to_be_visible()
    assert_accessible(greta)
    greta.get_by_role("link", name="Back to the board").click()
    button(greta, "Take it Trade").click()
    for page in (hers, his):
        page.get_by_role("link", name="To the expedition").click()
    for page in (greta, hers, his):
        expect(page.locator("#outfit")).to_contain_text("Who goes")
        connected(page)

    company = Company(campaign.matches.get(), greta, {party[0].id: hers, party[1].id: his})
    button(hers, "More: tents").click()
    expect(hers.locator("#outfit .refusal")).to_contain_text("overload the birds")
    company.taps(button(his, "More: spare birds"))
    company.taps(button(hers, "More: tents"))
    company.taps(button(his, "Upwind"))
    assert_accessible(hers)
    company.taps(button(hers, "Go down"))
    assert "uncle" in greta.content() and "uncle" not in hers.content()

    seen = set()
    while (trek := company.trek).stage != "landed":
        if trek.stage not in seen:
            seen.add(trek.stage)
            assert_accessible(hers)
        if trek.stage == "way" and trek.day and not trek.fought:
            server.kill()
            expect(hers.get_by_text("You are offline")).to_be_visible()
            server.start()
            for page in (greta, hers, his):
                connected(page)
            greta.get_by_text("Overrule something").click()
            company.taps(button(greta, "Loose a monster"))
            assert_accessible(greta)
            company.taps(greta.locator("#option-fight button"))
        elif trek.affair:
            company.bargain() if trek.affair.kind == "negotiation" else company.fight()
        else:
            company.step()

    tab = homeward.reckon(trek)
    assert tab.done and tab.fee == 31 and trek.fought and campaign.agreements.count() == 1
    expect(hers.locator("#net")).to_have_text(f"{tab.net} crowns")
    assert (ledger.books_of(campaign).balance, story_day(campaign)) == (had, 0)
    assert_accessible(hers)
    greta.get_by_text("Change a figure").click()
    greta.get_by_label("The fee").fill("forty")
    button(greta, "Come home").click()
    expect(greta.locator("#homecoming .refusal")).to_contain_text("whole number")
    greta.get_by_label("The fee").fill(" 40 ")
    company.taps(button(greta, "Come home"))
    expect(his.locator("#net")).to_have_text(f"{tab.net + 9} crowns")

    assert ledger.books_of(campaign).balance == had + tab.net + 9
    assert story_day(campaign) == tab.days
    assert chart_of(campaign).sky.tract(trek.contract.tract).places == tab.places
    assert reputes_of(campaign).get().regard == trek.regard > 0
    for character, who in zip(party, trek.party, strict=True):
        character.refresh_from_db()
        assert character.wounds == who.block.wounds
    found = {bale.name for bale in tab.kept if bale.ingredient}
    assert found == {stock.name for each in party for stock in each.satchel.all()}
    his.get_by_role("link", name="The journal").click()
    expect(his.locator("main")).to_contain_text("The job was done")
