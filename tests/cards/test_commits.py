"""Moves that wait together are saved together, and one's trouble is no other's."""

import asyncio
import threading
from functools import partial

import pytest
from django.db import IntegrityError, connection, transaction

from cards.models import Event
from cards.services.live import showing
from cards.services.live.moving import Envelope, make_move
from cards.sockets import commits
from cards.sockets.database import close_database, move_threads
from chargen.rules.refusal import Refusal
from tests.tables import Dealt


@pytest.fixture
def table(transactional_db, gm, ada, bo):
    dealt = Dealt({gm: "9H 2S", ada: "KD 4S", bo: "AD 6S"})
    dealt.announce_all()
    return dealt


def playing(table, person, card):
    envelope = Envelope(card, table.turn, {"do": "play", "card": card})
    return partial(make_move, table.match.pk, person.player.id, envelope)


def at_once(*moves):
    """What each came to, having all arrived while the database was busy."""

    async def send():
        free = threading.Event()
        for _ in range(move_threads.count):
            move_threads.submit(free.wait)
        answers = asyncio.gather(*map(commits.committed, moves), return_exceptions=True)
        await asyncio.sleep(0)
        free.set()
        try:
            return await answers
        finally:
            await close_database()

    return asyncio.run(send())


def cards_on(table):
    return sorted(play.card for play in table.state.plays)


def test_a_refusal_and_a_repeat_leave_the_moves_around_them_alone(table, ada, bo):
    hers = playing(table, ada, "4S")
    answers = at_once(hers, playing(table, bo, "9H"), hers, playing(table, bo, "6S"))
    assert [str(each) for each in answers if isinstance(each, Refusal)] == ["That card is not in your hand."]
    assert answers.count(None) == 1
    assert cards_on(table) == ["4S", "6S"]


def test_a_move_that_fails_only_at_the_commit_takes_no_other_with_it(table, ada, bo):
    orphan = transaction.atomic(partial(Event.objects.create, match_id=0, version=1))
    hers, failed, his = at_once(playing(table, ada, "4S"), orphan, playing(table, bo, "6S"))
    assert isinstance(failed, IntegrityError)
    assert hers.message and his.message
    assert cards_on(table) == ["4S", "6S"]


def test_on_sqlite_waiting_moves_share_a_commit_and_are_not_shown_before_it(table, ada):
    made, hers = [], playing(table, ada, "4S")
    _, (shared, shown_early) = at_once(
        lambda: made.append(hers()), lambda: (connection.in_atomic_block, made and made[0].message)
    )
    assert shared == (connection.vendor == "sqlite")
    assert not (shared and shown_early)
    assert made[0].message


def test_a_frame_is_drawn_while_its_commit_waits_for_the_disk(table, ada, monkeypatch):
    drawn, drawn_in_time = threading.Event(), []
    draw, commit = showing._drawn, connection.commit
    monkeypatch.setattr(showing, "_drawn", lambda *given, **named: (draw(*given, **named), drawn.set())[0])
    monkeypatch.setattr(connection, "commit", lambda: (drawn_in_time.append(drawn.wait(30)), commit()))
    assert "4S" in playing(table, ada, "4S")().message["frames"][0]["log"]
    assert drawn_in_time == [True]
