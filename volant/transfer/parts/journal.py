"""The journal. It comes last, since a happening may tell of a row of any other part."""

import datetime
from collections.abc import Sequence
from typing import Annotated, Any

from django.apps import apps
from django.db.models import Count, Model, Q, QuerySet
from msgspec import Meta

from chargen.models.campaign import Campaign
from chargen.models.journal import HAPPENING_LENGTH, PASSAGE_LENGTH, Happening, Night, Passage
from chargen.rules.refusal import Refusal
from chargen.services.journal.happenings import MOST_HAPPENINGS, MOST_IN_A_NIGHT
from chargen.services.journal.nights import MOST_NIGHTS, with_something_public
from chargen.services.journal.passages import MOST_ON_A_PAGE, MOST_PASSAGES
from chargen.services.play.nights import play_of
from volant.transfer.part import Arrival, Departure, M
from volant.transfer.rows import Row, Rows


class NightRow(Row):
    number: Annotated[int, Meta(ge=1)]
    title: str = ""
    date: datetime.date | None = None


class Nights(Rows[Night]):
    key, model, row, most = "nights", Night, NightRow, MOST_NIGHTS
    added = True

    def leaving(self, departure: Departure) -> QuerySet[Night]:
        nights = super().leaving(departure)
        if departure.for_gm:
            return nights
        public = with_something_public(departure.campaign).values("pk")
        return nights.filter(Q(pk__in=public) | ~Q(title="") | Q(date__isnull=False))

    def check(self, campaign: Campaign) -> None:
        if ahead := campaign.nights.filter(number__gt=play_of(campaign).night).first():
            raise Refusal(
                f"The file's journal has a page for game night {ahead.number}, which has not begun."
            )


class OfNights(Rows[M]):
    via = "night__campaign"
    added = True
    most_a_night: int

    def leaving(self, departure: Departure) -> QuerySet[M]:
        rows = super().leaving(departure)
        return rows if departure.for_gm else rows.filter(secret=False)

    def check(self, campaign: Campaign) -> None:
        if full := campaign.nights.alias(rows=Count(self.key)).filter(rows__gt=self.most_a_night).first():
            raise Refusal(f"Game night {full.number} in the file has over {self.most_a_night} {self.key}.")


class HappeningRow(Row):
    night: int
    kind: str
    text: Annotated[str, Meta(min_length=1, max_length=HAPPENING_LENGTH)]
    secret: bool = False
    about_model: str = ""
    about_id: int | None = None
    part: str = ""


def _model_called(label: str) -> type[Model]:
    try:
        return apps.get_model(label)
    except (LookupError, ValueError):
        raise Refusal("Its about_model is nothing that a campaign keeps.") from None


class Happenings(OfNights[Happening]):
    key, model, row, most = "happenings", Happening, HappeningRow, MOST_HAPPENINGS
    most_a_night = MOST_IN_A_NIGHT

    def amend(self, instance: Happening, departure: Departure) -> None:
        if instance.about_model:
            instance.about_id = departure.number(_model_called(instance.about_model), instance.about_id)
        if instance.about_id is None:
            instance.about_model = instance.part = ""

    def _store(self, row: Any, fields: Sequence[Any], arrival: Arrival) -> None:
        if row.about_model or row.about_id is not None:
            about = arrival.row(_model_called(row.about_model), row.about_id)
            row.about_model, row.about_id = about._meta.label_lower, about.pk
        super()._store(row, list(fields), arrival)


class PassageRow(Row):
    night: int
    text: Annotated[str, Meta(min_length=1, max_length=PASSAGE_LENGTH)]
    author: int | None = None
    secret: bool = False


class Passages(OfNights[Passage]):
    key, model, row, most = "passages", Passage, PassageRow, MOST_PASSAGES
    most_a_night = MOST_ON_A_PAGE


PARTS = [Nights(), Happenings(), Passages()]
STAYS = {
    "Night.stirred": "It only prompts the GM to begin the next night.",
    "Happening.searchable": "It follows from the text.",
    "Passage.searchable": "It follows from the text.",
}
