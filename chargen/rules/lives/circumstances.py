"""What is true of a life at one moment: the facts for a line's slots, and the tags that it meets."""

import re
from random import Random

from msgspec.structs import replace

from chargen.rules.lives.corpus import Corpus
from chargen.rules.lives.naming import given, in_a_sentence, in_words, place
from chargen.rules.lives.people import EVENTS
from chargen.rules.lives.saga import Lifetime, Saga
from chargen.rules.phrases import Someone, capital
from chargen.rules.words import fold

GROWN, OLD = 23, 36
# The youngest at which someone can be in another's story, and in another's romance.
YOUNGEST_PART, YOUNGEST_LOVER = 14, 18
MOST_QUOTATIONS, SHORT_BRIEF = 2, 80
# For so many years an event that a life went through is fresh enough to be spoken of.
LATELY = 6

_INNER_QUOTES = str.maketrans("“”", "‘’")
_DENIAL = re.compile(r"\b(?:no|not|none|never|nobody|neither)\b|n['’]t\b")


def called(saga: Saga, life: Lifetime) -> Someone:
    others = (each.someone.name for each in saga.lives.values())
    return replace(life.someone, name=given(life.someone.name, others))


def why_not_in(part: Lifetime, life: Lifetime, kind: str) -> str:
    """What keeps one character from playing a part in another's story; empty if nothing does."""
    name = part.someone.name
    if part.id == life.id and kind not in EVENTS:
        return f"{name} cannot play a part in a card that lands on {part.someone.pronouns.them}."
    if kind == "romance" and part.shielded:
        return f"{name} is shielded from hearts, and so is nobody’s lover."
    if part.age - life.ago < (YOUNGEST_LOVER if kind == "romance" else YOUNGEST_PART):
        return f"{name} was too young when {life.someone.name} was {life.then}."
    return ""


def themes(saga: Saga) -> set[str]:
    return themes_in(saga.around.brief, saga.corpus)


def themes_in(brief: str, corpus: Corpus) -> set[str]:
    """A sentence that denies something is not about it."""
    sentences = [each for each in re.split(r"[.;!?]", fold(brief)) if not _DENIAL.search(each)]
    words = {word for each in sentences for word in re.findall(r"\w+", each)}
    return {theme for theme, signs in corpus.themes.items() if words & set(signs)}


def tags_met(saga: Saga, life: Lifetime) -> set[str]:
    own = [each for each in saga.memories if each.life == life.id]
    before = {tag for each in own for tag in saga.corpus.tags_of(each.frame)}
    tags = {
        "young" if life.then < GROWN else "grown",
        f"was:{life.calling.replace(' ', '-')}",
        f"born:{life.background}",
        *(f"had:{each.kind}" for each in own if each.stands),
        *(f"brief:{theme}" for theme in themes(saga)),
    }
    maybe = {
        "old": life.then >= OLD,
        "mature": saga.around.mature and life.then >= GROWN,
        "first": all(each.kind != "romance" for each in own),
        # Once in a life, so that no father is buried twice and nobody is married twice over.
        "kin": "kin" not in before and life.background not in saga.corpus.orphans,
        "weds": "weds" not in before and life.then >= GROWN - 2,
    }
    return tags | {tag for tag, holds in maybe.items() if holds}


def _quotable(saga: Saga) -> str:
    """The brief, or the first sentence of a long one, until it has been quoted enough."""
    wordings = (saga.corpus.by_key.get(each.frame) for each in saga.memories)
    if sum("brief" in each.slots for each in wordings if each) >= MOST_QUOTATIONS:
        return ""
    return quotation_of(saga.around.brief)


def quotation_of(brief: str) -> str:
    brief = re.sub(r'^["“](.*)["”]\.?$', r"\1", brief)
    if len(brief) > SHORT_BRIEF and (first := re.match(r".{20,}?[.!?](?= )", brief)):
        brief = first[0]
    return capital(brief.rstrip(".,;: ").translate(_INNER_QUOTES))


def facts_of(saga: Saga, life: Lifetime, rng: Random) -> dict[str, str | Someone]:
    around = saga.around
    own = [each for each in saga.memories if each.life == life.id and each.stands]
    mates = [each for each in saga.lives.values() if not why_not_in(each, life, "escape")]
    lately = [
        each for each in own if each.ago - life.ago <= LATELY and each.frame not in saga.corpus.aftermaths
    ]
    # A crew has one ship.
    ship = saga.ships[saga.number % len(saga.ships)] if "ship" in themes(saga) else rng.choice(saga.ships)
    facts: dict[str, str | Someone] = {
        "name": called(saga, life),
        "age": in_words(life.then),
        "job": life.job,
        "region": place(life.region),
        "city": place(life.city),
        "faith": in_a_sentence(life.faith),
        "nation": place(around.nation),
        "port": place(rng.choice([each for each in around.cities if each != life.city] or [""])),
        "tribe": in_a_sentence(rng.choice(around.tribes or [""])),
        "association": in_a_sentence(around.association),
        "brief": _quotable(saga),
        "ship": ship,
        "mate": called(saga, rng.choice(mates)) if mates else "",
        "blocked": next((each.template for each in reversed(own) if each.kind == "block"), ""),
        "earlier": next((each.event for each in reversed(lately) if each.event), ""),
    }
    return {name: fact for name, fact in facts.items() if fact}
