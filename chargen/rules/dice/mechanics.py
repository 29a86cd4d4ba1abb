"""The mechanics on offer, and the two ways to make a check with one."""

from random import Random

from chargen.rules.dice import action_deck, ladder, starnova, starperc, starpool, starworm, step_dice
from chargen.rules.dice.check import Check
from chargen.rules.dice.hands import Chance, Entered
from chargen.rules.dice.outcome import Outcome
from chargen.rules.dice.protocol import Mechanic
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, listed

MECHANICS: tuple[Mechanic, ...] = (starpool, starworm, starnova, starperc, ladder, step_dice, action_deck)
DEFAULT = MECHANICS[0].ABOUT.key


def _run_together(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def mechanic_named(name: str) -> Mechanic:
    for mechanic in MECHANICS:
        if _run_together(name) in map(_run_together, (mechanic.ABOUT.key, mechanic.ABOUT.name)):
            return mechanic
    keys = listed(mechanic.ABOUT.key for mechanic in MECHANICS)
    raise Refusal(f"There is no mechanic “{name}”; they are {keys}.", "mechanic")


def roll(mechanic: Mechanic, check: Check, rng: Random) -> Outcome:
    return mechanic.resolve(check, Chance(rng))


def read_entered(mechanic: Mechanic, check: Check, typed: str) -> Outcome:
    hand = Entered(typed)
    outcome = mechanic.resolve(check, hand)
    hand.check_all_used()
    return outcome
