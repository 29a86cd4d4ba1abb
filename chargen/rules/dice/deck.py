"""The 18 cards of an action deck."""

from collections.abc import Sequence

from msgspec import Struct

from chargen.rules.refusal import Refusal
from chargen.rules.words import spelling

RESULTS = ("Catastrophic", "Bad", "Just Missed", "OK", "Good", "Sacre Bleu!")
SPECIALS = {"Failure": False, "Success": True, "Unintended Consequences": True, "Deadlock": False}
USUAL_STRENGTH, USUAL_FLAW = "In my element", "My old weakness"
# One of each result, counting Catastrophic as 0.
MOST_WORTH = sum(range(len(RESULTS)))


class Card(Struct, frozen=True, omit_defaults=True):
    """A result has a `level`, its place in RESULTS. Any other card simply `succeeds` or not."""

    place: int
    title: str
    level: int | None = None
    succeeds: bool = False


def deck(
    chosen: Sequence[str] = RESULTS, strength: str = USUAL_STRENGTH, flaw: str = USUAL_FLAW
) -> tuple[Card, ...]:
    faces = [
        *((title, RESULTS.index(title), False) for title in (*RESULTS, *chosen)),
        (strength, None, True),
        (flaw, None, False),
        *((title, None, succeeds) for title, succeeds in SPECIALS.items()),
    ]
    return tuple(Card(place, *face) for place, face in enumerate(faces))


def check_deck(chosen: Sequence[str], strength: str, flaw: str) -> None:
    if len(chosen) != len(RESULTS) or not set(chosen) <= set(RESULTS):
        raise Refusal(f"Set exactly {len(RESULTS)} result cards.", "chosen")
    if (worth := sum(map(RESULTS.index, chosen))) > MOST_WORTH:
        raise Refusal(f"Your six results may be worth {MOST_WORTH} in all, and these are worth {worth}.")
    titles = set(map(spelling, (*RESULTS, *SPECIALS)))
    for field, title in (("strength", strength), ("flaw", flaw)):
        if spelling(title) in titles:
            raise Refusal(f"The deck already has a card called {title}.", field)
        titles.add(spelling(title))


USUAL_PILE = deck()
