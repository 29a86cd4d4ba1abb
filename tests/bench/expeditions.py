"""The balance that docs/expeditions.md reports. `python -m tests.bench.expeditions` prints it."""

import sys
from random import Random
from statistics import mean, median

from chargen.rules.calendar.upkeep import Possession, budget_for
from tests.bench.balance import KEYS
from tests.fighting import SETTING
from tests.trekking import Outing, trek_of

TEMPERS = ("careful", "ordinary", "greedy")


def figures(temper, count, mechanic="starpool"):
    outings = [Outing(trek_of(seed, mechanic=mechanic), seed) for seed in range(count)]
    tabs = [each.to_the_end(temper) for each in outings]

    def share(facts):
        return round(100 * mean(map(bool, facts)))

    return {
        "decisions": median(each.decisions for each in outings),
        "6 to 12": share(6 <= each.decisions <= 12 for each in outings),
        "fights": round(mean(len(each.trek.fought) for each in outings), 1),
        "1 or 2": share(1 <= len(each.trek.fought) <= 2 for each in outings),
        "days": median(each.days for each in tabs),
        "done": share(each.done for each in tabs),
        "crowns": round(mean(each.net for each in tabs)),
        "when done": median([each.net for each in tabs if each.done] or [0]),
        "lost": share(any(who.lost for who in each.trek.party) for each in outings),
    }


def monthly_upkeep(capital=500):
    """The median of 300 associations that buy at random."""

    def upkeep(rng):
        left, bought = capital, []
        while left > 10:
            ware = rng.choice([each for each in SETTING.prices.values() if each.price <= left])
            left -= ware.price
            bought.append(Possession(ware.key, ware.category, ware.price))
        return budget_for(bought, SETTING.upkeep).upkeep

    return median(upkeep(Random(seed)) for seed in range(300))


if __name__ == "__main__":
    words = sys.argv[1:]
    print("Upkeep", monthly_upkeep())
    for mechanic in [each for each in KEYS if each in words] or KEYS:
        for temper in TEMPERS:
            count = next((int(word) for word in words if word.isdigit()), 600)
            print(mechanic, temper, figures(temper, count, mechanic), flush=True)
