"""Wounds, and what rest has healed of them."""

from typing import Annotated

from django.db.models import QuerySet
from msgspec import Meta, Struct

from chargen.models.character import Character
from chargen.models.wounds import Recovery
from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed
from chargen.rules.wounds.boxes import Counts
from chargen.services.characters import MOST_CHARACTERS
from volant.transfer.part import Arrival, Departure, Part, fault_at
from volant.transfer.rows import Row, Rows

MOST_RECOVERIES = 50_000


def _check_attributes(names: Counts | list[str]) -> None:
    if strangers := sorted(set(names) - set(ATTRIBUTES)):
        raise Refusal(f"There is no attribute {strangers[0][:20]}; they are {listed(ATTRIBUTES)}.")


class WoundsRow(Struct, forbid_unknown_fields=True, omit_defaults=True):
    character: int
    marked: Counts = {}
    untreated: Annotated[list[str], Meta(max_length=len(ATTRIBUTES))] = []
    tended_on: Annotated[int, Meta(ge=0, le=1_000_000)] = 0


class WoundsPart(Part):
    key, added = "wounds", True
    shape = Annotated[list[WoundsRow], Meta(max_length=MOST_CHARACTERS)]
    carries = {"Character.marked", "Character.untreated", "Character.tended_on"}

    def write(self, departure: Departure) -> list[WoundsRow]:
        stored = departure.campaign.characters.values_list("pk", "marked", "untreated", "tended_on")
        return [
            WoundsRow(number, *rest)
            for pk, *rest in stored
            if any(rest) and (number := departure.number(Character, pk))
        ]

    def read(self, value: list[WoundsRow], arrival: Arrival) -> None:
        for index, row in enumerate(value):
            with fault_at(f"{self.key}[{index}]"):
                _check_attributes([*row.marked, *row.untreated])
                character = arrival.row(Character, row.character)
                character.marked = {name: count for name, count in row.marked.items() if count}
                character.untreated, character.tended_on = row.untreated, row.tended_on
                character.save(update_fields=["marked", "untreated", "tended_on"])


class RecoveryRow(Row):
    interlude: int
    character: int
    healed: Counts


class Recoveries(Rows[Recovery]):
    key, model, row, most = "recoveries", Recovery, RecoveryRow, MOST_RECOVERIES
    via, added = "character__campaign", True

    def leaving(self, departure: Departure) -> QuerySet[Recovery]:
        return super().leaving(departure).filter(character__in=list(departure.numbers[Character]))

    def check_row(self, instance: Recovery) -> None:
        _check_attributes(instance.healed)


PARTS = [WoundsPart(), Recoveries()]
STAYS: dict[str, str] = {}
