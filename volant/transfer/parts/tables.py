"""Finished tables, each as a `volant-table` document from which its log is played again."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from cards.formats import table as table_format
from cards.models import Match, Sitter
from cards.services.table.files import restore_table, table_document
from chargen.models.batch import Batch
from chargen.models.campaign import NAME_LENGTH, Player
from chargen.models.character import Character
from chargen.rules.refusal import Refusal
from chargen.services.batches import MOST_BATCHES
from volant.transfer.part import Arrival, Departure, Part, fault_at


class SeatRow(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
    player: int | None = None
    bot: bool = False


class TableRow(Struct, forbid_unknown_fields=True):
    """`seats` and `characters` tie the names in `table` to the campaign's rows."""

    batch: int
    seats: dict[str, SeatRow]
    characters: dict[str, int]
    table: dict[str, Any]


class Tables(Part):
    key = "tables"
    shape = Annotated[list[TableRow], Meta(max_length=MOST_BATCHES)]
    carries = {
        *(
            f"Match.{name}"
            for name in ("campaign", "game", "batch", "rulebook", "cast_json", "state", "over")
        ),
        *(f"Event.{name}" for name in ("match", "move", "lines")),
    }

    def write(self, departure: Departure) -> list[TableRow]:
        matches = departure.campaign.matches.filter(game="meddling", over=True).select_related("batch")
        return [_row(match, departure) for match in matches.order_by("batch_id")]

    def read(self, value: list[TableRow], arrival: Arrival) -> None:
        for index, row in enumerate(value):
            with fault_at(f"{self.key}[{index}]"):
                _restore(row, arrival)


def _row(match: Match, departure: Departure) -> TableRow:
    batch = departure.number(Batch, match.batch_id)
    assert batch is not None
    seats = {
        key: SeatRow(each.name, departure.number(Player, each.player), each.bot)
        for key, each in match.cast.seats.items()
    }
    characters = {
        key: number
        for key, id in match.cast.characters.items()
        if (number := departure.number(Character, id))
    }
    document = table_document(match)
    # The cast remembers someone whose arrival was rewound, but the table does not.
    here = table_format.read(document).entrants
    return TableRow(
        batch,
        {each.seat: seats[each.seat] for each in here},
        {each.character: characters[each.character] for each in here if each.character in characters},
        document,
    )


def _restore(row: TableRow, arrival: Arrival) -> None:
    batch = arrival.row(Batch, row.batch)
    if batch.stage != Batch.Stage.DONE or not batch.cards or Match.objects.filter(batch=batch).exists():
        raise Refusal("A table needs a batch of its own, with cards, that is done.")
    sitters = {
        key: Sitter(None if each.player is None else arrival.row(Player, each.player).id, each.name, each.bot)
        for key, each in row.seats.items()
    }
    characters = {key: arrival.row(Character, number) for key, number in row.characters.items()}
    if not all(each.attributes for each in characters.values()):
        raise Refusal("One of its characters has no attributes.")
    restore_table(batch, row.table, sitters, {key: each.id for key, each in characters.items()})


PARTS = [Tables()]
STAYS = {
    "Match.version": "Events are numbered afresh.",
    "Match.epoch": "Events are numbered afresh.",
    "Match.paused": "Only a table that is done travels.",
    "Event.version": "Events are numbered afresh.",
    "Event.move_id": "No browser will send those moves again.",
    "Event.undone": "What was rewound never happened.",
}
