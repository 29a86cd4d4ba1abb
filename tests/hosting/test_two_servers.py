import json

import msgspec
from websockets.sync.client import connect

from cards.games.meddling import bots
from cards.games.meddling.moves import PlayCard
from cards.games.meddling.view import board_of, seat_views
from cards.services.live.showing import room_of, state_of, turn_of
from cards.services.table.dealing import deal
from chargen.views.access import COOKIE


def socket_to(server, person, match):
    address = f"ws://127.0.0.1:{server.port}/ws/c/{match.campaign_id}/{match.id}/"
    cookie = {"Cookie": f"{COOKIE}={person.token}"}
    return connect(address, origin=server.url, additional_headers=cookie, proxy=None)


def until(socket, wanted):
    while not wanted(message := json.loads(socket.recv(30))):
        pass
    return message


def test_a_card_played_on_one_server_appears_on_the_other(
    start_volant, redis, campaign, ada, bo, monkeypatch
):
    batch = campaign.batches.get()
    ada.rolls(1, batch=batch), bo.rolls(2, batch=batch)
    monkeypatch.setattr("cards.services.table.dealing.new_key", lambda: "a fixed deal")
    match = deal(batch)
    one, other = start_volant(REDIS_URL=redis.url), start_volant(REDIS_URL=redis.url)

    def view(seat):
        match.refresh_from_db()
        table = state_of(match)
        return seat_views(table, board_of(table, room_of(match).catalogue))[seat]

    def move(socket, id, move):
        turn = turn_of(match, state_of(match))
        socket.send(msgspec.json.encode({"id": id, "turn": turn, "move": move}).decode())
        return until(socket, lambda message: message["type"] == "answer").get("refusal")

    with socket_to(one, ada, match) as adas, socket_to(other, bo, match) as bos:
        for seat, socket in (("Ada", adas), ("Bo", bos)):
            until(socket, lambda message: message["type"] == "hello")
            assert not move(socket, "announce", bots.decide(view(seat), room_of(match).catalogue))
        place = view("Bo").place
        card = next(
            card
            for card in view("Ada").hand
            if not move(adas, card, PlayCard(card, place.character.name, place.course.template))
        )
        frame = until(bos, lambda message: f"laid-{card}" in str(message.get("panels")))
        assert not frame["whole"], "It came through Redis, and not by catching up from the database"
