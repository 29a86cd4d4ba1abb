from chargen.rules.dice.check import Check
from chargen.rules.dice.hands import Hand
from chargen.rules.dice.outcome import Die, Grade, Odds, Outcome, Spread, spread_of, successes_by_margin
from chargen.rules.dice.protocol import About

ABOUT = About(
    key="starperc",
    name="StarPerc",
    credit="clash bowley",
    theirs="Roll d100 under 45 at rank 1, with 5 more for each further rank, and 5, 10, 15 or 20 more at "
    "attribute 9, 11, 13 or 15. Unskilled, the figure is the attribute.",
    ours="A roll equal to the figure succeeds, and the unskilled get no attribute bonus. A Small modifier "
    "or a rank of an Edge is 5, and a Large modifier or a trait point 15. Every 20 below the figure is "
    "another success. A tenth of the figure is critical, and so is a failure of 96 or more.",
)
SIDES, STEP, DISASTER_FROM = 100, 20, 96
BONUS_AT = (9, 11, 13, 15)


def _figure(check: Check) -> int:
    skilled = 45 + 5 * (check.rank - 1) + 5 * sum(check.attribute >= score for score in BONUS_AT)
    return (
        (skilled if check.skilled else check.attribute)
        + 5 * check.small_with_edges
        + 15 * check.large_with_traits
    )


def _judged(face: int, figure: int) -> tuple[Grade, int]:
    successes = successes_by_margin(figure - face, STEP)
    return Grade.of(successes, triumph=face * 10 <= figure, disaster=face >= DISASTER_FROM), successes


def aim(check: Check) -> str:
    return f"d100: {max(0, _figure(check))} or under succeeds"


def resolve(check: Check, hand: Hand) -> Outcome:
    face, figure = hand.die(SIDES), _figure(check)
    reading = f"{face}, with {max(0, figure)} or under needed"
    return Outcome(*_judged(face, figure), reading, (Die(SIDES, face),))


def odds(check: Check) -> Odds:
    figure = _figure(check)
    return Odds.tally((_judged(face, figure)[0], 1) for face in range(1, SIDES + 1))


def spread(check: Check) -> Spread:
    figure = _figure(check)
    return spread_of((_judged(face, figure)[1], 1) for face in range(1, SIDES + 1))
