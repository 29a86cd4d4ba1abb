from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cards.games.expedition import figures, homeward, mapping, moves, options, steering
from cards.games.expedition.game import EXPEDITION
from cards.games.expedition.state import GLIMPSED, SCOUTED, VISITED, Bale, Encounter, Trek, TrekSetup
from cards.games.game import Actor
from cards.games.throws import Effort, play
from chargen.rules.refusal import Refusal
from tests.bench.balance import KEYS
from tests.bench.expeditions import figures as measured
from tests.bench.expeditions import monthly_upkeep
from tests.fighting import company
from tests.trekking import AROUND, FOLK, Outing, trek_of


def below(seed=0, purpose="ingredients", **more):
    """At the landing, in fair weather, with no monster or happening anywhere."""
    outing = Outing(trek_of(seed, purpose, skies=("fair",), **more))
    outing.play(moves.SetOut())
    outing.trek.cache = replace(outing.trek.cache, happenings=())
    for spot in outing.trek.spots.values():
        spot.peril = None
    return outing


def work(outing, *chores):
    """Each is a chore and its successes, for the party in order. Anyone left over fails to forage."""
    chores = [*chores, *[("forage", 0)] * len(outing.keys)]
    for who, (chore, successes) in zip(outing.trail.up, chores, strict=False):
        option = next(each for each in options.options(outing.trail) if each.key == chore)
        skill = max(option.skills, key=lambda each: who.block.knack(each).rank)
        dice = who.block.knack(skill).rank + 1
        faces = " ".join("1" if at < successes else "20" for at in range(dice))
        outing.play(moves.Venture(who.key, chore, skill, Effort(entered=faces)))


def put_at(outing, key):
    outing.play(moves.Contrive("carry", key))


def refusal(outing, move):
    before = msgspec.json.encode(outing.trek)
    with pytest.raises(Refusal) as refused:
        outing.play(move)
    assert msgspec.json.encode(outing.trek) == before
    return str(refused.value)


def seen(trek, room):
    views = EXPEDITION.views(trek, room)
    return repr((views.public, views.seats))


def test_what_is_taken_down_limits_what_is_brought_back():
    outing = Outing(trek_of(0, "game"))
    while outing.trail.room_left:
        outing.play(moves.Pack("food", 1))
    assert "overload the birds: they carry 16 loads" in refusal(outing, moves.Pack("smoke", 1))
    assert "A guide would overload" in refusal(outing, moves.Arrange(guide="scout"))
    assert "overload" in refusal(outing, moves.Saddle(outing.keys[0], "hired"))
    assert "has a rider" in refusal(outing, moves.Saddle(outing.keys[0], "1"))
    outing.play(moves.SetOut())
    outing.trek.spots[goal := outing.trek.briefing.goals[0]].peril = None
    put_at(outing, goal)
    outing.play(moves.Decree("0"))
    prize = next(each for each in outing.trek.ground if each.prize)
    while outing.trek.encounter:
        outing.play(moves.Contrive("dismiss"))
    assert "leaving the patron’s prize behind" in options.options(outing.trail)[-1].risks
    assert "Leave 4 loads" in refusal(outing, moves.Shift(prize.key, aboard=True))
    for _ in range(4):
        outing.play(moves.Pack("food", -1))
    outing.play(moves.Shift(prize.key, aboard=True))
    assert prize in outing.trek.haul


def test_whoever_stays_behind_takes_their_birds_share_with_them():
    outing = Outing(trek_of(0))
    for key in outing.keys[1:]:
        outing.play(moves.Enlist(key, going=False))
    assert outing.trail.load <= outing.trek.capacity == 4
    outing.play(moves.Enlist(outing.keys[0], going=False))
    assert refusal(outing, moves.SetOut()) == "Somebody has to go down."


def test_bad_moves_get_a_sentence_and_change_nothing():
    party = list(company(0))
    party[3] = replace(party[3], wounds=party[3].wounds.hurt(99))
    outing = Outing(trek_of(0, party=party))
    assert "is out with wounds" in refusal(outing, moves.SetOut())
    outing.play(moves.Enlist("Hero 4", going=False))
    assert "is out with wounds" in refusal(outing, moves.Enlist("Hero 4"))
    outing.play(moves.SetOut())
    for way in ("K", "Z", "fight"):
        assert refusal(outing, moves.Vote(way, by=outing.keys)) == "There is no such way from here."
    assert "has set out" in refusal(outing, moves.Pack("food", 1))
    outing.vote("A")
    assert "not with the party" in refusal(outing, moves.Venture("Hero 4", "scout"))
    assert "will not serve" in refusal(outing, moves.Venture("Hero 1", "scout", "Bargain"))
    outing.play(moves.Venture("Hero 1", "scout", " notice "))
    assert "has rolled already" in refusal(outing, moves.Venture("Hero 1", "guide"))
    assert "not back aboard" in refusal(outing, moves.ComeHome())


def test_the_way_goes_by_the_most_votes_once_all_are_in():
    outing = below()
    for key, way in zip(outing.keys, "ABB", strict=False):
        outing.play(moves.Vote(way, by=(key,)))
    outing.play(moves.Vote("C", by=outing.keys[:1]))
    assert outing.trek.stage == "way"
    outing.play(moves.Vote("A", by=outing.keys[3:]))
    assert (outing.trek.stage, outing.trek.bound_for) == ("work", "B")


def test_each_share_of_the_work_does_its_part_and_what_nobody_does_is_not_done():
    keen, idle = below(), below()
    for outing in (keen, idle):
        outing.vote("B")
    work(keen, ("watch", 1), ("scout", 1), ("guide", 1), ("forage", 1))
    work(idle)
    assert (keen.trek.noise, idle.trek.noise) == (figures.DIN - 1, figures.DIN + figures.BLUNDER)
    assert (keen.trail.has("food"), idle.trail.has("food")) == (7, 6)
    assert (keen.trek.spots["E"].sight, idle.trek.spots["E"].sight) == (SCOUTED, GLIMPSED)
    assert (keen.trek.forecast, idle.trek.forecast) == ("fair", None)


def test_weather_and_hunger_take_their_toll():
    outing = below()
    outing.play(moves.Contrive("weather", sky="storm"))
    outing.play(moves.Tweak("food", -6))
    outing.vote("B")
    work(outing)
    assert outing.trek.day == outing.trek.ship == 2
    assert {sum(each.block.wounds.marked.values()) for each in outing.trek.party} == {figures.HUNGER + 1}


def test_noise_shows_a_sign_before_it_brings_its_monster():
    outing = below()
    stalker = outing.trek.cache.stalkers[0]
    outing.trek.noise = 9
    outing.vote("camp")
    work(outing)
    assert (
        outing.trek.stage == "way" and stalker.sign in outing.log[-1] and stalker.name not in outing.log[-1]
    )
    outing.vote("camp")
    work(outing)
    assert outing.trek.encounter == Encounter(stalker, "trail", surprised=True)


@pytest.mark.parametrize(("smoke", "haul", "left", "days"), [(1, 1, 1, 1), (0, 1, 0, 1), (0, 0, 0, 2)])
def test_a_lair_shows_its_sign_and_running_always_works_at_a_price(smoke, haul, left, days):
    outing = below()
    outing.trek.spots["B"].peril = peril = outing.trek.cache.stalkers[0]
    outing.trek.supplies["smoke"], outing.trek.haul = smoke, [Bale("9", "Amber", 1, 5)] * haul
    assert peril.sign in next(each.words for each in options.options(outing.trail) if each.key == "B")
    outing.vote("B")
    work(outing)
    outing.vote("run")
    trek = outing.trek
    assert (trek.stage, trek.at, len(trek.haul), trek.day, trek.fought) == ("way", "landing", left, days, ())


def test_a_beaten_party_leaves_one_of_its_fallen_behind():
    outing = below()
    outing.play(moves.Contrive("loose"))
    outing.vote("fight")
    assert outing.trek.affair in outing.marks
    outing.play(moves.Rejoin("foes", outing.keys[:2]))
    assert [bool(each.lost) for each in outing.trek.party] in (
        [True, False, False, False],
        [False, True, False, False],
    )


@pytest.mark.parametrize(("ship", "leg"), list(enumerate(figures.LEG_FOR_GAP)))
def test_the_way_home_worsens_as_the_ship_drifts_on(ship, leg):
    outing = below()
    outing.trek.ship, outing.trek.haul = ship, [Bale(str(at), "Amber", 1, 5) for at in range(5)]
    outing.vote("home")
    if leg:
        work(outing, ("fly", 0), *[("fly", 1)] * 3)
    hurt = [sum(each.block.wounds.marked.values()) for each in outing.trek.party]
    assert outing.trek.stage == "landed" and hurt == [figures.LEGS[leg].hurt, 0, 0, 0]
    assert len(outing.trek.haul) == (5, 4, 4, 0)[leg]


def test_a_tribe_will_not_be_bullied_and_does_not_forgive_a_broken_word():
    outing = below(purpose="trade", folk=replace(FOLK, regard=-1, memory="you robbed a grave"))
    put_at(outing, outing.trek.briefing.goals[0])
    text = outing.trail.here.scene.text
    assert "They remember that you robbed a grave." in text and "cursed" in text
    outing.vote("2")
    assert "make amends" in refusal(outing, moves.Venture("Hero 1", "parley"))
    outing.vote("1")
    outing.play(moves.Venture("Hero 1", "parley"))
    asked = outing.trek.affair.asked
    outing.play(moves.Rejoin("agreed", gained={"first-1": False, "second-2": False}))
    assert outing.trek.achieved and outing.trail.regard in (0, -2)
    put_at(outing, asked)
    had = outing.trek.regard
    outing.play(moves.Decree("0"))
    assert outing.trek.regard <= had - 2 and "you broke your word" in outing.trek.deeds[-1]


def test_a_mountain_must_be_cleared_and_a_ruin_has_rooms():
    outing = Outing(trek_of(5, "claim"))
    outing.play(moves.SetOut())
    put_at(outing, goal := outing.trek.briefing.goals[0])
    assert "must be cleared" in refusal(outing, moves.Venture("Hero 1", "hide"))
    outing.play(moves.Contrive("dismiss"))
    for option, won in (("0", False), ("0", False), ("1", True)):
        while outing.trek.encounter:
            outing.play(moves.Contrive("dismiss"))
        outing.play(moves.Decree(option, won))
    outing.play(moves.Contrive("recall"))
    assert homeward.reckon(outing.trek).region == outing.trek.spots[goal].name
    ruin = trek_of(1, "ruins")
    assert len(ruin.spots[ruin.briefing.goals[0]].scenes) == 3


@pytest.mark.parametrize(
    ("prizes", "day", "twist", "fee"),
    [(2, 5, "", 20), (1, 5, "", 10), (0, 5, "", 0), (2, 9, "", 10), (2, 9, "short", 5)],
)
def test_the_fee_follows_what_was_done_and_when(prizes, day, twist, fee):
    trek = trek_of(0, "mapping")
    trek.contract = replace(trek.contract, reward=20, deadline=8, twist=twist)
    trek.day, trek.haul = day, [Bale(str(at), "A sheet", 1, prize=True) for at in range(prizes)]
    assert homeward.reckon(trek).fee == fee


def test_with_no_gm_anybody_leads_and_nobody_looks_behind_the_map():
    player, gm = Actor("Hero 1", ""), Actor("", "Greta", is_gm=True)
    with pytest.raises(Refusal, match="Only the GM"):
        EXPEDITION.claim(below().trek, player, moves.Hurry())
    outing = below(leaderless=True)
    assert EXPEDITION.claim(outing.trek, player, moves.Hurry()).by == ("Hero 1",)
    assert EXPEDITION.views(outing.trek, outing.room).gm is None
    assert "kept from everybody" in refusal(
        outing, EXPEDITION.claim(outing.trek, gm, moves.Contrive("reveal", "K"))
    )


def secrets_of(trek):
    unseen = [spot for spot in trek.spots.values() if spot.sight < SCOUTED and not spot.terms]
    scenes = [it for spot in trek.spots.values() if not spot.terms for it in spot.scenes]
    return [
        *[trek.contract.secret] * (not trek.told),
        *(f"'{spot.name}'" for spot in unseen),
        *(it.text for it in (*scenes, *trek.cache.happenings) if it.name not in trek.met),
    ]


@pytest.mark.parametrize("seed", range(14))
def test_whole_expeditions_repeat_nothing_show_nothing_unexplored_and_resume_from_a_file(seed):
    outing = Outing(trek_of(seed, mechanic=KEYS[seed % len(KEYS)], party=company(seed, 2 + seed % 5)), seed)
    names = [it.name for spot in outing.trek.spots.values() for it in spot.scenes]
    assert len(set(names)) == len(names)
    while (trek := outing.trek).stage != "landed":
        file = EXPEDITION.as_seen(trek, [])
        shown = seen(trek, outing.room) + repr(file) + " ".join(outing.log)
        assert not [each for each in secrets_of(trek) if each in shown]
        if trek.count % 5 == seed % 5 and trek.stage != "fitting":
            read = msgspec.json.decode(msgspec.json.encode(file), type=TrekSetup).trek
            copy = Outing(mapping.explorable(read, AROUND, Random(1)), lines=[("", "Earlier")])
            walked = {key: (it.name, it.ways) for key, it in trek.spots.items() if it.sight == VISITED}
            assert {key: (copy.trek.spots[key].name, copy.trek.spots[key].ways) for key in walked} == walked
            assert (copy.trek.haul, copy.trek.day) == (trek.haul, trek.day)
            copy.to_the_end()
        outing.step("greedy" if seed % 2 and len(trek.party) > 3 else "ordinary")
    assert msgspec.json.decode(msgspec.json.encode(trek), type=Trek) == trek


def any_move(rng, outing):
    trek, key = outing.trek, rng.choice(outing.keys)
    option = rng.choice([each.key for each in options.options(outing.trail)] or ["A"])
    bale = rng.choice([each.key for each in (*trek.haul, *trek.ground)] or ["1"])
    lever = rng.choice([each for each in steering.CONTRIVANCES if each != "recall"])
    return rng.choice(
        [
            *[moves.Vote(option, by=outing.keys), moves.Venture(key, option)] * 4,
            moves.Vote(option, by=(key,)),
            moves.Pack(rng.choice([*figures.SUPPLIES, "spares"]), rng.choice((-1, 1))),
            moves.Shift(bale, rng.random() < 0.5),
            moves.Physic(key),
            moves.Hurry(),
            moves.SetOut(),
            moves.Enlist(key, rng.random() < 0.7),
            moves.Decree(option, rng.random() < 0.5),
            moves.Tweak(rng.choice(list(steering.DIALS)), rng.choice((-1, 1))),
            moves.Contrive(lever, rng.choice([*trek.spots, key]), rng.choice(list(figures.SKIES))),
            moves.Rejoin(rng.choice(("party", "foes", "neither", "agreed")), (key,), {"second-3": False}),
            *[moves.Depart(key)] * (rng.random() < 0.1),
        ]
    )


@pytest.mark.parametrize("seed", range(30))
def test_no_run_of_moves_breaks_or_stalls_an_expedition_and_each_replays(seed):
    rng, outing = Random(seed), Outing(trek_of(seed), seed)
    for _ in range(120):
        with suppress(Refusal):
            before = outing.trek
            kept, outcome = play(EXPEDITION, before, any_move(rng, outing), outing.room, rng)
            assert play(EXPEDITION, before, kept, outing.room)[1] == outcome
            outing.trek = msgspec.json.decode(msgspec.json.encode(outcome.state), type=Trek)
            EXPEDITION.views(outing.trek, outing.room)
    if outing.trail.up:
        outing.to_the_end()
        outing.play(moves.ComeHome())
        assert outing.trek.settlement


def test_care_comes_home_and_greed_pays_and_loses_people():
    careful, ordinary, greedy = (measured(temper, 60) for temper in ("careful", "ordinary", "greedy"))
    assert 6 <= ordinary["decisions"] <= 12 and 1 <= ordinary["fights"] <= 2
    assert careful["lost"] <= 5 and greedy["lost"] >= 15
    assert greedy["crowns"] > 1.3 * careful["crowns"]
    assert 1 <= ordinary["when done"] / monthly_upkeep() <= 3
