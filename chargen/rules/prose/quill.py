"""Writing a life down a sentence at a time: choosing what is unsaid, giving ages, and saying who is meant."""

import re
from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from chargen.rules.catalogue import Template
from chargen.rules.lives.naming import given, in_words
from chargen.rules.lot import dealt, drawn
from chargen.rules.names import Culture
from chargen.rules.phrases import Facts, Someone, fill, fits, is_crowded, needs
from chargen.rules.pronouns import read_pronouns
from chargen.rules.prose.phrasebook import Phrasebook
from chargen.rules.prose.retelling import by_pronoun
from chargen.rules.prose.subject import Subject, Walkon

Pool = tuple[str, str]

_PRONOUN = re.compile(r"\{(they|them|their|name)(?:['’]s)?\}")
# A fact may end in a comma, as "Gupta, in Daktari," does.
_STRAY_COMMA = re.compile(r",(?=[,.;])")
_OPENING_AGE = re.compile(r"^(?:By|From) \{age\}(?! \{they\} had \w+e[dn]\b)")
_LATER_AGE = re.compile(r", (?:from \{age\}|\{at\}),|(?<=[\w}]) (?:\{at\}|(?:by|from) \{age\})")
_OTHERS = {"who", "master"}
_AS_A_NAME = {"they": "{name}", "them": "{name}", "their": "{name’s}"}


class Inkwell(Struct, frozen=True):
    """What the lives of one party draw on. Each adds to `used` the phrases and names that it takes."""

    book: Phrasebook
    cultures: Sequence[Culture]
    read_as: Mapping[str, Collection[str]]
    templates: Sequence[Template]
    mature: bool
    party: Sequence[str]
    used: set[str]


def by_name(phrase: str) -> str:
    """With the name for its first pronoun, whose verbs then follow the name."""
    first = _PRONOUN.search(phrase)
    if first is None or "{name" in phrase:
        return phrase
    governed, they, rest = phrase[first.end() :].partition("{they}")
    if first[1] == "they":
        governed = re.sub(r"\{(\w+)\|\w+\}", r"\1", governed)
    return phrase[: first.start()] + _AS_A_NAME[first[1]] + governed + they + rest


def undated(phrase: str) -> str:
    """For an age that has just been given. One that opens the phrase becomes "that same year" or the like."""
    return _LATER_AGE.sub("", _OPENING_AGE.sub("{at}", phrase))


class Quill:
    def __init__(self, subject: Subject, well: Inkwell) -> None:
        self.subject, self.well = subject, well
        self.called = replace(subject.someone, name=given(subject.someone.name, well.party))
        self.paragraphs: list[list[str]] = [[]]
        self.people: list[Walkon] = []
        self._said: set[str] = set()
        self._since_named = 0
        self._in_doubt = False
        self._last_age = 0
        self._may_count_on = False
        # A club has just shut a door, so that what comes next comes instead.
        self.thwarted = False

    def new_paragraph(self) -> None:
        if self.paragraphs[-1]:
            self.paragraphs.append([])

    def choose(self, pools: Sequence[Pool], facts: Facts, *, must: bool = True, age: int = 0) -> str:
        """From the first pool with a phrase that is new to the party, or else only to this life."""

        def jars(phrase: str) -> bool:
            if self.called.pronouns.takes_plural_verbs and is_crowded(phrase):
                return True
            if self.thwarted:
                return not undated(phrase).startswith("{at}")
            return self.has_given(age) and (phrase.startswith("From") or "age" in needs(undated(phrase)))

        known = {"name": self.called, "at": "at", "age": "age", **facts}
        fitting = [
            phrase
            for pool in pools
            for phrase in sorted(
                dealt(self.subject.lot, " ".join(pool), self.well.book.pool(*pool)), key=jars
            )
            if phrase not in self._said and fits(phrase, known)
        ]
        fresh = [phrase for phrase in fitting if phrase not in self.well.used]
        phrase = next(iter(fresh or (fitting if must else ())), "")
        self.well.used.add(phrase)
        self._said.add(phrase)
        return phrase

    def say(
        self, pools: Sequence[Pool], age: int = 0, /, *, must: bool = True, **facts: "str | Someone"
    ) -> bool:
        if phrase := self.choose(pools, facts, must=must, age=age):
            self.write(phrase, age, **facts)
        return bool(phrase)

    def write(self, phrase: str, age: int = 0, /, **facts: "str | Someone") -> None:
        if self._wants_name():
            phrase = by_name(phrase)
        if self.has_given(age) or (self.thwarted and _OPENING_AGE.match(phrase)):
            phrase = undated(phrase)
        at = self._at(age, phrase, turn="who" in facts and "job" not in facts)
        self.thwarted = False
        known = {"name": self.called, "age": in_words(age), "at": at, **facts}
        for key in facts.keys() & _OTHERS:
            # In full where they come in, and after that as their friends call them.
            person = facts[key]
            assert isinstance(person, Someone)
            known |= {"stranger": person, key: replace(person, name=given(person.name, self.well.party))}
            if person.name not in self._said:
                phrase = re.sub(rf"\{{{key}(?=[’'}}])", "{stranger", phrase, count=1)
                self._said.add(person.name)
        self.paragraphs[-1].append(_STRAY_COMMA.sub("", fill(phrase, known)))
        slots = needs(phrase)
        self._since_named = 0 if "{name" in phrase else self._since_named + 1
        self._in_doubt = self._is_like(
            [each for key in _OTHERS if isinstance(each := facts.get(key), Someone)]
        )
        dated = bool(slots & {"at", "age"})
        self._may_count_on = (
            dated and "years" not in slots and ("age" in slots or at == f"at {in_words(age)}")
        )
        self._last_age = age if dated else self._last_age

    def _wants_name(self) -> bool:
        return not self.paragraphs[-1] or self._in_doubt or self._since_named >= 2

    def quote(
        self, text: str, lead: str, age: int, person: Someone | None, *, composed: bool = False
    ) -> None:
        """A card's line, after any `lead`. `age` is the one that either of them gives."""
        name, told = self.called.name, text
        if composed and person and person.name in self._said:
            # "The same Zaya Lunghai who…" needs its whole name.
            whole = rf"(?<![Tt]he )(?<!same ){re.escape(person.name)}"
            told = re.sub(whole, lambda _: given(person.name, self.well.party), told)
        if composed and not self._wants_name() and (shorter := by_pronoun(told, self.called)) != told:
            told = shorter[0].lower() + shorter[1:] if lead else shorter
        self.paragraphs[-1].append(lead + told)
        self._said.update([text, person.name] if person and person.name in text else [text])
        others = [given(each) for each in self.well.party if each != self.subject.someone.name]
        if composed:
            strangers = any(each in told for each in others if not person or each != given(person.name))
            self._in_doubt = strangers or name not in text or self._is_like([person] if person else [])
        else:
            self._in_doubt = not text.startswith(name) or self._is_like([person] if person else [])
        self._since_named = 0 if name in told else self._since_named + 1
        self._may_count_on = self.thwarted = False
        self._last_age = age or self._last_age

    def mentioned(self, person: Someone) -> None:
        self._said.add(person.name)

    def _is_like(self, others: Sequence[Someone]) -> bool:
        """A pronoun is in doubt after someone who shares it, and "they" after anyone at all."""
        own = self.called.pronouns
        return any(each.pronouns == own or own.takes_plural_verbs for each in others)

    def has_said(self, text: str) -> bool:
        return text in self._said

    def forget_age(self) -> None:
        self._last_age = 0

    def has_given(self, age: int) -> bool:
        return age == self._last_age > 0

    def _at(self, age: int, phrase: str, *, turn: bool) -> str:
        """Not every sentence gives an age, or the life would read as a list of dates."""
        gap = age - self._last_age
        follows = self.thwarted and phrase.startswith("{at}") and self.paragraphs[-1]
        if follows and (instead := self.choose([("soon", "instead")], {})):
            return f"{instead} at {in_words(age)}," if gap else instead
        if not phrase.startswith("{at}") or not (gap == 0 or (self._may_count_on and self.paragraphs[-1])):
            return f"at {in_words(age)}"
        if gap < 2 or (turn and gap < 5):
            pool = "between" if turn else "next" if gap else "same"
            words = dealt(self.subject.lot, pool, self.well.book.pool("soon", pool))
        else:
            words = [f"{in_words(gap)} years later"] * ("later" not in self._said)
            self._said.add("later")
        at = next(
            (each for each in words if each not in self._said), f"at {in_words(age)}" if gap else "then"
        )
        self._said.add(at)
        return at

    def walk_on(self, role: str, pronouns: str = "", *, local: bool = False) -> Someone:
        """Any but a lover is spoken of otherwise than the subject, so that no "she" is in doubt."""
        lot, well, own = self.subject.lot, self.well, self.subject.someone.pronouns.they
        choices = [each for each in ("she", "he") if role == "lover" or each != own]
        pronouns = pronouns or drawn(lot, f"pronouns {len(self.people)}", choices)
        unlike = {name for each, names in well.read_as.items() if each != pronouns for name in names}
        names = dealt(lot, "given", [(name, each) for each in well.cultures for name in each.given])
        surname = self.subject.someone.name.rpartition(" ")[2]
        first, culture = min(
            names,
            key=lambda pair: (
                pair[0] in well.used,
                pair[0] in unlike,
                local and surname not in pair[1].family,
            ),
        )
        family = min(dealt(lot, f"family {first}", culture.family), key=lambda name: name in well.used)
        well.used.update((first, family))
        person = Someone(first if role == "kin" else f"{first} {family}", read_pronouns(pronouns))
        self.people.append(Walkon(person, role))
        return person
