"""The balance that docs/fights.md reports from `tests/bench/balance.py`, in small."""

from collections import Counter
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from cards.games.fight.trials import played_out
from tests.bench import balance
from tests.fighting import company, setup_of

pytestmark = pytest.mark.parametrize("mechanic", balance.KEYS)


def test_neither_of_two_equal_sides_is_favoured(mechanic):
    """Each seed is played from both ends of the field, so that luck cancels and only a bias is left."""
    endings = Counter()
    for seed in range(20):
        setup = setup_of(company(seed % 4), company(seed % 4), mechanic)
        other = {"party": "foes", "foes": "party"}
        swapped = tuple(replace(each, side=other[each.side]) for each in setup.recruits)
        for each in (setup, replace(setup, recruits=swapped)):
            endings[played_out(each, Random(seed)).ending] += 100 / 40
    assert 45 <= endings["party"] <= 55 and 45 <= endings["foes"] <= 55


def test_a_veteran_beats_an_apprentice_four_times_in_five(mechanic):
    assert balance.veteran(mechanic, 100) >= 80


def test_a_hard_fight_takes_three_to_six_rounds(mechanic):
    rng, keys = Random(3), ("pincushion", "assassin", "glad-hand")
    fair = (balance.fair_fight(company(seed), key, mechanic, 20, rng) for seed in range(4) for key in keys)
    trials = next(filter(None, fair))
    assert 3 <= median(each.rounds for each in trials) <= 6


def test_each_of_the_strongest_ways_is_well_beaten_somewhere(mechanic):
    ways = [("maneuver", rule) for rule in ("Maneuver Warfare", "Chance Flurry", "Riposte", "Cloak Snare")]
    wins = {scene: balance.wins_by_way(mechanic, 20, scene, ways) for scene in ("plate", "a mob")}
    assert balance.steadiest(wins)[1] >= 10, wins
