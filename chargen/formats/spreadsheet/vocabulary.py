"""What the names in a cell can mean."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from chargen.formats.spreadsheet.cells import quoted
from chargen.formats.spreadsheet.terms import Term, is_plain
from chargen.rules.attributes import ATTRIBUTES, FULL_NAMES
from chargen.rules.catalogue import KINDS, Edge, Kind, Requirement, Skill, Template
from chargen.rules.homebrew.limits import MOST_OWN, NAME_LENGTH
from chargen.rules.homebrew.naming import near_miss
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import NOUNS
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, listed

Listing = Literal["skills", "edges"]

_ATTRIBUTES = {fold(word): short for short, full in FULL_NAMES.items() for word in (short, full)}
KIND_WORDS = {word: kind for kind in KINDS for word in (kind, f"{kind}s")}


class Unknown(Struct, frozen=True):
    """A skill or an Edge that the rules lack, the name that it may be a slip for, and where it came up."""

    shelf: Listing
    name: str
    like: str
    place: str

    @property
    def key(self) -> tuple[Listing, str]:
        return self.shelf, fold(self.name)

    @property
    def question(self) -> str:
        """The form field in which the GM says what to do about it."""
        return ":".join(self.key)

    @property
    def sentence(self) -> str:
        mend = f"; did you mean '{self.like}'?" if self.like else " yet"
        return sentence(self.place, f"no {NOUNS[self.shelf]} '{self.name}'{mend}")


def sentence(place: str, clause: str) -> str:
    return f"{place}: {clause}" + ("" if clause.endswith((".", "?")) else ".")


def not_found(noun: str, typed: str, names: Iterable[str], advice: str) -> Refusal:
    like = near_miss(typed[:NAME_LENGTH], names)
    return Refusal(f"no {noun} '{typed[:NAME_LENGTH]}'; " + (f"did you mean '{like}'?" if like else advice))


def kind_named(typed: str) -> Kind:
    names = [kind.title() for kind in KINDS]
    if fold(typed) not in KIND_WORDS:
        raise not_found("kind", typed, names, f"write {listed(names, 'or')}")
    return KIND_WORDS[fold(typed)]


def is_attribute(term: Term) -> bool:
    return fold(term.name) in _ATTRIBUTES


def attribute_named(typed: str) -> str:
    if fold(typed) not in _ATTRIBUTES:
        names = [*ATTRIBUTES, *FULL_NAMES.values()]
        raise not_found("attribute", typed, names, f"write {listed(ATTRIBUTES, 'or')}, as in 'AGY+1'")
    return _ATTRIBUTES[fold(typed)]


class Vocabulary:
    """A template's name is looked for among `arrivals`, then those on offer, then the hidden.

    Unknown skills and Edges gather in `unknown`, unless `meant` says what one was a slip for.
    """

    def __init__(
        self, rules: OwnRules, arrivals: Sequence[Template], meant: Mapping[tuple[Listing, str], str]
    ) -> None:
        self.name_key = rules.name_key
        self.templates: dict[str, list[Template]] = {}
        self.of_kind: dict[tuple[str, Kind], Template] = {}
        for tier in (rules.everything.templates, rules.catalogue.templates, arrivals):
            named = defaultdict(list)
            for template in tier:
                named[self.name_key(template.name)].append(template)
                self.of_kind[self.name_key(template.name), template.kind] = template
            self.templates |= named
        lists: dict[Listing, list[Skill | Edge]] = {
            "skills": [*rules.everything.skills, *rules.catalogue.skills],
            "edges": [*rules.everything.edges, *rules.catalogue.edges],
        }
        self.known = {
            shelf: {self.name_key(each.name): each.name for each in lists[shelf]} for shelf in lists
        }
        self.on_offer = {self.name_key(each.name) for each in (*arrivals, *rules.catalogue.templates)}
        self.hidden_skills = self.known["skills"].keys() - {
            self.name_key(each.name) for each in rules.catalogue.skills
        }
        self.meant = meant
        self.unknown: dict[tuple[Listing, str], Unknown] = {}

    def knower(self, *shelves: str) -> Callable[[Term], bool]:
        """Whether a term, whole or without its figure, is a name on one of these lists."""

        def knows(shelf: str, name: str) -> bool:
            if shelf in ("skills", "edges"):
                key = (cast(Listing, shelf), name)
                return name in self.known[key[0]] or key in self.unknown or key in self.meant
            return name in (self.templates if shelf == "templates" else _ATTRIBUTES)

        return lambda term: any(
            knows(shelf, self.name_key(name)) for shelf in shelves for name in (term.text, term.name)
        )

    def listed_name(self, shelf: Listing, term: Term, place: str) -> str:
        known, key = self.known[shelf], (shelf, self.name_key(term.name))
        if name := known.get(key[1]) or self.meant.get(key):
            return name
        if key not in self.unknown:
            self._check_new(shelf, term)
            self.unknown[key] = Unknown(shelf, term.name, near_miss(term.name, known.values()), place)
        return self.unknown[key].name

    def _check_new(self, shelf: Listing, term: Term) -> None:
        noun, shown = NOUNS[shelf], term.text[:NAME_LENGTH]
        if (
            len(term.name) > NAME_LENGTH
            or not self.name_key(term.name)
            or not (term.quoted or is_plain(term.name))
        ):
            raise Refusal(
                f"'{shown}' cannot be read; write as in 'Sneak+1, Ride+1 or Strike+1', "
                f"with double quotes round any {noun} whose name holds digits or signs"
            )
        if shelf == "skills" and term.name.upper() in ATTRIBUTES:
            raise Refusal(f"'{shown}' is an attribute; move it to Attributes")
        if sum(each == shelf for each, _ in self.unknown) == MOST_OWN[shelf]:
            raise Refusal(f"there are too many new {noun}s; the limit is {MOST_OWN[shelf]}")

    def _is_skill(self, name: str) -> bool:
        key: tuple[Listing, str] = ("skills", self.name_key(name))
        return key[1] in self.known["skills"] or key in self.unknown or key in self.meant

    def requirement(self, term: Term, place: str, asker: str) -> Requirement:
        name = self.name_key(term.name)
        if fold(term.kind) in KIND_WORDS and (found := self.of_kind.get((name, kind_named(term.kind)))):
            return Requirement(template=found.id)
        if term.figure is not None:
            if name in _ATTRIBUTES and not self._is_skill(name):
                return Requirement(attribute=_ATTRIBUTES[name], min=term.figure_or(1))
            if self._is_skill(name) or not (
                self.name_key(term.text) in self.templates or name in self.templates
            ):
                return Requirement(skill=self.listed_name("skills", term, place), min=term.figure_or(1))
        return self._by_name_alone(term, place, asker)

    def _by_name_alone(self, term: Term, place: str, asker: str) -> Requirement:
        typed = term.text if term.kind or term.figure is not None else term.name
        name = self.name_key(typed)
        templates, skill = self.templates.get(name, []), self._is_skill(name)
        if [each.id for each in templates] == [asker]:
            templates = [self.of_kind[name, kind] for kind in KINDS if (name, kind) in self.of_kind]
        if templates and skill:
            # What is hidden gives way to what is on offer.
            if name not in self.on_offer:
                templates = []
            elif name in self.hidden_skills:
                skill = False
        options = [f"'{quoted(each.name)} ({each.kind.title()})'" for each in templates]
        if len(options) + skill > 1:
            options += [f"'{quoted(typed)} 1' for the skill"] * skill
            raise Refusal(f"'{typed}' could mean more than one thing; write {listed(options, 'or')}")
        if templates:
            return Requirement(template=templates[0].id)
        if skill:
            return Requirement(skill=self.listed_name("skills", replace(term, name=typed), place), min=1)
        raise self._unmet(term, typed)

    def _unmet(self, term: Term, typed: str) -> Refusal:
        if fold(typed) in _ATTRIBUTES:
            return Refusal(f"'{typed}' needs a score, as in '{_ATTRIBUTES[fold(typed)]} 8'")
        if namesakes := self.templates.get(self.name_key(term.name)):
            like = f"{quoted(namesakes[0].name)} ({namesakes[0].kind.title()})"
            return Refusal(f"no template '{typed}'; did you mean '{like}'?")
        for name, [template, *_] in self.templates.items():
            if fold(typed) in re.split(", ?| or ", name):
                return Refusal(
                    f"no template '{typed}'; did you mean '{quoted(template.name)}', in its quotes?"
                )
        if like := near_miss(typed[:NAME_LENGTH], self.known["skills"].values()):
            return Refusal(f"no skill '{typed}'; did you mean '{like}'?")
        names = [each[0].name for each in self.templates.values()]
        advice = "add that template, or give a new skill its rank, as in 'Sneak 1'"
        return not_found("template or skill", typed, names, advice)
