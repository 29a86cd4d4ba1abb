"""Where faces come from. A mechanic cannot tell the server's dice from real ones."""

import re
from collections.abc import Sequence
from random import Random
from typing import Protocol

from chargen.rules.dice.deck import Card
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, fold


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


class Entered:
    """What a player typed: faces in the order rolled, or the name of a card."""

    def __init__(self, typed: str) -> None:
        self.typed = fold(typed)
        self.words = re.findall(r"[^\s,;+]+", self.typed)
        self.used = 0

    def die(self, sides: int) -> int:
        if self.used == len(self.words):
            given = counted(self.used, "die", "dice")
            raise Refusal(f"You entered {given}, and this roll needs another d{sides}.", "entered")
        word = self.words[self.used]
        self.used += 1
        # Ten-sided dice print their highest face as 0, and a pair of them as 00.
        if sides in (10, 100) and not word.strip("0"):
            return sides
        if not re.fullmatch(r"\d{1,3}", word) or not 1 <= int(word) <= sides:
            raise Refusal(f"A d{sides} shows 1 to {sides}, and cannot show “{word}”.", "entered")
        return int(word)

    def card(self, pile: Sequence[Card]) -> Card:
        self.used = len(self.words)
        for card in pile:
            if fold(card.title).rstrip("!") == self.typed.rstrip("!"):
                return card
        raise Refusal(f"No card called “{self.typed}” is left in the deck.", "entered")

    def check_all_used(self) -> None:
        if self.used < len(self.words):
            wanted = counted(self.used, "die", "dice")
            raise Refusal(f"This roll takes {wanted}, and you entered {len(self.words)}.", "entered")
