"""Which rolls are worth remembering, and how the journal words what it notes."""

from collections.abc import Sequence

from chargen.rules.dice.outcome import Grade, Outcome
from chargen.rules.dice.stakes import Stake
from chargen.rules.words import listed


def _stopped(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def roll_told(who: str, skill: str, reason: str, outcome: Outcome, *, staked: bool) -> str:
    """Empty, unless it was critical or the GM had put something at stake."""
    if not staked and outcome.grade in (Grade.SUCCESS, Grade.FAILURE):
        return ""
    verb = {
        Grade.CRITICAL_FAILURE: "failed badly",
        Grade.FAILURE: "failed",
        Grade.SUCCESS: "succeeded",
        Grade.CRITICAL_SUCCESS: "triumphed",
    }[outcome.grade]
    return _stopped(f"{who} {verb}" + (f" at {skill}" if skill else "") + (f": {reason}" if reason else ""))


def stakes_told(stakes: Sequence[Stake]) -> str:
    """Those that came about."""
    came = (each for each in stakes if each.happens)
    return " ".join(
        _stopped(f"{'The price' if each.kind == 'danger' else 'Seized'}: {each.text}") for each in came
    )


def money_told(kind: str, text: str, sum_in_words: str) -> str:
    """`sum_in_words` is empty where no money moved."""
    if not sum_in_words:
        return _stopped({"purchase": "Gained", "sale": "Gave away"}.get(kind, "Lost") + f": {text}")
    verb = {"purchase": "Bought for", "sale": "Sold for", "income": "Took in", "expense": "Spent"}
    return _stopped(f"{verb.get(kind, 'Lost')} {sum_in_words}: {text}")


def agreement_told(subject: str, gains: Sequence[tuple[str, Sequence[str]]]) -> str:
    opening = _stopped(
        f"{listed(name for name, _ in gains)} came to terms" + (f": {subject}" if subject else "")
    )
    won = (
        _stopped(f"For {name}: {'; '.join(each.rstrip('.') for each in terms)}")
        for name, terms in gains
        if terms
    )
    return " ".join([opening, *won])
