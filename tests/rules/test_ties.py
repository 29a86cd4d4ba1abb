from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import pytest

from chargen.content.house import house_setting
from chargen.rules.calling import callings
from chargen.rules.phrases import Someone, needs
from chargen.rules.ties.bonds import BONDS, PARTS, STANDINGS, YEARS_OLDER
from chargen.rules.ties.hooks import Angler
from chargen.rules.ties.offering import Matchmaker
from chargen.rules.ties.party import Brush, Fellow
from chargen.rules.ties.web import TALL, WIDE, Outsider, Strand, weave

CORPUS = house_setting().ties


def fellow(id, rng, **facts):
    usual = {
        "age": rng.randint(16, 60),
        "owner": id,
        "batch": rng.choice([None, 1, 1, 2]),
        "calling": "sailor",
    }
    return Fellow(id=id, lot=rng.getrandbits(30), someone=Someone(f"Name{id}"), **usual | facts)


def offers(party, *, mature=False):
    return Matchmaker(CORPUS, party, {}, mature=mature).offers()


@pytest.mark.parametrize("size", [2, 3, 4, 7, 12])
def test_everyone_is_offered_a_tie_and_no_wording_comes_twice(size):
    for seed in range(20):
        rng = Random(seed)
        found = offers([fellow(id, rng) for id in range(1, size + 1)])
        assert len(Counter(id for each in found for id in each.pair)) == size
        assert len({each.frame for each in found}) == len({each.pair for each in found}) == len(found)
        assert not any("{" in each.text or "None" in each.text for each in found)


def test_a_tie_tells_of_the_card_that_one_played_on_the_other():
    for seed in range(20):
        rng, block = Random(seed), Brush(kind="block", ago=3, beat=7, template="Pilot", by=1)
        (tie,) = offers([fellow(1, rng, age=40), fellow(2, rng, age=40, brushes=[block])])
        assert (tie.one, tie.other, tie.ground, tie.beat) == (1, 2, "played-block", 7)


@pytest.mark.parametrize(("shielded", "mature"), [(False, True), (True, True), (False, False)])
def test_a_shield_bars_love_and_the_mature_switch_what_is_mature(shielded, mature):
    tags, heart = set(), Brush(kind="romance", ago=3, template="Pilot", role="lover", by=1, part=1)
    for seed in range(60):
        rng = Random(seed)
        party = [fellow(1, rng, age=35, shielded=shielded), fellow(2, rng, age=35, brushes=[heart])]
        tags.update(*(CORPUS.by_key[each.frame].tags for each in offers(party, mature=mature)))
    assert bool(tags & {"love", "romance"}) != shielded
    assert ("mature" in tags) == (mature and not shielded)


def test_every_kind_of_person_and_tie_has_hooks_that_do_not_repeat():
    facts = {"name": Someone("Ash"), "other": Someone("Birch"), "who": Someone("Crake"), "event": "the Frost"}
    for kind in {*STANDINGS, *BONDS, "family", "dead", "event"}:
        angler = Angler(CORPUS, 0)
        assert (
            len({angler.hook(kind, facts).opening for _ in CORPUS.hooks[kind]}) == len(CORPUS.hooks[kind]) > 1
        )
    assert STANDINGS.keys() == YEARS_OLDER.keys() == PARTS.keys()
    assert all({"name", "other"} <= needs(each.text) for each in CORPUS.by_key.values())


def test_a_trade_is_of_the_calling_of_its_last_known_word():
    trades = {
        "Lord Examiner": "scholar",
        "heresy finder": "priest",
        "warlord": "officer",
        "hatter": "artisan",
    }
    assert {each: CORPUS.calling_of(each) for each in trades} == trades
    assert CORPUS.callings.keys() == set(callings(house_setting().catalogue))


@pytest.mark.parametrize("loom", [TALL, WIDE])
def test_the_web_keeps_everyone_on_the_page_and_apart(loom):
    for size in (1, 2, 5, 12, 30):
        rng, ids = Random(size), range(1, size + 1)
        strands = [Strand(id, rng.randrange(1, id), "debt") for id in ids[1:]]
        people = [
            Outsider(f"P{at}", {rng.choice(ids): "enemy", rng.choice(ids): "lover"}) for at in range(3 * size)
        ]
        drawn = weave(loom, dict.fromkeys(ids, "W" * 60), strands, people)
        spots = [each.at for each in (*drawn.medallions, *drawn.people)]
        assert len(drawn.medallions) == size and len(drawn.ties) == size - 1
        assert all(0 < x < loom.width and 0 < y < drawn.height for x, y in spots)
        assert all(dist(*two) >= loom.leaf - 1 for two in combinations(spots, 2))
