"""What the sides type."""

from chargen.rules.refusal import Refusal
from chargen.rules.words import spelling, tidy


def worded(typed: str, label: str, most: int, field: str, *, required: bool = True) -> str:
    text = tidy(typed) if spelling(typed) else ""
    if required and not text:
        raise Refusal(f"{label} cannot be empty.", field)
    if len(text) > most:
        raise Refusal(f"{label} can have {most} characters at most, and has {len(text)}.", field)
    if "\0" in text:
        raise Refusal(f"{label} holds a character that cannot be stored.", field)
    return text
