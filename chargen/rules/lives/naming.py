"""How names stand in a sentence, and making up the people who bear them."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from random import Random

from chargen.rules.lives.corpus import Wording
from chargen.rules.lives.people import Acquaintance, Role
from chargen.rules.lives.saga import Saga
from chargen.rules.pronouns import Pronouns
from chargen.rules.words import fold

_TITLES = frozenset(
    """a the old young little big mad black red sir dame lady lord captain doctor dr mr mrs ms miss mx brother
    sister father mother aunt uncle saint st master mistress prince princess king queen count countess baron
    baroness duke duchess don van von de la le el al""".split()  # noqa: SIM905
)
_SETS = {"she": "she/her", "he": "he/him", "they": "they/them"}
_ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def in_words(number: int) -> str:
    tens, ones = divmod(number, 10)
    return _ONES[number] if number < 20 else _TENS[tens - 2] + (f"-{_ONES[ones]}" if ones else "")


@lru_cache(maxsize=4096)
def _first_word(name: str) -> str:
    return fold(name).partition(" ")[0]


def given(name: str, beside: Iterable[str] = ()) -> str:
    """The first of two plain words, unless someone `beside` shares it. Any other name is left whole."""
    first, *rest = name.split() or [""]
    plain = len(rest) == 1 and len(first) > 1 and first.isalpha() and first.istitle() and rest[0][0].isupper()
    if not plain or (folded := fold(first)) in _TITLES:
        return name
    return name if any(_first_word(other) == folded and other != name for other in beside) else first


def in_a_sentence(name: str) -> str:
    """ "The Way" loses its capital, and "Hands of Kali" gains its article."""
    if re.match(r"the\s", name, re.IGNORECASE):
        return "the" + name[3:]
    is_a_band = re.fullmatch(r"[A-Z][a-z]+(?: [A-Z][a-z]+)?(?: of .+| [A-Z][a-z]+s)", name)
    return f"the {name}" if is_a_band else name


def place(name: str) -> str:
    return re.sub(r"^The\s", "the ", name)


def mentions(text: str, name: str) -> bool:
    """By the whole name or the given one, which keeps its capital since many are also words."""
    whole = rf"(?<![a-z]){re.escape(fold(name))}(?![a-z])"
    return bool(re.search(whole, fold(text)) or re.search(rf"\b{re.escape(given(name))}\b", text))


def newcomer(
    saga: Saga, wording: Wording, role: Role, rng: Random, family: str, beside: Pronouns
) -> Acquaintance:
    """Nobody else in the campaign has their given name, for as long as the names last."""
    used = {word for name in saga.names for word in name.split()}
    wanted = next((tag for tag in wording.tags if tag in _SETS), "")
    unlike = {name for each, names in saga.corpus.named.items() if wanted not in ("", each) for name in names}
    cultures = [each for each in saga.cultures if family in each.family] or saga.cultures
    culture = rng.choice(cultures)
    suited = [name for name in culture.given if name not in unlike] or culture.given
    elsewhere = [name for each in saga.cultures for name in each.given if name not in unlike]
    first = rng.choice(_unused(suited, used) or _unused(elsewhere, used) or suited)
    free = [each for each in culture.family if f"{first} {each}" not in saga.names] or culture.family
    last = family or rng.choice(_unused(free, used) or free)
    read_as = next((each for each, names in saga.corpus.named.items() if first in names), "")
    # A line with two people called "they" in it is hard to follow.
    pronouns = wanted or read_as or rng.choice([each for each in _SETS if not each == beside.they == "they"])
    trade = wording.trade or rng.choice(_unused(saga.corpus.trades, _trades(saga)) or saga.corpus.trades)
    return Acquaintance(f"{first} {last}", role, _SETS[pronouns], trade)


def _unused(words: Iterable[str], used: Collection[str]) -> list[str]:
    return [word for word in words if word not in used]


def _trades(saga: Saga) -> set[str]:
    return {each.person.trade for each in saga.memories if each.person}
