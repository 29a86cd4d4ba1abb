from math import comb

from chargen.rules.dice.check import Check
from chargen.rules.dice.hands import Hand
from chargen.rules.dice.outcome import Die, Grade, Odds, Outcome, Spread, spread_of
from chargen.rules.dice.protocol import About
from chargen.rules.words import counted

ABOUT = About(
    key="starpool",
    name="StarPool",
    credit="clash bowley",
    theirs="Roll rank + 1 d20s. Each die under the attribute is a success. A Small modifier moves the "
    "target by 1, and a Large one adds or takes a die.",
    ours="A die equal to the attribute fails, and so does a pool with no dice. Each rank of an Edge is a "
    "Small bonus, and each trait point a Large one. A success is critical when most of the dice succeed and "
    "one shows 1, and so is a failure with every die at 18 or more.",
)
SIDES, DISASTER_FROM = 20, 18


def _pool(check: Check) -> tuple[int, int]:
    return max(0, check.rank + 1 + check.large_with_traits), check.attribute + check.small_with_edges


def aim(check: Check) -> str:
    size, target = _pool(check)
    return f"{size}d20: each under {target} is a success" if size else "No dice are left to roll"


def resolve(check: Check, hand: Hand) -> Outcome:
    size, target = _pool(check)
    faces = [hand.die(SIDES) for _ in range(size)]
    hits = sum(face < target for face in faces)
    triumph = hits > size // 2 and 1 in faces
    grade = Grade.of(hits, triumph=triumph, disaster=min(faces, default=0) >= DISASTER_FROM)
    dice = tuple(Die(SIDES, face, "hit" if face < target else "miss") for face in faces)
    return Outcome(grade, hits, f"{hits} of {counted(size, 'die', 'dice')} under {target}", dice)


def odds(check: Check) -> Odds:
    size, target = _pool(check)
    if not size:
        return Odds.tally([(Grade.FAILURE, 1)])
    good = min(max(target - 1, 0), SIDES)
    bad = SIDES - good
    failures = bad**size
    disasters = min(bad, SIDES + 1 - DISASTER_FROM) ** size
    triumphs = sum(
        comb(size, hits) * (good**hits - max(good - 1, 0) ** hits) * bad ** (size - hits)
        for hits in range(size // 2 + 1, size + 1)
    )
    return Odds.tally(
        [
            (Grade.CRITICAL_FAILURE, disasters),
            (Grade.FAILURE, failures - disasters),
            (Grade.SUCCESS, SIDES**size - failures - triumphs),
            (Grade.CRITICAL_SUCCESS, triumphs),
        ]
    )


def spread(check: Check) -> Spread:
    size, target = _pool(check)
    good = min(max(target - 1, 0), SIDES)
    return spread_of(
        (hits, comb(size, hits) * good**hits * (SIDES - good) ** (size - hits)) for hits in range(size + 1)
    )
