from itertools import product

from chargen.rules.dice.check import Check
from chargen.rules.dice.hands import Hand
from chargen.rules.dice.outcome import Die, Grade, Odds, Outcome, Spread, spread_of, successes_by_margin
from chargen.rules.dice.protocol import About
from chargen.rules.dice.totals import plus

ABOUT = About(
    key="2d6",
    name="2d6 ladder",
    credit="the Traveller house rules of the Barking Alien blog",
    theirs="Attribute + rank + 2d6 must reach 7 (Routine), 11 (Difficult), 15 (Formidable) or 19 (Epic), "
    "plus modifiers. Unskilled, it is 5 harder.",
    ours="An ordinary check is Formidable. A Large modifier or a trait point moves it one rung, which is 4, "
    "and a Small modifier or a rank of an Edge is 1. Every 4 to spare is another success. Double six makes "
    "a success critical, and double one a failure.",
)
RUNGS = {7: "Routine", 11: "Difficult", 15: "Formidable", 19: "Epic"}
SIDES, ORDINARY, RUNG, UNSKILLED = 6, 15, 4, 5


def _needed(check: Check) -> int:
    return (
        ORDINARY
        - RUNG * check.large_with_traits
        - check.small_with_edges
        + (0 if check.skilled else UNSKILLED)
    )


def _difficulty(check: Check) -> str:
    rung = min(max(ORDINARY - RUNG * check.large_with_traits, min(RUNGS)), max(RUNGS))
    if not (penalty := _needed(check) - rung):
        return RUNGS[rung]
    return f"{RUNGS[rung]} with a {'penalty' if penalty > 0 else 'bonus'} of {abs(penalty)}"


def _judged(rolled: int, check: Check) -> tuple[Grade, int]:
    successes = successes_by_margin(check.attribute + check.rank + rolled - _needed(check), RUNG)
    return Grade.of(successes, triumph=rolled == 2 * SIDES, disaster=rolled == 2), successes


def aim(check: Check) -> str:
    return f"2d6{plus(check.attribute + check.rank)}: {_needed(check)} needed, {_difficulty(check)}"


def resolve(check: Check, hand: Hand) -> Outcome:
    dice = (Die(SIDES, hand.die(SIDES)), Die(SIDES, hand.die(SIDES)))
    rolled, added = sum(die.face for die in dice), check.attribute + check.rank
    reading = f"{rolled} + {added} makes {rolled + added}, with {_needed(check)} needed: {_difficulty(check)}"
    return Outcome(*_judged(rolled, check), reading, dice)


def odds(check: Check) -> Odds:
    return Odds.tally((_judged(sum(faces), check)[0], 1) for faces in product(range(1, SIDES + 1), repeat=2))


def spread(check: Check) -> Spread:
    return spread_of((_judged(sum(faces), check)[1], 1) for faces in product(range(1, SIDES + 1), repeat=2))
