"""What the calendar's steps brought: events and birthdays."""

from typing import Annotated

from django.db.models import QuerySet
from msgspec import Meta

from chargen.models.calendar import Birthday, Incident
from chargen.rules.age import OLDEST, YOUNGEST
from chargen.rules.calendar.events import Recourse
from chargen.rules.refusal import Refusal
from chargen.services.calendar.passing import MOST_INTERLUDES
from volant.transfer.part import Departure
from volant.transfer.rows import Row, Rows


class IncidentRow(Row):
    interlude: int
    key: str
    title: str
    text: str
    choices: Annotated[list[Recourse], Meta(min_length=1, max_length=6)]
    asset: int | None = None
    faction: int | None = None
    secret: bool = False
    answered: bool = False
    chosen: int | None = None
    went_otherwise: bool = False
    entries: Annotated[list[int], Meta(max_length=3)] = []
    was_state: str = ""
    moved: Annotated[int, Meta(ge=-6, le=6)] = 0
    delay: int | None = None


class Incidents(Rows[Incident]):
    key, model, row, most, added = "incidents", Incident, IncidentRow, MOST_INTERLUDES, True
    via = "interlude__campaign"

    def leaving(self, departure: Departure) -> QuerySet[Incident]:
        return super().leaving(departure).select_related("faction")

    def is_secret(self, instance: Incident) -> bool:
        return instance.is_secret

    def check_row(self, instance: Incident) -> None:
        if instance.chosen is not None and not (
            instance.answered and instance.chosen < len(instance.choices)
        ):
            raise Refusal("Its answer is not one of its choices.")
        if instance.went_otherwise and not ((chosen := instance.recourse) and chosen.otherwise):
            raise Refusal("Its answer has no other way to go.")
        if instance.faction and instance.faction.kind != "faction":
            raise Refusal("Its faction is a person or a place.")
        if instance.delay and (instance.chosen is None or instance.delay.start < instance.interlude.end):
            raise Refusal("Its delay does not follow from an answer to it.")


class BirthdayRow(Row):
    interlude: int
    character: int
    answered: bool = False
    turned: Annotated[int, Meta(gt=YOUNGEST, le=OLDEST)] | None = None
    was_closed: bool = False


class Birthdays(Rows[Birthday]):
    key, model, row, most, added = "birthdays", Birthday, BirthdayRow, 100_000, True
    via = "interlude__campaign"


PARTS = [Incidents(), Birthdays()]
STAYS: dict[str, str] = {}
