"""Seats outlive browsers, connections and the server."""

import pytest
from playwright.sync_api import expect

from chargen.services import seats
from chargen.views.access import COOKIE
from tests.browser.at_table import aim, announce, button, confirm, connected, hand, log, play
from tests.browser.looking import assert_accessible
from tests.network import Network
from tests.tables import Dealt


@pytest.fixture
def network(site):
    yield (network := Network(site))
    network.close()


@pytest.fixture
def table(ada, bo):
    return Dealt({ada: "9H 2C 4D", bo: "KD 7S 3S"})


def sit(page, person, site, table):
    page.context.add_cookies([{"name": COOKIE, "value": person.token, "url": site}])
    page.goto(site + person.url("table", table.batch.id))
    return connected(page)


def player(page, name):
    return page.locator(".plate").filter(has_text=name)


def test_a_phone_that_wakes_with_a_dead_socket_is_current_in_three_seconds(table, network, new_page, ada, bo):
    table.announce_all()
    page = new_page(phone=True)
    page.clock.install(time=0)
    sit(page, ada, network.url, table)
    aim(page, "2C", "Block Birch")
    page.get_by_label("What happened?").fill("Half a thought")
    # The page's own clock gets three seconds and no more, however slow this machine is.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    network.lose_sockets()
    table.move(bo, "play", card="7S")
    table.move(bo, "play", card="3S")
    expect(page.locator(".card.laid")).to_have_count(0)

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(3000)
    expect(page.locator(".card.laid")).to_have_count(2)
    expect(page.locator("#log .missed")).to_contain_text(["seven of spades", "three of spades"])
    expect(page.get_by_label("What happened?")).to_have_value("Half a thought")
    confirm(page, "Play the card")
    assert table.hand(ada) == "9H 4D"


def test_a_tap_made_offline_is_sent_later_but_never_lands_in_another_round(table, network, new_page, ada):
    table.announce_all()
    page = sit(new_page(), ada, network.url, table)
    network.lose_sockets()
    button(page, "Pass").click()
    table.pass_all()
    table.announce_all("warrior")
    expect(page.get_by_role("alert")).to_contain_text("a round that is over")
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    assert not table.state.seat("Ada").passed


def test_after_the_server_is_killed_every_move_is_there_and_only_those_here_are_shown_so(
    table, start_volant, new_page, ada, bo
):
    server = start_volant()
    stays, leaves = (sit(new_page(), who, server.url, table) for who in (ada, bo))
    announce(stays, "Thief")
    announce(leaves, "Thief")
    play(leaves, "7S", "Pass sheets")
    expect(player(stays, "Bo")).to_contain_text("here")
    server.kill()
    expect(stays.get_by_text("You are offline")).to_be_visible()
    leaves.close()
    button(stays, "Pass").click()

    server.start()
    expect(player(connected(stays), "Ada")).to_contain_text("passed")
    expect(log(stays)).to_contain_text("seven of spades")
    expect(player(stays, "Bo")).to_contain_text("away", timeout=40_000)
    expect(player(stays, "Ada")).to_contain_text("here")
    assert (table.hand(bo), len(table.state.plays)) == ("KD 3S", 1)


def test_a_second_browser_gets_the_same_seat_by_private_link_or_by_the_gms_tap(
    table, visit, new_page, gm, ada
):
    desk, linked, asking = visit(gm, "home"), new_page(), new_page(phone=True)
    linked.goto(visit(ada, "home").get_by_label("Your private link").input_value())
    assert_accessible(linked)
    button(linked, "Continue").click()

    asking.goto(desk.get_by_label("Invite link").input_value())
    asking.get_by_label("Your name").fill("ada ")
    button(asking, "Join").click()
    button(asking, "I am Ada").click()
    assert_accessible(asking)
    expect(desk.get_by_text(asking.locator(".code").inner_text())).to_be_visible()
    button(desk, "Approve").click()

    for page in (linked, asking):
        page.get_by_role("link", name="To the table").click()
        expect(hand(page)).to_have_count(3)
        expect(button(page, "nine of hearts, force")).to_be_visible()
    assert seats.people(gm.campaign).count() == 3
    announce(connected(linked), "Thief")
    linked.close()
    expect(button(asking, "Change my announcement")).to_be_visible()
    expect(player(asking, "Ada")).to_contain_text("here")


def test_the_round_goes_on_without_the_gm_whose_link_restores_the_role(
    table, site, visit, new_page, gm, ada, bo
):
    desk = visit(gm, "home")
    link = desk.get_by_label("Your private link").input_value()
    desk.context.clear_cookies()
    desk.goto(site)
    expect(desk.get_by_text("Your campaigns")).to_be_hidden()
    pages = [visit(who, "table", table.batch.id) for who in (ada, bo)]
    for page in pages:
        announce(page, "Thief")
    for page in pages:
        button(page, "Pass").click()
    expect(pages[0].get_by_role("heading", name="Round 2")).to_be_visible()

    desk.goto(link)
    button(desk, "Continue").click()
    desk.get_by_role("link", name="Volant", exact=True).click()
    desk.get_by_role("link", name=gm.campaign.name).click()
    desk.get_by_role("link", name="To the table").click()
    expect(button(desk, "GM’s controls")).to_be_visible()


def test_inviting_and_playing_work_over_plain_http_on_a_home_network(table, site, new_page, gm, ada):
    home_network = site.replace("127.0.0.1", "table.test")
    desk, guest = sit(new_page(), gm, home_network, table), new_page(phone=True)
    assert not desk.evaluate("isSecureContext || 'clipboard' in navigator || 'randomUUID' in crypto")
    desk.get_by_role("link", name="Home").click()
    button(desk.locator("#invitation"), "Copy").click()
    expect(desk.get_by_role("alert")).to_have_text("Copied.")
    guest.goto(desk.get_by_label("Invite link").input_value())
    assert guest.url.startswith(home_network)
    guest.get_by_label("Your name").fill("Cy")
    button(guest, "Join").click()
    expect(desk.get_by_role("listitem").filter(has_text="Cy")).to_contain_text("here")

    table.announce_all()
    play(sit(new_page(phone=True), ada, home_network, table), "2C", "Block Birch")
    assert table.hand(ada) == "9H 4D"
