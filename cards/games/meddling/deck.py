"""Playing cards, written as `9H`, `10C` and `AS`. The jokers are `X1` and `X2`."""

from collections.abc import Iterable

from cards.games.game import chance

CLUB, HEART, SPADE, DIAMOND, JOKER = "C", "H", "S", "D", "X"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
VALUES = {rank: value for value, rank in enumerate(RANKS, 2)}
LOWEST = 2
JOKERS = ("X1", "X2")

_RANK_WORDS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
)
_SUIT_WORDS = {CLUB: "clubs", HEART: "hearts", SPADE: "spades", DIAMOND: "diamonds"}


def full_deck(*, jokers: bool) -> tuple[str, ...]:
    return tuple(rank + suit for suit in _SUIT_WORDS for rank in RANKS) + (JOKERS if jokers else ())


def suit(card: str) -> str:
    return JOKER if card in JOKERS else card[-1]


def value(card: str) -> int:
    return 0 if card in JOKERS else VALUES[card[:-1]]


def spoken(card: str) -> str:
    return "joker" if card in JOKERS else f"{_RANK_WORDS[value(card) - LOWEST]} of {_SUIT_WORDS[suit(card)]}"


def shuffled(things: Iterable[str], *seed: object) -> tuple[str, ...]:
    return tuple(sorted(things, key=lambda thing: chance(*seed, thing)))
