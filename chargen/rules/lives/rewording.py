"""What is left of a composed line once a player has been at it."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from chargen.rules.lives.naming import mentions
from chargen.rules.lives.saga import Telling
from chargen.rules.words import fold

STILL_THE_SAME = 0.6


def likeness(composed: str, written: str) -> float:
    """The share of its words that remain, in their order."""
    before, after = fold(composed).split(), fold(written).split()
    kept = sum(block.size for block in SequenceMatcher(None, before, after, False).get_matching_blocks())
    return kept / len(before) if before else 0


def reworded(told: Telling, text: str) -> Telling:
    """Its person stays while they are named, and its death and its theme while most of its words do."""
    same = likeness(told.text, text) >= STILL_THE_SAME
    person = told.person if told.person and mentions(text, told.person.name) else None
    return replace(
        told,
        text=text,
        frame=told.frame if same else "",
        person=person,
        dies=told.dies and same and bool(person),
    )
