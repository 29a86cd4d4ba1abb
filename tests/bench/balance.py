"""The balance of fights that docs/fights.md reports. `python -m tests.bench.balance` prints it."""

import sys
from collections import Counter
from functools import cache
from random import Random
from statistics import median

from cards.games.fight import bots
from cards.games.fight.maneuvers import GAMBITS
from cards.games.fight.moves import Act
from cards.games.fight.trials import played_out, trial
from chargen.rules.belongings.arms import Armour
from chargen.rules.dice.mechanics import MECHANICS
from tests.fighting import BOW, SETTING, company, creatures, fencer, rolled, setup_of

KEYS = [each.ABOUT.key for each in MECHANICS]


def equal_sides(mechanic, fights):
    """Of 100 fights between a company and its double, how many each side wins."""
    rng, setups = Random(1), [setup_of(company(seed), company(seed), mechanic) for seed in range(10)]
    endings = Counter(played_out(setups[each % len(setups)], rng).ending for each in range(fights))
    return 100 * endings["party"] / fights, 100 * endings["foes"] / fights


@cache
def duellists(calling):
    rng = Random(2)
    return [([rolled(rng, 38, "soldier")], [rolled(rng, 17, calling)]) for _ in range(50)]


def veteran(mechanic, fights, calling=""):
    """Of 100 duels, how many a soldier of 38 wins against somebody of 17."""
    rng, setups = Random(2), [setup_of(*pair, mechanic) for pair in duellists(calling)]
    return 100 * sum(trial(setups[each % len(setups)], rng).won for each in range(fights)) / fights


def fair_fight(party, key, mechanic, fights, rng):
    """The trials against as many of that creature as the party beats about 3 times in 4, if any."""
    for count in range(1, 13):
        setup = setup_of(party, creatures(key, count), mechanic)
        trials = [trial(setup, rng) for _ in range(6)]
        if all(each.won for each in trials):
            continue
        if not any(each.won for each in trials):
            return None
        trials = [trial(setup, rng) for _ in range(fights)]
        if (share := sum(each.won for each in trials) / fights) <= 0.85:
            return trials if share >= 0.65 else None
    return None


def lengths(mechanic, fights, keys=tuple(SETTING.bestiary.creatures)):
    """The median number of rounds, against each creature of which some number makes such a fight."""
    rng, medians = Random(3), {}
    for seed, key in enumerate(keys):
        if trials := fair_fight(company(seed), key, mechanic, fights, rng):
            medians[key] = median(each.rounds for each in trials)
    return medians


def stubborn(action, rule=""):
    """A party that does one thing whenever it is allowed, and otherwise makes a plain attack."""

    def choose(melee, who):
        pick = bots.choose(melee, who)
        if who.side != "party" or melee.turn.more or not (target := pick[1].target):
            return pick
        options = [option for option, _ in reversed(GAMBITS[rule].options)] if rule else [""]
        acts = [Act(who.key, action, target.key, option=option) for option in options]
        # Preparing is no use twice running.
        if who.conditions.keys() & {"advantage", "aiming"}:
            acts = []
        acts.append(Act(who.key, "attack", target.key))
        return next(filter(None, (bots.allowed(melee, who, act) for act in acts)), pick)

    return choose


WAYS = [(action, "") for action in ("attack", "twice", "sure", "hard", "aim", "feint")]
# No scene has a flask, a flier, a grip or a height, so these would be plain attacks.
OUT_OF_PLACE = ("Flask Lob", "Wing Clip", "Talon Break", "Out of the Sun")
WAYS += [("maneuver", rule) for rule, gambit in GAMBITS.items() if gambit.aimed and rule not in OUT_OF_PLACE]
PLATE = Armour("Plate", "plate", heavy=True)
# The party, the rank and score that it has, and its foes.
SCENES = {
    "a duel": (1, {}, lambda: [fencer("Rival")]),
    "plate": (3, {}, lambda: [fencer("Knight", armour=PLATE)] * 2),
    "a mob": (2, {"rank": 3}, lambda: creatures("sky-pirate", 4)),
    "a master": (3, {"rank": 1, "score": 9}, lambda: [fencer("Master", 4, 12)]),
    "archers": (2, {}, lambda: [fencer("Archer", 3, weapon=BOW)] * 2),
}


def wins_by_way(mechanic, fights, scene, ways=WAYS):
    size, figures, foes = SCENES[scene]
    wins = {}
    for action, rule in ways:
        party = [fencer(f"Hero {each}", knows=[rule] if rule else [], **figures) for each in range(size)]
        rng, setup, choose = Random(4), setup_of(party, foes(), mechanic), stubborn(action, rule)
        won = sum(played_out(setup, rng, choose).ending == "party" for _ in range(fights))
        wins[rule or action] = round(100 * won / fights)
    return wins


def steadiest(wins):
    """The way that at its worst is least far behind a scene's best, and how far that is."""
    ways = next(iter(wins.values()))
    behind = {way: max(max(scene.values()) - scene[way] for scene in wins.values()) for way in ways}
    return min(behind.items(), key=lambda each: each[1])


def main(scale, mechanics, parts):
    for mechanic in mechanics:
        print(mechanic, flush=True)
        if "equal" in parts:
            print("  equal sides: {:.0f} to {:.0f}".format(*equal_sides(mechanic, 10 * scale)))
        if "veteran" in parts:
            wins = veteran(mechanic, 5 * scale), veteran(mechanic, 5 * scale, "soldier")
            print("  a veteran beats any apprentice {:.0f}, and an apprentice soldier {:.0f}".format(*wins))
        if "length" in parts:
            medians = lengths(mechanic, scale // 2)
            outside = {key: rounds for key, rounds in medians.items() if not 3 <= rounds <= 6}
            print(f"  rounds: {median(medians.values())} over {len(medians)} creatures; outside: {outside}")
        if "best" in parts:
            wins = {scene: wins_by_way(mechanic, scale // 2, scene) for scene in SCENES}
            for scene, by_way in wins.items():
                best = sorted(by_way, key=by_way.get, reverse=True)[:3]
                print(
                    f"  {scene}: attack {by_way['attack']};", ", ".join(f"{it} {by_way[it]}" for it in best)
                )
            print("  nearest to always best: {}, which somewhere trails by {}".format(*steadiest(wins)))


if __name__ == "__main__":
    words = sys.argv[1:]
    parts = ("equal", "veteran", "length", "best")
    main(
        next((int(word) for word in words if word.isdigit()), 80),
        [key for key in KEYS if key in words] or KEYS,
        [part for part in parts if part in words] or parts,
    )
