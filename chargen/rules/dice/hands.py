"""Where faces come from. A mechanic cannot tell the server's dice from real ones."""

import re
from collections.abc import Sequence
from random import Random
from typing import Protocol

from chargen.rules.dice.deck import Card
from chargen.rules.numbers import plain_digits
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, fold, recognised, spelling

_WHICH_DICE = re.compile(r"\b[0-9]{0,2}d(?:[0-9]{1,3}|%)(?![0-9])!? ?[:=]?")
_TOTAL = re.compile(r" ?= ?[0-9]+\.?$")
_BETWEEN = re.compile(r"(?:[\s,;+/|&!%*()\[\]{}'、。،]|\b(?:and|then)\b|(?<=[0-9])-|-(?= )|\.(?= |$))+")


class Hand(Protocol):
    def die(self, sides: int) -> int: ...

    def card(self, pile: Sequence[Card]) -> Card: ...


class Chance:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def die(self, sides: int) -> int:
        return self.rng.randint(1, sides)

    def card(self, pile: Sequence[Card]) -> Card:
        return self.rng.choice(pile)


def _faces(typed: str) -> list[str]:
    """`3 6 2`, however it is punctuated, or as a dice roller gives it: `3d6 (3, 6, 2) = 11`."""
    text = _WHICH_DICE.sub(" ", plain_digits(typed))
    if text.count(".") > 1:
        text = text.replace(".", " ")
    return [word for word in _BETWEEN.split(_TOTAL.sub("", text)) if word]


def _percentile(first: str, second: str) -> int:
    """The die marked 00 to 90 gives the tens, or else the first does. “5 10” could be 15 or 50."""
    tens, units = (second, first) if len(first) == 1 and second[1:] and second != "10" else (first, second)
    if not re.fullmatch("[0-9]0?", tens) or not re.fullmatch("0?[0-9]", units) or units == "00":
        raise Refusal(
            f"“{first}” and “{second}” are not a pair of percentile dice. "
            "Enter the tens and the units, as in “40 5”, or the whole roll, as in “45”.",
            "entered",
        )
    return int(tens[0] + units[-1]) or 100


class Entered:
    """What a player typed: faces in the order rolled, or the name of a card."""

    def __init__(self, typed: str) -> None:
        self.typed, self.spelling = fold(typed), spelling(typed)
        self.words = _faces(typed)
        self.used = 0

    def die(self, sides: int) -> int:
        if self.used == len(self.words):
            given = counted(self.used, "die", "dice")
            raise Refusal(f"You entered {given}, and this roll needs another d{sides}.", "entered")
        word = self.words[self.used]
        self.used += 1
        if sides == 100 and len(self.words) == 2 and self.used == 1:
            self.used = 2
            return _percentile(*self.words)
        # Ten-sided dice print their highest face as 0, and a pair of them as 00.
        if sides in (10, 100) and not word.strip("0"):
            return sides
        if not re.fullmatch(r"\d{1,3}", word) or not 1 <= int(word) <= sides:
            raise Refusal(f"A d{sides} shows 1 to {sides}, and cannot show “{word}”.", "entered")
        return int(word)

    def card(self, pile: Sequence[Card]) -> Card:
        self.used = len(self.words)
        cards = {card.title.rstrip("!. "): card for card in reversed(pile)}
        if (title := recognised(self.spelling.rstrip("!. "), cards)) is not None:
            return cards[title]
        raise Refusal(f"No card called “{self.typed}” is left in the deck.", "entered")

    def check_all_used(self) -> None:
        if self.used < len(self.words):
            wanted = counted(self.used, "die", "dice")
            raise Refusal(f"This roll takes {wanted}, and you entered {len(self.words)}.", "entered")
