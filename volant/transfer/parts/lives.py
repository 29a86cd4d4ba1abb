"""The people and events of the stories."""

from django.db.models import Q, QuerySet

from chargen.models.lives import StoryPerson, WorldEvent
from chargen.rules.pronouns import read_pronouns
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold
from volant.transfer.part import Departure
from volant.transfer.rows import Row, Rows
from volant.transfer.stories import settled_stories

STRUCK_EVENT = "an event that the GM struck"


class PersonRow(Row):
    name: str
    role: str
    pronouns: str = ""
    trade: str = ""
    character: int | None = None


class StoryPeople(Rows[StoryPerson]):
    key, model, row, most = "story_people", StoryPerson, PersonRow, 20_000
    added = True

    def leaving(self, departure: Departure) -> QuerySet[StoryPerson]:
        """Someone who is only in struck lines is, like their text, for the GM alone."""
        lines, people = settled_stories(departure.campaign), super().leaving(departure)
        if not departure.for_gm:
            lines = lines.filter(struck=False)
        return people.filter(
            Q(pk__in=lines.values("person"))
            | Q(pk__in=lines.values("event__person"))
            | Q(pk__in=people.filter(lines=None, events=None).values("pk"))
        )

    def check_row(self, instance: StoryPerson) -> None:
        if not fold(instance.name):
            raise Refusal("Someone in a story needs a name.")
        read_pronouns(instance.pronouns)


class WorldEventRow(Row):
    name: str
    text: str = ""
    years_ago: int = 0
    person: int | None = None
    struck: bool = False
    frame: str = ""


class WorldEvents(Rows[WorldEvent]):
    key, model, row, most = "world_events", WorldEvent, WorldEventRow, 10_000
    added = True

    def leaving(self, departure: Departure) -> QuerySet[WorldEvent]:
        return super().leaving(departure).filter(pk__in=settled_stories(departure.campaign).values("event"))

    def amend(self, instance: WorldEvent, departure: Departure) -> None:
        if instance.struck and not departure.for_gm:
            instance.name, instance.text, instance.frame = STRUCK_EVENT, "", ""

    def check_row(self, instance: WorldEvent) -> None:
        if not fold(instance.name):
            raise Refusal("An event needs a name.")
