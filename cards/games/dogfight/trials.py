"""A whole dogfight flown by bots, by the same rules as a live one."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from cards.games.danger import QuickDice, Trial
from cards.games.dogfight import bots
from cards.games.dogfight.air import Air
from cards.games.dogfight.course import next_round, take_off
from cards.games.dogfight.moves import Choose
from cards.games.dogfight.state import DogfightSetup
from cards.games.fight.melee import NOWHERE
from cards.games.fight.state import Fighter


def flown_out(
    setup: DogfightSetup, rng: Random, choose: Callable[[Air, Fighter], Choose] = bots.choose
) -> Air:
    air = take_off(setup, replace(NOWHERE, hand=QuickDice(rng)), quiet=True)
    while not air.ending:
        air.choices = {who.key: choose(air, who) for who in air.fliers}
        next_round(air)
    return air


def trial(setup: DogfightSetup, rng: Random) -> Trial:
    air = flown_out(setup, rng)
    party = (
        air.by_key[it.key] for it in setup.ground.recruits if it.side == "party" and not it.block.wounds.out
    )
    fallen = (each.block.name for each in party if each.status == "out" or air.wing(each).fate == "Fallen")
    return Trial(air.ending == "party", air.round, tuple(fallen))
