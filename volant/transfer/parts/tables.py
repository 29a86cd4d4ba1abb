"""Tables, each as a `volant-table` document from which its log is played again."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from cards.formats import table as table_format
from cards.games.meddling.deck import full_deck
from cards.models import Match, Sitter
from cards.services.table.files import game_document, restore_table
from cards.services.table.resuming import open_document, resume_table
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

    def sitter(self, arrival: Arrival) -> Sitter:
        player = None if self.player is None else arrival.row(Player, self.player).id
        return Sitter(player, self.name, self.bot)


class TableRow(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """`seats` and `characters` tie the names in `table` to the campaign's rows."""

    batch: int
    seats: dict[str, SeatRow]
    characters: dict[str, int]
    table: dict[str, Any]
    # Only for a table in progress, whose deck stays behind.
    deck_size: Annotated[int, Meta(ge=0, le=len(full_deck(jokers=True)))] = 0


class Tables(Part):
    key = "tables"
    shape = Annotated[list[TableRow], Meta(max_length=MOST_BATCHES)]
    carries = {
        *("Match.campaign", "Match.game", "Match.batch", "Match.rulebook", "Match.cast_json"),
        *("Match.state", "Match.over", "Match.rules_version", "Event.match", "Event.move", "Event.lines"),
        "Character.at_table",
    }

    def write(self, departure: Departure) -> list[TableRow]:
        matches = departure.campaign.matches.filter(game="meddling").select_related("batch")
        return [_row(match, departure) for match in matches.order_by("batch_id")]

    def read(self, value: list[TableRow], arrival: Arrival) -> None:
        for index, row in enumerate(value):
            with fault_at(f"{self.key}[{index}]"):
                _restore(row, arrival)


def _row(match: Match, departure: Departure) -> TableRow:
    batch = departure.number(Batch, match.batch_id)
    document, deck_size = (game_document(match), 0) if match.over else open_document(match)
    assert batch is not None
    row = TableRow(batch, {}, {}, document, deck_size)
    # Not the whole cast, which remembers someone whose arrival was rewound.
    for entrant in table_format.read(document).entrants:
        sitter = match.cast.seats[entrant.seat]
        row.seats[entrant.seat] = SeatRow(sitter.name, departure.number(Player, sitter.player), sitter.bot)
        if number := departure.number(Character, match.cast.characters[entrant.character]):
            row.characters[entrant.character] = number
    return row


def _restore(row: TableRow, arrival: Arrival) -> None:
    batch = arrival.row(Batch, row.batch)
    # A batch in play leaves as one that is gathering, and its table alone puts it back in play.
    stage = Batch.Stage.GATHERING if row.deck_size else Batch.Stage.DONE
    if batch.stage != stage or not batch.cards or Match.objects.filter(batch=batch).exists():
        raise Refusal(f"A table needs a batch of its own, with cards, that is {stage}.")
    sitters = {key: each.sitter(arrival) for key, each in row.seats.items()}
    characters = {key: arrival.row(Character, number) for key, number in row.characters.items()}
    if not all(each.attributes for each in characters.values()):
        raise Refusal("One of its characters has no attributes.")
    ids = {key: each.id for key, each in characters.items()}
    if row.deck_size:
        resume_table(batch, row.table, row.deck_size, sitters, ids)
    else:
        restore_table(batch, row.table, sitters, ids)


PARTS = [Tables()]
STAYS = {
    "Finale": "No room is watching a copy. Its scenes are made from what does travel.",
    "Match.version": "Events are numbered afresh.",
    "Match.epoch": "Events are numbered afresh.",
    "Match.paused": "A game arrives ready to go on.",
    "Event.version": "Events are numbered afresh.",
    "Event.move_id": "No browser will send those moves again.",
    "Event.undone": "What was rewound never happened.",
}
