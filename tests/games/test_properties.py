import json
from collections import Counter
from random import Random
from statistics import median

import pytest

from cards.formats import table as table_format
from cards.games.game import Room
from cards.games.meddling.game import MEDDLING
from cards.games.meddling.marks import Settled
from cards.games.meddling.moves import PlayCard
from cards.games.meddling.state import Options
from chargen.rules.life import is_finished, lived, take
from chargen.rules.refusal import Refusal
from tests.games.chancing import CATALOGUE, any_move, any_options, every_card, setup_of

ROOM = Room(CATALOGUE)


def play_at_random(rng, seen):
    seats = rng.choice([2, 2, 3, 3, 4, 5, 10])
    options = any_options(rng).__replace__(hand_size=5) if seats == 10 else any_options(rng)
    setup = setup_of(rng, options, [rng.choice([15, 18, 22, 26, 34]) for _ in range(seats)])
    table, played = MEDDLING.begin(setup, ROOM).state, []
    lives = {each.character: lived(each.age, each.attributes, each.steps) for each in setup.entrants}
    while table.phase != "done":
        assert len(played) < 5000
        move = any_move(rng, table)
        try:
            outcome = MEDDLING.apply(table, move, ROOM)
        except Refusal:
            continue
        seen["reshuffle"] += len(outcome.state.stack) > len(table.stack)
        seen["waiting draw"] += any(seat.awaits_draw for seat in outcome.state.seats)
        seen["joker"] += isinstance(move, PlayCard) and move.card.startswith("X")
        seen[type(move).__name__] += 1
        table = outcome.state
        played.append(move)
        assert every_card(table) == sorted(setup.deck)
        assert sorted(seat.holds for seat in table.seats) == sorted(lives)
        assert all(len(seat.hand) <= options.hand_size for seat in table.seats)
        for mark in outcome.marks:
            for name, (_, step) in mark.steps.items() if isinstance(mark, Settled) else ():
                assert not step.allowed
                lives[name] = take(CATALOGUE, lives[name], step)
    return setup, played, table, lives


@pytest.mark.parametrize("batch", range(4))
def test_random_games_lose_no_card_end_in_legal_lives_and_replay_from_their_files(batch):
    seen = Counter()
    for seed in range(batch * 60, batch * 60 + 60):
        setup, played, table, lives = play_at_random(Random(seed), seen)
        for character in table.characters:
            assert character.life == lives[character.name]
            assert is_finished(CATALOGUE, character.life) or (character.stopped and character.life.points < 5)
        written = json.dumps(table_format.write(table_format.Record("", CATALOGUE, setup, tuple(played))))
        assert table_format.replay(table_format.read(json.loads(written))) == (table, [])
    assert all(seen[what] for what in ("reshuffle", "joker", "Pick", "Stop", "TakeBack", "Shield"))


def test_four_bots_at_34_play_every_suit_and_finish_in_a_median_of_nine_rounds_or_fewer():
    rounds, suits = [], Counter()
    for seed in range(60):
        table = MEDDLING.begin(setup_of(Random(seed), Options(), [34] * 4), ROOM).state
        while move := MEDDLING.bot_move(table, tuple(seat.key for seat in table.seats), ROOM):
            table = MEDDLING.apply(table, move, ROOM).state
            suits.update(move.card[-1] if isinstance(move, PlayCard) else "")
        assert table.phase == "done"
        rounds.append(table.round)
    assert median(rounds) <= 9
    assert set(suits) == set("CHSD")
