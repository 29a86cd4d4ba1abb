import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.services.reactions import REACTIONS, reaction_of
from tests.hosting.junk import TEXTS, VALUES
from tests.promises.routes import everything_stored
from tests.tables import Dealt


@pytest.fixture
def table(transactional_db, ada, bo):
    dealt = Dealt({ada: "9H 2C", bo: "KD 7S"})
    dealt.announce_all()
    return dealt


def test_everyone_sees_who_reacted_and_no_pass_is_cleared_nor_anything_stored(table, listen, gm, ada, bo):
    table.move(ada, "pass")
    sockets, before = [listen(who, table.match) for who in (bo, ada, gm, gm.campaign)], everything_stored()
    for kind in REACTIONS:
        assert sockets[0].react(kind) is None
        for socket in sockets[1:]:
            assert socket.until("reaction", kind=kind)["name"] == "Bo"
    assert everything_stored() == before


def test_a_reaction_only_reads_a_name(ada):
    with CaptureQueriesContext(connection) as queries:
        assert reaction_of(ada.player.id, "gasp")["does"] == "gasps"
    assert [each["sql"].split()[0] for each in queries] == ["SELECT"]


def test_a_flood_from_any_number_of_tabs_reaches_nobody_and_costs_no_moves(table, listen, ada, bo, settings):
    settings.REACTIONS_IN_TEN_SECONDS, settings.MOVES_IN_TEN_SECONDS = 2, 1
    first, bos = listen(ada, table.match), listen(bo, table.match)
    assert first.react("laugh") is first.react("laugh") is None
    for socket in (first, listen(ada, table.match)):
        assert socket.react("hiss") == "That is too many reactions at once. Wait ten seconds."
    assert first.move("pass") is None
    bos.reach(first.frame["version"])
    assert [each["kind"] for each in map(json.loads, bos.heard) if "kind" in each] == ["laugh", "laugh"]
    assert bos.react("cheer") is None


def test_an_unknown_reaction_gets_a_sentence(table, listen, ada, settings, caplog):
    settings.REACTIONS_IN_TEN_SECONDS = 10**6
    socket = listen(ada, table.match)
    for junk in (*TEXTS, *VALUES):
        if len(text := json.dumps({"react": junk})) < 16_000:
            socket.socket.send(text)
            while (answer := socket.hear())["type"] not in ("reaction", "answer"):
                pass
            assert answer["refusal"].endswith("."), junk
    assert "knows laugh, gasp" in socket.react("shrug") and not caplog.records
