"""A whole fight played by bots, by the same rules as a live one."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from cards.games.danger import QuickDice, Trial
from cards.games.fight import bots, turns
from cards.games.fight.arrivals import open_fight
from cards.games.fight.melee import NOWHERE, Melee
from cards.games.fight.state import Fighter, FightSetup

# Past this it counts as not won.
LONGEST = 30


def played_out(
    setup: FightSetup, rng: Random, choose: Callable[[Melee, Fighter], bots.Pick] = bots.choose
) -> Melee:
    """Hidden foes are there from the start."""
    recruits = tuple(replace(each, hidden=False) for each in setup.recruits)
    melee = open_fight(replace(setup, recruits=recruits), replace(NOWHERE, hand=QuickDice(rng)), quiet=True)
    while not melee.ending and melee.round <= LONGEST:
        who = melee.by_key[melee.turn.who]
        turns.carry_out(melee, who, choose(melee, who)[1])
    return melee


def trial(setup: FightSetup, rng: Random) -> Trial:
    melee = played_out(setup, rng)
    fit = {each.key for each in setup.recruits if each.side == "party" and not each.block.wounds.out}
    fallen = (each.block.name for each in melee.order if each.key in fit and each.status == "out")
    return Trial(melee.ending == "party", min(melee.round, LONGEST), tuple(fallen))
