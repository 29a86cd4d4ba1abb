"""The second deck of 18, from which a character fights under the action deck."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.dice import action_deck
from chargen.rules.dice.check import Check
from chargen.rules.dice.deck import RESULTS, Card
from chargen.rules.dice.outcome import Grade, Outcome
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold

DAMAGES = ("Weak", "Fair", "Decent", "Good", "Solid", "Resounding")
FUMBLE, CRITICAL, ADVANTAGE, LOSE_GROUND = "Fumble", "Critical", "Gain Advantage", "Lose Ground"
USUAL_FEAT, USUAL_FAILING = "My old trick", "My bad habit"
TITLE_LENGTH = 40

_Level = Annotated[int, Meta(ge=0, lt=len(RESULTS))]
_Title = Annotated[str, Meta(min_length=1, max_length=TITLE_LENGTH)]


class CombatResult(Struct, frozen=True, array_like=True):
    """The attack and the defence are places in the action deck's RESULTS, of which the first three fail."""

    attack: _Level
    defence: _Level
    damage: Annotated[int, Meta(ge=1, le=len(DAMAGES))]


FIXED = tuple(
    CombatResult(*each) for each in ((0, 3, 4), (1, 5, 6), (2, 1, 5), (3, 4, 1), (4, 0, 2), (5, 2, 3))
)
MOST_SKILL = sum(each.attack + each.defence for each in FIXED)
MOST_FORCE = sum(each.damage for each in FIXED)


class CombatDeck(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What its player decides: six results, a card that succeeds and a card that fails."""

    chosen: Annotated[tuple[CombatResult, ...], Meta(min_length=len(FIXED), max_length=len(FIXED))] = FIXED
    strength: _Title = USUAL_FEAT
    flaw: _Title = USUAL_FAILING


class CombatCard(Struct, frozen=True):
    """A result goes by its number. Any other card has the same `successes` whoever draws it."""

    place: int
    title: str
    damage: int = 0
    result: CombatResult | None = None
    successes: int = 0


@lru_cache(maxsize=256)
def cards_of(deck: CombatDeck) -> tuple[CombatCard, ...]:
    results = [
        CombatCard(place, str(place + 1), result.damage, result)
        for place, result in enumerate((*FIXED, *deck.chosen))
    ]
    others = (
        (deck.strength, 3, 2),
        (deck.flaw, 0, 0),
        (FUMBLE, 0, 0),
        (CRITICAL, 6, 3),
        (ADVANTAGE, 1, 1),
        (LOSE_GROUND, 0, 0),
    )
    return (
        *results,
        *(
            CombatCard(place, title, damage, successes=successes)
            for place, (title, damage, successes) in enumerate(others, len(results))
        ),
    )


@lru_cache(maxsize=1024)
def pile_of(deck: CombatDeck, drawn: tuple[int, ...] = ()) -> tuple[Card, ...]:
    """What is left to draw from. A deck that runs out within a round is reshuffled."""
    pile = tuple(Card(card.place, card.title) for card in cards_of(deck) if card.place not in drawn)
    return pile or pile_of(deck)


def read(card: CombatCard, check: Check, *, defending: bool = False) -> Outcome:
    """Rank, attribute and modifiers move a result just as they do in the action deck."""
    face = Card(card.place, card.title)
    if card.result is None:
        grade = Grade.of(card.successes, triumph=card.title == CRITICAL, disaster=card.title == FUMBLE)
        return Outcome(grade, card.successes, f"Drew “{card.title}”", card=face)
    level = card.result.defence if defending else card.result.attack
    force = "" if defending else f", {DAMAGES[card.damage - 1]} {card.damage}"
    outcome = action_deck.read(Card(card.place, RESULTS[level] + force, level), check)
    return replace(outcome, grade=Grade.of(outcome.successes))


def check_combat_deck(chosen: Sequence[CombatResult], strength: str, flaw: str) -> None:
    if len(chosen) != len(FIXED):
        raise Refusal(f"Set exactly {len(FIXED)} result cards.")
    if (skill := sum(each.attack + each.defence for each in chosen)) > MOST_SKILL:
        raise Refusal(f"Your attacks and defences may be worth {MOST_SKILL} in all, and are worth {skill}.")
    if (force := sum(each.damage for each in chosen)) > MOST_FORCE:
        raise Refusal(f"Your six cards may do {MOST_FORCE} damage in all, and these do {force}.")
    numbers = map(str, range(1, 2 * len(FIXED) + 1))
    titles = set(map(fold, (*numbers, FUMBLE, CRITICAL, ADVANTAGE, LOSE_GROUND)))
    for field, title in (("strength", strength), ("flaw", flaw)):
        if not fold(title):
            raise Refusal("A card that you write needs a few words.", field)
        if fold(title) in titles:
            raise Refusal(f"The deck already has a card called {title}.", field)
        titles.add(fold(title))
