"""The dangers that docs/monsters.md reports. `python -m tests.bench.dangers` prints them."""

import sys
from random import Random

from cards.games.fight.trials import trial
from chargen.rules.monsters.blocks import block_of_creature
from chargen.rules.monsters.stitching import stitched
from chargen.rules.monsters.workshop import DANGERS, PLACES
from tests.fighting import SETTING, company, setup_of

PACK = 4


def against(danger, fights):
    """Of 100 fights with new monsters, how many a company wins, and in how many somebody falls."""
    rng, parties, trials = Random(1), [company(seed) for seed in range(10)], []
    for each in range(fights):
        creature = stitched(SETTING.bestiary.workshop, rng.choice(list(PLACES)), danger, rng)
        foes = [block_of_creature(creature)] * (PACK if creature.minor else 1)
        trials.append(trial(setup_of(parties[each % len(parties)], foes), rng))
    return [round(100 * sum(bool(getattr(each, it)) for each in trials) / fights) for it in ("won", "fallen")]


if __name__ == "__main__":
    for key, label in DANGERS.items():
        print(label, *against(key, int(sys.argv[1]) if sys.argv[1:] else 400), sep=" | ")
