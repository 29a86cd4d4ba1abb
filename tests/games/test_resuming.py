"""A game is carried to another deck from any moment, and arrives as it stood at its last settling."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cards.games.game import Room
from cards.games.meddling import moves
from cards.games.meddling.game import MEDDLING
from cards.games.meddling.marks import Settled
from cards.games.meddling.resuming import dealt_afresh, open_moves
from cards.games.meddling.state import Scatter
from chargen.rules.refusal import Refusal
from tests.games.chancing import CATALOGUE, any_entrant, any_move, any_options, every_card, setup_of
from tests.games.playing import Playing

ROOM = Room(CATALOGUE)


def interruption(rng, table):
    target, order = rng.choice(table.characters), [seat.key for seat in table.seats]
    return rng.choice(
        [
            moves.Join(any_entrant(rng, len(table.seats) + len(table.waiting), 26)),
            moves.Allow(target.name, rng.choice(CATALOGUE.templates).id, gm="Greta"),
            moves.Reorder(tuple(rng.sample(order, len(order))), gm="Greta"),
            moves.Reshuffle(f"secret {rng.random()}"),
            moves.StopRedraws(gm="Greta") if rng.random() < 0.2 else moves.Reshuffle("secret"),
        ]
    )


def play_on(rng, played, outcomes, tries):
    for _ in range(tries):
        table = outcomes[-1].state
        move = interruption(rng, table) if rng.random() < 0.03 else any_move(rng, table)
        try:
            outcome = MEDDLING.apply(table, move, ROOM)
        except Refusal:
            continue
        if outcome.state.phase == "done":
            return
        played.append(move)
        outcomes.append(outcome)


def replayed(setup, played):
    outcomes = [MEDDLING.begin(setup, ROOM)]
    for move in played:
        outcomes.append(MEDDLING.apply(outcomes[-1].state, move, ROOM))
    return outcomes


def through_last_settling(outcomes):
    settlings = [at for at, each in enumerate(outcomes) if Settled in map(type, each.marks)]
    return outcomes[: max(settlings, default=0) + 1]


def face_down(table):
    seats = tuple(replace(seat, hand=("",) * len(seat.hand)) for seat in table.seats)
    return replace(table, seats=seats, stack=("",) * len(table.stack), seed="")


def lasting(table):
    entrants = [seat.key for seat in table.seats] + [each.seat for each in table.waiting]
    kept = {
        each.name: (each.shielded, each.allowed) for each in table.characters if each.shielded or each.allowed
    }
    return entrants, kept, table.options


def test_random_games_resume_with_the_same_log_holders_and_hand_sizes_again_and_again():
    seen = Counter()
    for seed in range(60):
        rng = Random(seed)
        setup = setup_of(rng, any_options(rng), [45] * rng.choice([2, 3, 4, 10]))
        if seed % 3 == 0:
            setup = replace(setup, deck=setup.deck[: len(setup.entrants) * setup.options.hand_size + 1])
        played, outcomes = [], replayed(setup, [])
        for sitting in range(2):
            play_on(rng, played, outcomes, rng.randrange(400))
            carried, then = open_moves(played, outcomes), through_last_settling(outcomes)
            assert b"secret" not in msgspec.json.encode(carried)
            ended = outcomes[-1].state
            setup, played = dealt_afresh(setup, carried, len(setup.deck), f"secret {seed} {sitting}")
            played, outcomes = list(played), replayed(setup, played)
            now = through_last_settling(outcomes)
            assert face_down(now[-1].state) == face_down(then[-1].state)
            assert [it for each in now for it in each.lines] == [it for each in then for it in each.lines]
            assert lasting(outcomes[-1].state) == lasting(ended)
            assert every_card(outcomes[-1].state) == sorted(set(setup.deck))
            assert open_moves(played, outcomes) == carried
            seen.update(type(move).__name__ for move in carried)
            seen["joker"] += any(isinstance(move, moves.Recall) and move.scatter for move in carried)
            seen["discards"] += len(now[-1].state.discards) < sum(
                isinstance(it, moves.PlayCard) for it in carried
            )
    assert all(
        seen[what] for what in ("joker", "discards", "Join", "Reshuffle", "TakeBack", "Allow", "Reorder")
    )


def test_nothing_that_is_carried_depends_on_a_card_that_was_not_shown():
    def carried(*hands):
        game = Playing(*hands)
        played = [moves.Announce("thief", seat="North"), moves.Announce("thief", seat="East")]
        played += [moves.PlayCard("5S", seat="North"), moves.Pass(seat="North"), moves.Pass(seat="East")]
        outcomes = [MEDDLING.begin(game.record.setup, game.room)]
        for move in played:
            outcomes.append(MEDDLING.apply(outcomes[-1].state, move, game.room))
        assert outcomes[-1].state.round == 2
        return open_moves(played, outcomes)

    assert carried("5S 2C", "KD 7S") == carried("9H 5S", "3D AC")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"card": "1Z"}, "cannot have been"),
        ({"card": "9H", "scatter": Scatter("North", 3, ("Ash", "Birch"))}, "Only a joker"),
        ({"card": "X1", "scatter": Scatter("North", 3, ("Ash", "Ash"))}, "drawn once"),
        ({"card": "X1", "scatter": Scatter("Nowhere", 3, ("Ash", "Birch"))}, "no seat"),
    ],
)
def test_a_recall_that_could_not_be_true_is_refused(fields, words):
    Playing("9H", "2C", jokers=True).refuses(words, "North", "recall", **msgspec.to_builtins(fields))


def test_no_browser_can_recall_a_card():
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"do": "recall", "card": "AH"}, MEDDLING.sent_type)
