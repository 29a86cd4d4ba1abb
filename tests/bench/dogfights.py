"""The balance of dogfights that docs/birds.md reports. `python -m tests.bench.dogfights` prints it."""

import sys
from collections import Counter
from itertools import combinations
from random import Random
from statistics import median

from cards.games.dogfight import bots
from cards.games.dogfight.choosing import why_not
from cards.games.dogfight.manoeuvres import MANOEUVRES
from cards.games.dogfight.trials import flown_out
from tests.bench.balance import KEYS
from tests.flying import BREEDS, flight_of

RAVEN = "glossy-ravens"
FIXED = [key for key, each in MANOEUVRES.items() if each.chases] + ["barrel-roll"]


def share(setup, fights, choose=bots.choose):
    """Of 100 that either side wins, how many the party does, and the median number of rounds."""
    rng = Random(1)
    airs = [flown_out(setup, rng, choose) for _ in range(fights)]
    endings = Counter(each.ending for each in airs)
    return round(100 * endings["party"] / max(1, endings["party"] + endings["foes"])), median(
        it.round for it in airs
    )


def stubborn(key):
    """A party that flies one manoeuvre whenever it can, and otherwise, or to flee, does as a bot would."""

    def choose(air, who):
        choice = bots.choose(air, who)
        is_fixed = who.side == "party" and not why_not(air, who, key) and choice.manoeuvre != "flee"
        return bots.flying(air, who, key) if is_fixed else choice

    return choose


def fixed(mechanic, fights):
    return {key: share(flight_of([RAVEN], [RAVEN], mechanic), fights, stubborn(key))[0] for key in FIXED}


def league(mechanic, fights, breeds=tuple(BREEDS)):
    wins = {key: {} for key in breeds}
    for one, other in combinations(breeds, 2):
        wins[one][other] = share(flight_of([one], [other], mechanic), fights)[0]
        wins[other][one] = 100 - wins[one][other]
    return wins


def main(scale, mechanics, with_league):
    for mechanic in mechanics:
        print(mechanic, flush=True)
        print(
            "  one against one: {} in {} rounds".format(
                *share(flight_of([RAVEN], [RAVEN], mechanic), 5 * scale)
            )
        )
        print(
            "  six against six: {} in {} rounds".format(
                *share(flight_of([RAVEN] * 6, [RAVEN] * 6, mechanic), scale)
            )
        )
        print("  fixed:", fixed(mechanic, scale))
        against = {
            it: share(flight_of([it], ["hummingbirds"], mechanic), scale)[0] for it in (RAVEN, "olive-cranes")
        }
        print("  against hummingbirds:", against)
    for key, wins in league(mechanics[0], scale).items() if with_league else ():
        worst = min(wins, key=wins.get)
        print(f"{key}: {round(sum(wins.values()) / len(wins))} in all, and {wins[worst]} against {worst}")


if __name__ == "__main__":
    words = sys.argv[1:]
    scale = next((int(word) for word in words if word.isdigit()), 400)
    main(scale, [key for key in KEYS if key in words] or KEYS, "league" in words)
