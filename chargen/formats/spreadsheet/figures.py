"""Reading one cell. A refusal here is a clause, which follows the name of the row and the column."""

from collections import Counter

from chargen.formats.spreadsheet.terms import NOTHING, Term, clauses
from chargen.formats.spreadsheet.vocabulary import (
    Listing,
    Vocabulary,
    attribute_named,
    is_attribute,
    not_found,
)
from chargen.rules.catalogue import LIFESTYLES, Kind, Requirement
from chargen.rules.homebrew.limits import HIGHEST_FIGURE, MOST_CHOICES, MOST_TERMS
from chargen.rules.numbers import whole_number
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, listed, spelled


def cost(cell: str, kind: Kind) -> int:
    found = 0 if fold(cell) == "free" else whole_number(cell)
    if kind != "profession":
        if fold(cell) not in NOTHING and found != 0:
            raise Refusal(f"every {kind.title()} is free; leave the cost empty")
        return 0
    if found is None or not 0 <= found <= HIGHEST_FIGURE:
        given = f", not '{cell[:20]}'" if cell else ", usually 1, 5 or 8"
        raise Refusal(f"a Profession costs a whole number from 0 to {HIGHEST_FIGURE}{given}")
    return found


def lifestyle(cell: str) -> str | None:
    if fold(cell) in NOTHING:
        return None
    if found := spelled(cell, LIFESTYLES):
        return found
    raise not_found("lifestyle", cell, LIFESTYLES, f"write {listed(LIFESTYLES, 'or')}")


def _single(found: list[list[Term]]) -> list[Term]:
    if any(len(terms) > 1 for terms in found):
        raise Refusal("only skills can be an either/or; keep one, or make two templates")
    return [term for [term] in found]


def _capped(ranks: Counter[str]) -> dict[str, int]:
    for name, rank in ranks.items():
        if rank > HIGHEST_FIGURE:
            raise Refusal(f"{name} adds up to {rank}, and the most is {HIGHEST_FIGURE}")
    return dict(ranks)


def attributes(cell: str) -> dict[str, int]:
    bonuses: Counter[str] = Counter()
    for term in _single(clauses(cell, is_attribute)):
        bonuses[attribute_named(term.text if term.kind else term.name)] += term.figure_or(1)
    return _capped(bonuses)


def _gain(shelf: Listing, term: Term, words: Vocabulary, place: str) -> tuple[str, int]:
    """A known name is taken whole, even one like `Lore (Birds)` or `Plan 9`."""
    known = words.known[shelf]
    if (term.kind or words.name_key(term.name) not in known) and (
        name := known.get(words.name_key(term.text))
    ):
        return name, 1
    if term.kind:
        term = Term(term.text, term.text, quoted=False, figure=None, kind="")
    return words.listed_name(shelf, term, place), term.figure_or(1)


def skills(cell: str, words: Vocabulary, place: str) -> tuple[dict[str, int], tuple[tuple[str, ...], ...]]:
    ranks: Counter[str] = Counter()
    choices = []
    for terms in clauses(cell, words.knower("skills")):
        gains = [_gain("skills", term, words, place) for term in terms]
        if len(gains) > 1 and any(rank > 1 for _, rank in gains):
            raise Refusal("a pick is worth 1 rank; for 2, write the either/or twice")
        if len(options := dict(gains)) == 1:
            ranks.update(options)
        else:
            choices.append(tuple(options))
    if len(choices) > MOST_CHOICES:
        raise Refusal(f"a template can have at most {MOST_CHOICES} either/or picks")
    return _capped(ranks), tuple(choices)


def edges(cell: str, words: Vocabulary, place: str) -> tuple[str, ...]:
    ranks: Counter[str] = Counter()
    for term in _single(clauses(cell, words.knower("edges"))):
        name, rank = _gain("edges", term, words, place)
        ranks[name] += rank
    if ranks.total() > MOST_TERMS:
        raise Refusal(f"a template can give at most {MOST_TERMS} ranks of Edges")
    return tuple(ranks.elements())


def requires(cell: str, words: Vocabulary, place: str, asker: str) -> tuple[Requirement, ...]:
    is_known = words.knower("templates", "skills", "attributes")
    options = ([words.requirement(term, place, asker) for term in terms] for terms in clauses(cell, is_known))
    return tuple(Requirement(any=tuple(each)) if len(each) > 1 else each[0] for each in options)
