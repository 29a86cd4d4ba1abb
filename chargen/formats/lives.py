"""Who is in a story and which event it belongs to, as character and table files give it."""

from typing import Annotated

from msgspec import Meta, Struct

from chargen.rules.lives.people import Role
from chargen.rules.pronouns import PRONOUNS_LENGTH, read_pronouns
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold

Told = Annotated[str, Meta(max_length=500)]
FrameKey = Annotated[str, Meta(max_length=8)]


class ToldPerson(Struct, frozen=True, omit_defaults=True):
    """One who is `played` is the player's character of that name."""

    name: Annotated[str, Meta(max_length=60)]
    role: Role
    pronouns: Annotated[str, Meta(max_length=PRONOUNS_LENGTH)] = ""
    trade: Annotated[str, Meta(max_length=80)] = ""
    played: bool = False


class ToldEvent(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=80)]
    text: Told = ""
    years_ago: Annotated[int, Meta(ge=0, le=1000)] = 0
    person: ToldPerson | None = None
    frame: FrameKey = ""


class Subjects(Struct, frozen=True, omit_defaults=True):
    person: ToldPerson | None = None
    dies: bool = False
    event: ToldEvent | None = None
    frame: FrameKey = ""

    def check(self) -> None:
        if self.event and not fold(self.event.name):
            raise Refusal("An event in the file has no name.")
        for person in filter(None, (self.person, self.event.person if self.event else None)):
            if not fold(person.name):
                raise Refusal("Someone in one of the file's stories has no name.")
            read_pronouns(person.pronouns)
