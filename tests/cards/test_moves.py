"""Moves over real sockets: crossing, repeating, and arriving late."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cards.services import people
from tests.sockets import Socket
from tests.tables import Dealt


@pytest.fixture
def table(gm, ada, bo):
    dealt = Dealt({gm: "9H 2S 3S", ada: "KD 4S 5C", bo: "AD 6S 7C"})
    dealt.announce_all()
    return dealt


@pytest.fixture
def sockets(table, listen):
    return [listen(person, table.match) for person in table.people]


def test_two_cards_played_at_the_same_instant_both_land(table, sockets):
    _, ada, bo = sockets
    first, second = ada.send("play", card="4S"), bo.send("play", card="6S")
    assert (ada.refusal(first), bo.refusal(second)) == (None, None)
    assert {play.card for play in table.state.plays} == {"4S", "6S"}
    for socket in sockets:
        socket.reach(table.match.version)
        assert "2 seats left" in socket.panels["centre"]


def test_of_two_diamonds_on_one_card_one_lands_and_the_other_is_kept(table, sockets):
    gm, ada, bo = sockets
    gm.move("play", card="2S")
    first, second = ada.send("play", card="KD", on="2S"), bo.send("play", card="AD", on="2S")
    [refusal] = filter(None, [ada.refusal(first), bo.refusal(second)])
    assert "already cancelled" in refusal
    assert sum(card.endswith("D") for seat in table.state.seats for card in seat.hand) == 1


def test_a_pass_and_a_club_that_crossed_a_heart_are_refused_to_their_senders_alone(table, sockets):
    gm, ada, bo = sockets
    saw = ada.frame["beat"]
    gm.move("play", card="9H", character="Birch", template="warrior")
    assert "changed just before your pass" in ada.move("pass", saw=saw)
    assert "now heading for Warrior" in bo.move("play", card="7C", character="Birch", template="thief")
    assert table.hand(table.people[2]) == "AD 6S 7C"
    gm.move("pass")
    assert "refusal" not in "".join(gm.heard)


def test_a_card_sent_twice_counts_once_even_after_it_was_taken_back(table, sockets):
    gm = sockets[0]
    assert [gm.move("play", id="once", card="2S") for _ in range(2)] == [None, None]
    assert len(table.state.plays) == 1
    gm.move("take-back", card="2S")
    assert gm.move("play", id="once", card="2S") is None
    assert table.state.plays == ()


def test_a_pass_that_arrives_after_the_round_has_turned_never_counts_for_the_new_one(table, sockets):
    ada, old = sockets[1], table.turn
    ada.move("pass", id="early")
    table.pass_all()
    table.announce_all("warrior")
    assert ada.move("pass", id="early", turn=old) is None
    assert "round that is over" in ada.move("pass", turn=old)
    assert not table.state.seat("Ada").passed


def test_two_tabs_on_one_seat_are_both_current_and_one_is_enough_to_be_here(table, listen, gm, ada):
    watcher, first, second = listen(gm), listen(ada, table.match), listen(ada, table.match)
    first.move("play", card="4S")
    second.reach(first.frame["version"])
    assert "4S" not in second.panels["hand"]
    first.close()
    second.move("pass")
    assert ada.player.id in listen(gm, greeted=False).until("hello")["here"]
    second.close()
    watcher.until("presence", here=[gm.player.id, ada.player.id])
    watcher.until("presence", here=[gm.player.id])


def test_a_round_goes_on_while_the_gm_has_no_tab_open(listen, ada, bo):
    table = Dealt({ada: "2S", bo: "3S"})
    sockets = [listen(ada, table.match), listen(bo, table.match)]
    for do, fields in (("announce", {"template": "thief"}), ("pass", {})):
        assert [socket.move(do, **fields) for socket in sockets] == [None, None]
    assert [entry.template["name"] for entry in table.characters[0].stack.all()][2:] == ["Thief"]


def test_a_removed_players_socket_is_closed(table, sockets, gm, ada):
    people.remove_player(gm.player, ada.player)
    with pytest.raises(ConnectionClosed, match="4403"):
        sockets[1].until("never")


def test_another_site_cannot_open_a_players_socket(site, ada):
    with pytest.raises(InvalidStatus, match="403"):
        Socket(site, f"/ws/c/{ada.campaign.id}/", ada.token, origin="http://elsewhere.test")
