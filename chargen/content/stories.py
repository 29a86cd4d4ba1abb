"""Suggested lines of backstory for the cards."""

from functools import cache
from random import Random

from chargen.content.loader import load


@cache
def card_lines() -> dict[str, tuple[str, ...]]:
    return load("stories", dict[str, tuple[str, ...]])


def suggestions(kind: str) -> tuple[str, ...]:
    """The lines for "block", "romance", "upheaval", "escape" or "joker".

    Those of the first two hold `{name}` and `{template}`.
    """
    return card_lines()[kind]


def suggest_story(kind: str, rng: Random, name: str = "", template: str = "") -> str:
    return rng.choice(suggestions(kind)).format(name=name, template=template)
