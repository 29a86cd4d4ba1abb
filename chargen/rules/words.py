"""Names as people type them, and lists as people say them."""

import unicodedata
from collections.abc import Iterable


def tidy(text: str) -> str:
    return " ".join(text.split())


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal, whatever their case, spaces or hidden marks."""
    seen = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
    return tidy(seen).casefold()


def spelled(typed: str, names: Iterable[str]) -> str | None:
    """Whichever of `names` was meant by `typed`."""
    meant = fold(typed)
    return next((name for name in names if fold(name) == meant), None)


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
