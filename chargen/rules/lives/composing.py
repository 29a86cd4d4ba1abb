"""Composing the line of one card for one life."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from chargen.rules.lives.choosing import choose
from chargen.rules.lives.circumstances import called, facts_of, tags_met
from chargen.rules.lives.corpus import Wording
from chargen.rules.lives.naming import given, newcomer
from chargen.rules.lives.people import ROLE_OF, Acquaintance
from chargen.rules.lives.recall import Returner, returners
from chargen.rules.lives.saga import Lifetime, Prompting, Saga, Telling
from chargen.rules.phrases import Someone, fill

_NAMING = re.compile(r"\{who(['’]s)?\}")
# A quoted brief may end in a mark of its own.
_STOPPED_TWICE = re.compile(r"([!?…。]”)[.,]")


class Teller:
    """Tells one life one thing. `person` is the one whom the card has already brought in, if any."""

    def __init__(self, saga: Saga, prompting: Prompting, rng: Random, person: Acquaintance | None = None):
        self.saga, self.rng, self.person, self.kind = saga, rng, person, prompting.kind
        self.life = life = saga.lives[prompting.life]
        self.tags = tags_met(saga, life) | {
            f"to:{prompting.calling.replace(' ', '-')}",
            f"from:{prompting.from_}",
            *prompting.nature,
        }
        self.returning = returners(saga, life)
        self.facts = facts_of(saga, life, rng)
        self.learn(template=prompting.template, event=prompting.event)
        if prompting.foe:
            self.learn(foe=replace(prompting.foe.someone, name=given(prompting.foe.name)))
        if prompting.template == self.facts.get("blocked"):
            del self.facts["blocked"]

    def learn(self, **facts: str | Someone) -> None:
        self.facts |= {name: fact for name, fact in facts.items() if fact}

    def tell(self, pool: Sequence[Wording], *, may_cast: bool = True) -> Telling | None:
        """`may_cast` lets a line bring in someone new."""
        known = {*self.facts, "other"}
        if may_cast or self.person:
            known |= {"who", "trade"}

        def fits(wording: Wording) -> bool:
            if not wording.conditions <= self.tags or (self.life.shielded and wording.is_of_love):
                return False
            if wording.brings_back:
                return wording.slots - {"who", "trade"} <= known and bool(self._returners(wording))
            if self.person and not self.person.trade and "trade" in wording.slots:
                return False
            return wording.slots <= known

        fitting = list(filter(fits, pool))
        if self.life.someone.pronouns.takes_plural_verbs:
            clear = [each for each in fitting if not each.is_crowded]
            fitting = clear if any(each.key not in self.saga.spent for each in clear) else fitting
        wording = choose(self.saga, fitting, self.rng)
        return self.worded(wording) if wording else None

    def last_resort(self, pool: str) -> Telling:
        known = {*self.facts, "who"} | (set() if self.person and not self.person.trade else {"trade"})
        plain = [each for each in self.saga.corpus.plain[pool] if each.slots <= known]
        unseen = [each for each in plain if each.key not in self.saga.spent]
        return replace(self.worded(self.rng.choice(unseen or plain)), is_last_resort=True)

    def worded(self, wording: Wording) -> Telling:
        facts, person = dict(self.facts), None
        if wording.brings_back:
            returner = self.rng.choice(self._returners(wording))
            person = returner.person
            if returner.other is not None:
                facts["other"] = called(self.saga, self.saga.life(returner.other))
        elif "who" in wording.slots:
            family = _family(self.life) if "related" in wording.tags else ""
            person = self.person or newcomer(
                self.saga, wording, ROLE_OF[self.kind], self.rng, family, self.life.someone.pronouns
            )
        if person:
            facts |= self._facts_about(person)
        text = _STOPPED_TWICE.sub(r"\1", fill(_shortened(wording.text), facts))
        return Telling(text, wording.key, person, "dies" in wording.tags, is_of_love=wording.is_of_love)

    def _facts_about(self, person: Acquaintance) -> Mapping[str, str | Someone]:
        lives = self.saga.lives
        short = replace(
            person.someone, name=given(person.name, (each.someone.name for each in lives.values()))
        )
        return {"who": short if person.character else person.someone, "again": short, "trade": person.trade}

    def _returners(self, wording: Wording) -> list[Returner]:
        foe = self.facts.get("foe")
        return [
            each
            for each in self.returning.get(wording.brings_back, ())
            if (each.may_die or "dies" not in wording.tags)
            and (each.may_be_loved or self.kind != "romance" or wording.brings_back.startswith("dead:"))
            and (each.person.trade or "trade" not in wording.slots)
            and not (isinstance(foe, Someone) and given(each.person.name) == foe.name)
        ]


def _family(life: Lifetime) -> str:
    name = life.someone.name
    return name.split()[1] if given(name) != name and len(name) < 40 else ""


def _shortened(text: str) -> str:
    """A person's whole name is given once."""
    first = _NAMING.search(text)
    rest = first.end() if first else 0
    return text[:rest] + _NAMING.sub(r"{again\1}", text[rest:])


def compose(saga: Saga, prompting: Prompting, rng: Random) -> Telling:
    """The line of a club, a heart or a diamond. `events` has the others."""
    pool = "relapse" if prompting.from_ == "escape" else prompting.kind
    person = None
    if prompting.part is not None:
        pool, person = f"{pool}-part", as_a_person(saga.lives[prompting.part], prompting.kind)
    teller = Teller(saga, prompting, rng, person)
    return teller.tell(saga.corpus.lines[pool]) or teller.last_resort(pool.removesuffix("-part"))


def as_a_person(life: Lifetime, kind: str) -> Acquaintance:
    forms = life.someone.pronouns
    pronouns = "/".join((forms.they, forms.them, forms.their, forms.theirs, forms.themself))
    return Acquaintance(life.someone.name, ROLE_OF[kind], pronouns, character=life.id)
