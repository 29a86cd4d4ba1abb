from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cards.games.battle import chart, moves
from cards.games.battle.engagement import Engagement
from cards.games.battle.game import BATTLE
from cards.games.battle.marks import Berthed
from cards.games.battle.moves import GiveOrder
from cards.games.battle.orders import options
from cards.games.battle.state import BattleSetup, Sailor, Sortie
from cards.games.fight.melee import NOWHERE
from cards.games.game import Actor
from cards.games.throws import Effort, play
from chargen.rules.birds.riders import rider
from chargen.rules.dice.hands import Chance
from chargen.rules.refusal import Refusal
from chargen.rules.ships.stations import STATIONS
from tests.bench import battles
from tests.bench.balance import KEYS
from tests.flying import DESIGNS, battle_of

WARSHIP, TENDER = "light-warship", "surface-lander"
IDLE = {
    "helm": ("steer", "", "0"),
    "guns": ("lay", "", ""),
    "masts": ("furl", "", ""),
    "deck": ("rally", "", "mason"),
    "mason": ("brace", "", "Bm2"),
    "lookout": ("seam", "", ""),
}


class Action:
    def __init__(self, setup, seed=1, **ships):
        self.rng, self.marks = Random(seed), []
        self.state = play(BATTLE, None, setup, NOWHERE, self.rng)[1].state
        changed = (replace(each, **ships.get(each.key, {})) for each in self.state.ships)
        self.state = replace(self.state, ships=tuple(changed))

    def move(self, move):
        outcome = play(BATTLE, self.state, move, NOWHERE, self.rng)[1]
        self.state, self.marks = outcome.state, [*self.marks, *outcome.marks]

    def round(self, **given):
        """Every other station idles. Each order is given with its successes, by a crew's four dice."""
        orders = []
        for post in Engagement(self.state).all_posts:
            *order, successes = given.get(f"{post.ship.key}_{post.station}", (*IDLE[post.station], 0))
            dice = " ".join(["1"] * successes + ["19"] * (4 - successes))
            orders.append(GiveOrder(post.key, *order, effort=Effort(entered="1" if post.sailor else dice)))
        self.move(moves.SailRound(tuple(orders)))
        return self.state.ships


def manned(station, design=WARSHIP, **sky):
    return battle_of(
        [design], [WARSHIP], sailors=[Sailor("ada", "p1", station, rider("Ada", "green", "bow"))], **sky
    )


def abeam(apart):
    return {"p1": {"place": (0, 0), "heading": 0}, "f1": {"place": (apart, 0), "heading": 0}}


@pytest.mark.parametrize(("apart", "dice"), [(20, 8), (50, 4)])
def test_each_battery_that_bears_fires_its_integrity_or_half_at_long_range(apart, dice):
    action = Action(battle_of([WARSHIP], [WARSHIP]), **abeam(apart))
    ours, theirs = action.round(p1_guns=("fire", "f1", "Am1", 1))
    assert sum(len(each.dice) for each in action.state.volleys) == dice
    assert action.state.volleys[0].on == "Am1" and theirs.hull.lost and not ours.hull.lost


def test_guns_that_do_not_bear_or_reach_cannot_fire():
    for action in (Action(manned("guns"), **abeam(60)), Action(manned("guns", distance=2))):
        with pytest.raises(Refusal, match="guns cannot give that order"):
            action.move(GiveOrder("ada", "fire", "f1", "Am1"))


def test_skill_tells_on_both_sides_of_a_salvo():
    def damage(**given):
        actions = (Action(battle_of([WARSHIP], [WARSHIP]), seed, **abeam(50)) for seed in range(30))
        return sum(sum(each.round(**given)[1].hull.lost.values()) for each in actions)

    plain, sharp = (damage(p1_guns=("fire", "f1", "Am1", each)) for each in (1, 4))
    dodged = damage(p1_guns=("fire", "f1", "Am1", 1), f1_helm=("steer", "", "0", 4))
    braced = damage(p1_guns=("fire", "f1", "Am1", 1), f1_mason=("brace", "", "Am1", 3))
    assert max(dodged, braced) < plain < sharp


def test_she_moves_her_force_over_her_mass_and_her_drift_dies_away():
    action = Action(battle_of([WARSHIP], [WARSHIP]), p1={"place": (0, 0), "heading": 4})
    # Masts of 7, a wind of 9 and a mass of 33, at half sail.
    assert action.round(p1_masts=("ease", "", "", 0))[0].place == (0, 10 * 7 * 9 // 33 // 2)
    assert [action.round()[0].place[1] for _ in range(3)] == [11, 11, 11]


def test_a_ram_hurts_both_and_sets_the_other_adrift():
    action = Action(
        battle_of([WARSHIP], [WARSHIP]), p1={"place": (0, 0), "heading": 4}, f1={"place": (0, 25)}
    )
    ours, theirs = action.round(p1_helm=("ram", "f1", "", 2), p1_masts=("crowd", "", "", 1))
    assert [len(each.dice) for each in action.state.volleys] == [5, 1]
    assert theirs.drift[1] > 0 and chart.distance(ours.place, theirs.place) < chart.ALONGSIDE


def test_a_ship_with_no_keel_founders_and_one_below_half_of_her_mass_strikes():
    setup = battle_of([WARSHIP], [WARSHIP])
    action = Action(replace(setup, ships=(replace(setup.ships[0], asset=4), setup.ships[1])))
    action.move(moves.Hole("p1", "Cm1", 6))
    [berthed] = (each for each in action.marks if isinstance(each, Berthed))
    assert (action.state.ending, berthed.ship.fate, berthed.lost) == ("foes", "foundered", True)
    action = Action(setup)
    for id in ("Am1", "Dm1", "Dm2"):
        action.move(moves.Hole("f1", id, 6))
    assert (action.state.ending, action.state.ships[1].fate, action.state.ships[1].hull.adrift) == (
        "party", "struck", (("Em1", "Em2"),),
    )  # fmt: skip


@pytest.mark.parametrize(("order", "design"), [("board", WARSHIP), ("launch", TENDER)])
def test_a_sortie_waits_for_its_game_and_takes_its_result(order, design):
    action = Action(manned("deck", design), **abeam(15))
    action.round(p1_deck=(order, "f1", "", 1))
    assert Sortie(order, "p1", "f1") in action.marks
    assert not BATTLE.awaited(action.state, NOWHERE) and not BATTLE.own_move(action.state, NOWHERE)
    action.move(moves.Report("party"))
    foe = action.state.ships[1]
    assert (foe.fate, action.state.ending) == ("struck", "party") if order == "board" else foe.hull.lost


def test_an_order_for_anothers_station_is_refused_and_so_is_a_trait_that_is_spent():
    action = Action(manned("helm"), p1={"traits": {"Quick": 1}})
    for post in ("ada", "p1:guns", "f1:helm"):
        with pytest.raises(Refusal, match="not your station"):
            BATTLE.claim(action.state, Actor("bo", ""), GiveOrder(post, "lay"))
    with pytest.raises(Refusal, match="helm cannot give that order"):
        action.move(GiveOrder("ada", "lay"))
    action.move(GiveOrder("p1:guns", "lay", trait="Quick"))
    with pytest.raises(Refusal, match="no more of Quick"):
        action.move(GiveOrder("ada", "steer", on="0", trait="Quick"))


def test_the_enemys_orders_are_in_no_players_view():
    action = Action(manned("helm"), f1={"by_hand": True})
    before = BATTLE.views(action.state, NOWHERE)
    action.move(GiveOrder("f1:helm", "run"))
    after = BATTLE.views(action.state, NOWHERE)
    assert (before.public, before.seats) == (after.public, after.seats) and before.gm != after.gm


@pytest.mark.parametrize("mechanic", KEYS)
def test_any_battle_ends_and_replays_whatever_is_ordered(mechanic):
    for seed in range(4):
        rng = Random(f"{mechanic}{seed}")
        sides = (rng.choices(list(DESIGNS)[:9], k=rng.randint(1, 2)) for _ in range(2))
        setup, outcome = play(BATTLE, None, battle_of(*sides, mechanic, distance=3), NOWHERE, rng)
        state, kept = outcome.state, []
        while move := BATTLE.own_move(state, replace(NOWHERE, hand=Chance(rng))):
            field = Engagement(state)
            assert {each.station for each in field.all_posts} == STATIONS.keys()
            wild = [
                rng.choice(options(field, each)).given(each) for each in field.all_posts if rng.random() < 0.4
            ]
            move, outcome = play(BATTLE, state, replace(move, orders=(*move.orders, *wild)), NOWHERE, rng)
            kept.append(msgspec.json.encode(move))
            state = msgspec.json.decode(msgspec.json.encode(outcome.state), type=BATTLE.state_type)
        again = play(
            BATTLE, None, msgspec.json.decode(msgspec.json.encode(setup), type=BattleSetup), NOWHERE
        )[1]
        for move in kept:
            again = play(BATTLE, again.state, msgspec.json.decode(move, type=BATTLE.move_type), NOWHERE)[1]
        assert state.ending and again.state == state


def test_mirrored_ships_are_even_and_a_duel_takes_five_to_twelve_rounds():
    wins, rounds, _ = battles.share(battle_of([WARSHIP], [WARSHIP]), 300)
    assert 45 <= wins <= 55 and 5 <= rounds <= 12


@pytest.mark.parametrize("name", battles.TRICKS)
def test_no_trick_of_layout_beats_every_stock_design_of_its_price(name):
    assert min(battles.against_its_price(name, 12).values()) < 50
