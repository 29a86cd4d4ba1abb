"""Fitting a name to a width, since SVG wraps no text."""

import unicodedata

# In ems, and on the wide side, since the typeface is the reader's.
_NARROW, _USUAL, _CAPITAL, _WIDE = 0.33, 0.56, 0.74, 1.05


def _width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if letter in "WMЖШЩЮ@%" or unicodedata.east_asian_width(letter) in "WF":
        return _WIDE
    if letter.isupper() or letter in "mwжшщюмы&":
        return _CAPITAL + 0.1 * letter.islower()
    return _NARROW if letter in " ijlftr.,'’-" else _USUAL


def ems(text: str) -> float:
    return sum(map(_width, text))


def _head(text: str, room: float) -> str:
    return next((text[:end] for end in range(len(text), 1, -1) if ems(text[:end]) <= room), text[:1])


def _cut(text: str, room: float) -> str:
    return text if ems(text) <= room else _head(text, room - 0.8).rstrip() + "…"


def lettered(name: str, room: float) -> tuple[str, ...]:
    """One line or two, each of at most `room` ems."""
    if ems(name) <= room:
        return (name,)
    head = _head(name, room)
    if (space := name.rfind(" ", 1, len(head) + 1)) > 0:
        return name[:space], _cut(name[space + 1 :], room)
    if hyphen := head.rfind("-") + 1:
        head = head[:hyphen]
    elif " " in name:
        first, rest = name.split(" ", 1)
        return _cut(first, room), _cut(rest, room)
    return head, _cut(name[len(head) :], room)
