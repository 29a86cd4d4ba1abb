import json
from random import Random
from typing import get_args

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed

from cards.games.meddling.moves import AnyMove
from tests.games.chancing import any_move
from tests.hosting.junk import TEXTS, VALUES
from tests.promises.routes import everything_stored
from tests.tables import Dealt

KINDS = {kind.__struct_config__.tag: kind.__struct_fields__ for kind in get_args(AnyMove)}


@pytest.fixture
def table(transactional_db, ada, bo, settings):
    settings.MOVES_IN_TEN_SECONDS = 10**6
    dealt = Dealt({ada: "9C 9H KD 2S", bo: "10C KH QD 7S"})
    dealt.announce_all()
    return dealt


def garbled(rng, envelope):
    text = json.dumps(envelope)
    yield text[: rng.randrange(len(text))]
    yield text.encode()
    yield json.dumps(rng.choice(VALUES))
    yield json.dumps({**envelope, rng.choice(list(envelope)): rng.choice(VALUES[:-1])})
    yield json.dumps({**envelope, "move": {**envelope["move"], "do": rng.choice(TEXTS + VALUES)}})
    yield json.dumps({**envelope, "id": rng.choice(["", "\0", "a b", "W" * 41, "\ud800"])})
    depth = rng.choice([100, 7000])
    yield text.replace('"do"', f'"seat": {"[" * depth}{"]" * depth}, "do"').replace(', "seat": "', ', "x": "')


def test_a_garbled_message_is_refused_and_changes_nothing(table, listen, ada, pytestconfig, caplog):
    socket, before, rng = listen(ada, table.match), everything_stored(), Random(1)
    for number in range(20 * pytestconfig.getoption("fuzz")):
        move = {"do": "play", "card": "9C", "character": "Birch", "template": "thief"}
        for message in garbled(rng, {"id": str(number), "turn": table.turn, "move": move}):
            socket.socket.send(message)
            assert socket.until("answer")["refusal"], message
    assert everything_stored() == before
    assert not socket.move(**move) and not caplog.records


def test_a_move_with_junk_in_a_field_is_answered_and_changes_nothing_if_refused(
    table, listen, gm, ada, bo, campaign, pytestconfig, caplog
):
    sockets, rng = [listen(each, table.match) for each in (gm, ada, bo, campaign)], Random(2)
    before, refusals = everything_stored(), set()
    for _ in range(300 * pytestconfig.getoption("fuzz")):
        move = msgspec.to_builtins(any_move(rng, table.state))
        if rng.random() < 0.3:
            move["do"] = rng.choice(sorted(KINDS.keys() - {"finish"}))
        move[rng.choice(KINDS[move["do"]])] = rng.choice(TEXTS + VALUES)
        refusal = rng.choice(sockets).move(turn=table.turn, **move)
        now = everything_stored()
        assert not refusal or now == before, move
        before = now
        refusals.add(refusal)
    assert len(refusals) > 10, "The moves got as far as the rules"
    assert not caplog.records


def test_a_pages_socket_takes_no_move(table, listen, ada):
    socket, before = listen(ada), everything_stored()
    for message in (*TEXTS, b"\xff", json.dumps({"id": "1", "turn": table.turn, "move": {"do": "pass"}})):
        socket.socket.send(message)
    socket.socket.send("ping")
    assert socket.until("pong") and everything_stored() == before


def test_a_message_over_the_limit_closes_only_its_own_socket(table, listen, ada, bo):
    adas, bos = listen(ada, table.match), listen(bo, table.match)
    adas.send("play", card="9C", story="W" * 16_384)
    with pytest.raises(ConnectionClosed, match="message too big"):
        adas.until("answer")
    assert not bos.move("pass")
