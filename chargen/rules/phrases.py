"""Filling a written phrase with facts. Only the phrase is read for slots, and never a fact.

| Slot | Gives |
|---|---|
| `{city}` | the fact of that name; for a `Someone`, the name |
| `{a template}`, `{the ship}`, `{lover's}` | with its article; as a possessive |
| `{they}`, `{them}`, `{their}`, `{theirs}`, `{themself}` | the pronoun of the `Someone` under "name" |
| `{was|were}` | the verb that follows that pronoun |
| `{lover.they}`, `{lover.was|were}` | the same for another `Someone` |

A slot that opens a sentence, or is written with a capital, gets a capital.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from chargen.rules.pronouns import THEY, Pronouns

SUBJECT = "name"

_SLOT = re.compile(r"\{([^{}]+)\}")
_OPENS_A_SENTENCE = re.compile(r"(?:^|[.!?][”’]?\s+)[“‘]?$")
_SAID_WITH_A_VOWEL = re.compile(r"hono|hones|heir|hour|8|1[18]\b|[aeiou]")
_SAID_WITHOUT_ONE = re.compile(r"eu|ewe|on(?:e|ce)\b|u[bfklrstv][aeiou]|uni(?![mnd])")


class Someone(Struct, frozen=True):
    name: str
    pronouns: Pronouns = THEY


Facts = Mapping[str, "str | int | Someone | None"]


class _Slot(Struct, frozen=True):
    fact: str
    part: str = ""
    article: str = ""
    owns: bool = False
    capital: bool = False


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_sentence(text: str) -> bool:
    return text == capital(text) and bool(re.search(r"[.!?…。！？؟][\"'”’)]*\s*$", text))


def with_article(noun: str) -> str:
    if re.match(r"(?:an?|the)\s", noun, re.IGNORECASE):
        return noun
    sound = unicodedata.normalize("NFKD", noun).casefold()
    return f"{'an' if _SAID_WITH_A_VOWEL.match(sound) and not _SAID_WITHOUT_ONE.match(sound) else 'a'} {noun}"


def with_the(noun: str) -> str:
    return "the " + re.sub(r"^the\s+", "", noun, flags=re.IGNORECASE)


def possessive(name: str) -> str:
    return name if re.search(r"['’]s$|s['’]$", name) else f"{name}’s"


@lru_cache(maxsize=1024)
def _read(written: str) -> _Slot:
    article, _, body = written.partition(" ") if re.match(r"(?i:a|the) ", written) else ("", "", written)
    owner, dot, part = body.partition(".")
    if "|" in owner or owner.lower() in Pronouns.__struct_fields__:
        owner, dot, part = SUBJECT, ".", body
    fact = re.sub(r"['’]s$", "", owner)
    return _Slot(
        fact.lower(),
        part if "|" in part else part.lower(),
        article.lower(),
        owns=fact != owner,
        capital=written[0].isupper() or (bool(dot) and part[0].isupper()),
    )


@lru_cache(maxsize=16384)
def needs(phrase: str) -> frozenset[str]:
    """The facts without which it cannot be filled."""
    return frozenset(_read(written).fact for written in _SLOT.findall(phrase))


@lru_cache(maxsize=16384)
def is_crowded(phrase: str) -> bool:
    """It has a "they" of its own beside its subject's pronoun, and so is unclear of someone called "they"."""
    pronoun = r"the(?:y|m|ir)\b"
    return bool(
        re.search(rf"\{{{pronoun}", phrase) and re.search(rf"(?<![{{.])\b{pronoun}", phrase, re.IGNORECASE)
    )


def fits(phrase: str, facts: Facts) -> bool:
    return all(facts.get(name) not in (None, "") for name in needs(phrase))


def _said(slot: _Slot, fact: "str | int | Someone | None") -> str:
    if slot.part:
        pronouns = fact.pronouns if isinstance(fact, Someone) else THEY
        if "|" in slot.part:
            return slot.part.split("|")[pronouns.takes_plural_verbs]
        return str(getattr(pronouns, slot.part))
    text = fact.name if isinstance(fact, Someone) else str(fact)
    if slot.article:
        text = with_article(text) if slot.article == "a" else with_the(text)
    return possessive(text) if slot.owns else text


def fill(phrase: str, facts: Facts) -> str:
    def filled(found: re.Match[str]) -> str:
        slot = _read(found[1])
        text = _said(slot, facts[slot.fact])
        # A name like "Ash Jr." brings its own full stop.
        if phrase.startswith(".", found.end()):
            text = text.removesuffix(".")
        return capital(text) if slot.capital or _OPENS_A_SENTENCE.search(phrase, 0, found.start()) else text

    return _SLOT.sub(filled, phrase)
