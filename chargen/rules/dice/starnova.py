from chargen.rules.dice.check import Check
from chargen.rules.dice.hands import Hand
from chargen.rules.dice.outcome import Grade, Odds, Outcome, successes_by_margin
from chargen.rules.dice.protocol import About
from chargen.rules.dice.totals import explode, exploding_ways, plus, summed

ABOUT = About(
    key="starnova",
    name="StarNova",
    credit="clash bowley",
    theirs="Roll rank + 1 d6s, with sixes exploding, and add a bonus for the attribute. A total over 9 "
    "succeeds, and all ones is a botch. An Edge or a trait point is +1.",
    ours="The bonus is a third of the attribute, rounded down. A Small modifier is 1 on the total, and a "
    "Large one a die; the last die is never taken. Every 5 above 10 is another success, and 20 is critical. "
    "A botch is a critical failure, whatever the total.",
)
SIDES, NEEDED, STEP, CRITICAL = 6, 10, 5, 20


def _pool(check: Check) -> tuple[int, int]:
    bonus = check.attribute // 3 + check.small + check.edges + check.trait_points
    return max(1, check.rank + 1 + check.large), bonus


def _judged(rolled: int, size: int, bonus: int) -> tuple[Grade, int]:
    botch = rolled == size
    successes = 0 if botch else successes_by_margin(rolled + bonus - NEEDED, STEP)
    return Grade.of(successes, triumph=rolled + bonus >= CRITICAL, disaster=botch), successes


def aim(check: Check) -> str:
    size, bonus = _pool(check)
    return f"{size}d6{plus(bonus)}, sixes explode: over {NEEDED - 1} succeeds"


def resolve(check: Check, hand: Hand) -> Outcome:
    size, bonus = _pool(check)
    dice = tuple(die for _ in range(size) for die in explode(hand, SIDES))
    rolled = sum(die.face for die in dice)
    reading = f"{rolled}{plus(bonus)} makes {rolled + bonus}, with {NEEDED} needed"
    return Outcome(*_judged(rolled, size, bonus), "All ones: a botch" if rolled == size else reading, dice)


def odds(check: Check) -> Odds:
    size, bonus = _pool(check)
    totals = summed([exploding_ways(SIDES)] * size, ceiling=max(size + 1, CRITICAL - bonus))
    return Odds.tally((_judged(rolled, size, bonus)[0], ways) for rolled, ways in totals.items())
