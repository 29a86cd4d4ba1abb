"""Seeded fights in which anything on offer is done, while people come, go, fall and hide."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cards.games import throws
from cards.games.fight import moves
from cards.games.fight.choices import choices
from cards.games.fight.conditions import SHOWN
from cards.games.fight.figures import figures_of
from cards.games.fight.game import FIGHT
from cards.games.fight.maneuvers import GAMBITS
from cards.games.fight.melee import NOWHERE
from cards.games.fight.odds import prospect
from cards.games.fight.state import Fight, Recruit
from chargen.rules.dice.hands import Chance
from chargen.rules.dice.mechanics import MECHANICS
from chargen.rules.powers import POWERS, WEAKNESSES
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.effects import Dose, PotionEffect
from chargen.rules.wounds.tracks import Hits
from tests.fighting import BOW, SWORD, Bout, fencer, setup_of
from tests.games.test_fight import beast

KEYS = [each.ABOUT.key for each in MECHANICS]
POTIONS = (
    Dose("1", "Balm", PotionEffect("heal", 4)),
    Dose("2", "Egg", PotionEffect("burst", 6, "fire")),
    Dose("3", "Oddity", words="Smells of pears."),
)


def hero(name, rng):
    return fencer(name, weapon=rng.choice([SWORD, BOW]), knows=rng.sample(list(GAMBITS), 4), potions=POTIONS)


def monster(name, rng):
    powers, weaknesses = tuple(rng.sample(list(POWERS), 3)), tuple(rng.sample(list(WEAKNESSES), 2))
    return beast(name, powers=powers, weaknesses=weaknesses, breath=4, attacks=rng.choice([1, 2]))


def interruption(fight, rng, number):
    who = rng.choice(fight.fighters)
    dial = rng.choice(figures_of(who))
    back = Recruit(who.key, who.side, who.block, character=who.character)
    return rng.choice(
        [
            moves.Arrive(Recruit(f"c{number}", "party", hero(f"Late {number}", rng), character=True)),
            moves.Arrive(Recruit(f"f-{number}", "foes", monster("Late", rng), hidden=rng.random() < 0.5)),
            moves.Arrive(back),
            moves.Leave(who.key),
            moves.Skip(fight.turn.who),
            moves.Conceal(who.key, not who.hidden),
            moves.Inflict(who.key, rng.choice([30, -10])),
            moves.Declare(who.key, "fighting"),
            moves.Override(who.key, "initiative", rng.randint(1, 6)),
            moves.Override(who.key, dial.key, rng.randint(dial.least, min(dial.most, 8))),
            moves.Afflict(who.key, rng.choice(list(SHOWN))),
            moves.Disclose(who.key, "weakness"),
        ]
    )


def ordinary(fight, rng):
    if rng.random() < 0.5:
        return FIGHT.bot_move(fight, (fight.turn.who,), NOWHERE)
    offered = [
        each for each in choices(fight, fight.turn.who, gm=True) if each.aims and each.group != "other"
    ]
    return rng.choice(rng.choice(offered).aims).move if offered else moves.Skip(fight.turn.who)


def chaos(seed, length=80):
    """Each move as it was kept, with the fight before it and what it led to."""
    rng = Random(seed)
    party, foes = [hero(name, rng) for name in ("Ada", "Bo", "Cy")], [monster("Beast", rng), fencer("Rook")]
    fight = throws.play(FIGHT, None, setup_of(party, foes, KEYS[seed % len(KEYS)]), NOWHERE, rng)[1].state
    for number in range(length):
        if fight.ending:
            return
        if fight.turn.who and rng.random() < 0.7:
            move, outcome = throws.play(FIGHT, fight, ordinary(fight, rng), NOWHERE, rng)
        else:
            try:
                move, outcome = throws.play(FIGHT, fight, interruption(fight, rng, number), NOWHERE, rng)
            except Refusal:
                continue
        yield fight, move, outcome
        fight = outcome.state


@pytest.mark.parametrize("seed", range(21))
def test_nobody_loses_a_turn_or_has_two_whoever_comes_or_goes(seed):
    had, owed = Counter(), None
    for before, move, outcome in chaos(seed):
        after, now = outcome.state, outcome.state.turn.who
        if owed is None:
            had[before.round, before.turn.who], owed = 1, {each.key for each in before.fighters}
        acting = isinstance(move, (moves.Act, moves.Skip))
        if not acting and before.turn.who and after.find(before.turn.who).up and not after.ending:
            assert (now, after.round) == (before.turn.who, before.round)
        owed &= {each.key for each in after.fighters if each.up}
        if after.round != before.round:
            assert all(had[before.round, key] for key in owed)
            owed = {each.key for each in after.fighters if each.up}
        if now and (after.round, now) != (before.round, before.turn.who):
            had[after.round, now] += 1
            assert had[after.round, now] == 1
    assert had


@pytest.mark.parametrize("seed", range(100, 107))
def test_a_stored_fight_replays_and_no_move_changes_the_one_before(seed):
    for before, move, outcome in chaos(seed, 50):
        stored = msgspec.json.decode(msgspec.json.encode(before), type=Fight)
        kept = msgspec.json.decode(msgspec.json.encode(move), type=moves.AnyMove)
        assert throws.play(FIGHT, stored, kept, NOWHERE)[1] == outcome
        assert stored == before
        assert all(line.text.format(*line.names) for line in outcome.lines)
        for each in outcome.state.fighters:
            others = [outcome.state.find(key) for key in each.engaged]
            assert all(other.up and other.band == each.band and each.key in other.engaged for other in others)


def seen_by_players(fight):
    views = FIGHT.views(fight, NOWHERE)
    hash((views.public, views.gm, *views.seats.values()))
    return views.public, dict(views.seats)


@pytest.mark.parametrize("mechanic", KEYS)
def test_players_see_the_same_whatever_a_foes_figures_and_whoever_is_hidden(mechanic):
    ada = fencer(knows=["Hooding", "Cloak Snare"], potions=POTIONS)
    secrets = {"hide": 3, "feat": 5, "attacks": 3, "powers": ("camouflage", "venom"), "weaknesses": ("cut",)}
    plain = Bout([ada], [beast(rank=0, score=4)], mechanic=mechanic)
    other = Bout([ada], [beast(wounds=Hits(90), **secrets), beast("Lurker")], ["Lurker"], mechanic=mechanic)
    other.play(moves.Arrive(Recruit("Late", "foes", beast("Late", powers=("dread",)), hidden=True)), 3)
    other.play(moves.Inflict("Lurker", 99))
    assert (seen_by_players(plain.fight), plain.log) == (seen_by_players(other.fight), other.log)
    with pytest.raises(Refusal, match="nobody of that name"):
        other.act("attack", "Late")


def test_a_blow_shows_players_neither_a_foes_dice_nor_the_damage_that_it_took():
    bout = Bout([fencer()], [beast()])
    bout.act("attack", "Beast", "5 5 5")
    blow = seen_by_players(bout.fight)[0].blow
    assert (blow.attack.successes, blow.defence, blow.damage) == (3, None, None)
    bout.act("attack", "Ada", "5 5 5")
    blow = seen_by_players(bout.fight)[0].blow
    assert (blow.attack, blow.defence.successes, blow.damage) == (None, 0, 5)
    bout.play(moves.Disclose("Beast", "figures"))
    assert prospect(bout.fight, moves.Act("Ada", "attack", "Beast")).hit


@pytest.mark.parametrize("mechanic", KEYS)
def test_the_odds_shown_are_those_of_the_dice(mechanic):
    fight = Bout([fencer(rank=3)], [fencer("Rook", shield="Shield")], mechanic=mechanic).fight
    attack, room = moves.Act("Ada", "attack", "Rook"), replace(NOWHERE, hand=Chance(Random(1)))
    blows = [FIGHT.apply(fight, attack, room).state.blow for _ in range(800)]
    odds = prospect(fight, attack, gm=True)
    assert sum(each.hit for each in blows) / 800 == pytest.approx(odds.hit, abs=0.05)
    assert sum(each.damage for each in blows) / 800 == pytest.approx(odds.damage, rel=0.12)
