"""The GM's page of hooks: for each life, what could come back out of it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.lives.naming import given
from chargen.rules.phrases import Someone, capital
from chargen.rules.pronouns import read_pronouns
from chargen.rules.ties.bonds import BONDS, STANDINGS
from chargen.rules.ties.hooks import Angler, Hook
from chargen.rules.ties.party import Bystander
from chargen.services.ties.people import bystanders
from chargen.services.ties.reading import Company


class Lead(NamedTuple):
    """A person, an event or a tie, what is `told` of it, and what might come of it."""

    mark: str
    label: str
    name: str
    told: str
    hook: Hook | None
    person: Bystander | None = None


def party_of(company: Company) -> list[Character]:
    return [each for each in company.characters.values() if not (each.npc or each.departure)]


def leads_of(
    gm: Player, company: Company, lives: Collection[Character], deal: int
) -> dict[Character, list[Lead]]:
    """The people, events and ties of each of these lives. Another `deal` words other hooks for them."""
    party = party_of(company)
    page = _Page(company, party, bystanders(company.campaign, party, viewer=gm), deal)
    return {each: [*page.people_of(each), *page.event_of(each), *page.ties_of(each)] for each in lives}


def _someone(person: Bystander) -> Someone:
    return Someone(person.name, read_pronouns(person.pronouns))


def _lives_hooked(person: Bystander) -> set[int]:
    """One who was behind an event is in every life at its table, but few of them have more to tell."""
    return {each.character for each in person.appearances if each.text} or {person.appearances[0].character}


class _Page:
    def __init__(
        self, company: Company, party: Sequence[Character], people: Sequence[Bystander], deal: int
    ) -> None:
        self.company, self.people = company, people
        self.angler = Angler(company.setting.ties, deal)
        self.names = [*map(str, party), *(each.name for each in people)]
        self.events: set[str] = set()
        self.called = {each: self._called(each) for each in party}
        self.living = [(each, _someone(each)) for each in people if not each.dead]

    def people_of(self, character: Character) -> Iterator[Lead]:
        own = [each for each in self.people if character.id in _lives_hooked(each)]
        for person in sorted(own, key=lambda each: list(STANDINGS).index(each.roles[character.id])):
            role, who = person.roles[character.id], _someone(person)
            who = replace(who, name=given(who.name, self.names))
            hook = self._hook("dead" if person.dead else role, character, who=who)
            yield Lead(role, STANDINGS[role], person.name, " ".join(person.told(character.id)), hook, person)

    def event_of(self, character: Character) -> Iterator[Lead]:
        """An event touches every life at its table, and is given to the first that has no other."""
        for line in character.stories.all():
            event = line.event
            if event and not (event.struck or line.struck or line.cancelled or event.name in self.events):
                self.events.add(event.name)
                hook = self._hook("event", character, event=event.name)
                yield Lead("past", "An event", capital(event.name), line.text, hook)
                return

    def ties_of(self, character: Character) -> Iterator[Lead]:
        for tie in self.company.stored:
            if tie.text and tie.one == character and tie.other and not tie.other.departure:
                kind = "family" if tie.bond == "kin" else tie.bond
                hook = self._hook(kind, character, tie.other, other=self._called(tie.other))
                yield Lead(tie.bond, BONDS[tie.bond], f"With {tie.other}", tie.text, hook)

    def _called(self, character: Character) -> Someone:
        return replace(character.someone, name=given(str(character), self.names))

    def _hook(self, kind: str, *ends: Character, **facts: str | Someone) -> Hook | None:
        mates = [someone for each, someone in self.called.items() if each not in ends]
        strangers = [someone for each, someone in self.living if ends[0].id not in each.roles]
        return self.angler.hook(kind, {"name": self._called(ends[0]), **facts}, mates, strangers)
