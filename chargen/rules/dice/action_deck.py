from chargen.rules.dice.check import Check
from chargen.rules.dice.deck import RESULTS, Card
from chargen.rules.dice.hands import Hand
from chargen.rules.dice.outcome import Grade, Odds, Outcome, Spread, spread_of
from chargen.rules.dice.protocol import About
from chargen.rules.words import counted

ABOUT = About(
    key="action-deck",
    name="Action deck",
    credit="the Action Cards system",
    theirs="Each character draws from a deck of 18. Twelve are results from Catastrophic to Sacre Bleu!, "
    "six fixed and six set by the player. The player writes two more, and the rest are Failure, Success, "
    "Unintended Consequences and Deadlock.",
    ours="Add the rank, a third of the attribute, Small modifiers and Edges: 3 or 4 leaves a result as it "
    "is, and every 2 more or fewer move it a step, as does a Large modifier or a trait point. OK, Good and "
    "Sacre Bleu! are 1, 2 and 3 successes. A drawn Sacre Bleu! that succeeds is critical, as is a drawn "
    "Catastrophic that fails. Success, Unintended Consequences and the written strength are one success; "
    "the other three fail. The six set results may be worth no more than one of each.",
    has_deck=True,
)
BEST, JUST_MISSED, EVEN = len(RESULTS) - 1, RESULTS.index("Just Missed"), 3


def _steps(check: Check) -> int:
    return (check.rank + check.attribute // 3 + check.small_with_edges - EVEN) // 2 + check.large_with_traits


def _read(card: Card, steps: int) -> Outcome:
    if card.level is None:
        return Outcome(Grade.of(card.succeeds), int(card.succeeds), f"Drew “{card.title}”", card=card)
    level = min(max(card.level + steps, 0), BEST)
    successes = max(0, level - JUST_MISSED)
    grade = Grade.of(successes, triumph=card.level == BEST, disaster=card.level == 0)
    moved = f", which counts as {RESULTS[level]}" if level != card.level else ""
    return Outcome(grade, successes, f"Drew “{card.title}”{moved}", card=card)


def read(card: Card, check: Check) -> Outcome:
    return _read(card, _steps(check))


def aim(check: Check) -> str:
    steps = _steps(check)
    moves = (
        f"move {counted(abs(steps), 'step')} {'up' if steps > 0 else 'down'}" if steps else "count as drawn"
    )
    return f"Draw from {counted(len(check.pile), 'card')}: results {moves}"


def resolve(check: Check, hand: Hand) -> Outcome:
    return _read(hand.card(check.pile), _steps(check))


def odds(check: Check) -> Odds:
    return Odds.tally((_read(card, _steps(check)).grade, 1) for card in check.pile)


def spread(check: Check) -> Spread:
    return spread_of((_read(card, _steps(check)).successes, 1) for card in check.pile)
