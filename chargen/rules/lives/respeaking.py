"""A composed line, once a character in it has another name or other pronouns."""

import re
from collections.abc import Collection, Sequence

from chargen.rules.phrases import SUBJECT, Someone, capital, fill, needs, possessive

_SLOT = re.compile(r"(\{[^{}]+\})")
_NAMES = re.compile(r"\{(name|who|mate|other)(?:['’]s)?\}")
_ONE_WORD = re.compile(r"[{.]the(?:y|m|ir|irs|mself)\}|\|")


def respoken(wording: str, text: str, had: Collection[str], now: Someone, *, is_subject: bool) -> str:
    """`had` is the ways in which the character was named. A line that anyone has edited is left as it is."""
    parts = _SLOT.split(wording)
    old = {form for name in (*had, *map(capital, had)) for form in (name, possessive(name))}
    if len(parts) == 1 or (found := _filled_with(parts, text, old, is_subject=is_subject)) is None:
        return text
    slots = list(zip(parts[1::2], found, strict=True))
    named = [(name[1], words in old) for slot, words in slots if (name := _NAMES.fullmatch(slot))]
    its = {fact for fact, _ in named if all(is_old for each, is_old in named if each == fact)}
    if not is_subject:
        its.discard(SUBJECT)
    facts: dict[str, str | Someone] = dict.fromkeys(its, now)
    for index, (slot, words) in enumerate(slots):
        if not needs(slot) <= its:
            facts[f"kept{index}"], parts[2 * index + 1] = words, f"{{kept{index}}}"
    return fill("".join(parts), facts) if its else text


def is_as_composed(wording: str, text: str) -> bool:
    parts = _SLOT.split(wording)
    return len(parts) > 1 and _filled_with(parts, text, (), is_subject=False) is not None


def _filled_with(
    parts: Sequence[str], text: str, names: Collection[str], *, is_subject: bool
) -> Sequence[str] | None:
    """What stands in each slot, if all that lies between them is still there."""
    first, *between, last = parts[::2]
    # Found one by one first, so that the pattern never searches long for what is not there.
    at = len(first)
    for words in between:
        if (at := text.find(words, at + 1)) < 0:
            return None
        at += len(words)
    if not (text.startswith(first) and text[at + 1 :].endswith(last)):
        return None
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))

    def matching(slot: str) -> str:
        if not (name := _NAMES.fullmatch(slot)):
            return r"(\S+)" if _ONE_WORD.search(slot) else "(.+?)"
        # Only a name that is known can be told from the slot beside it.
        return f"({known})" if is_subject and name[1] == SUBJECT else f"({known}|.+?)"

    pattern = (matching(part) if index % 2 else re.escape(part) for index, part in enumerate(parts))
    found = re.fullmatch("".join(pattern), text)
    return found.groups() if found else None
