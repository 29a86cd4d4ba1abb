"""A table in progress, out of its campaign with no card that was not shown, and back."""

from collections.abc import Mapping

from msgspec.structs import replace

from cards.formats import table as table_format
from cards.formats.table import Record
from cards.games.game import line
from cards.games.meddling.resuming import dealt_afresh, open_moves
from cards.games.meddling.state import Table
from cards.models import Match, Sitter
from cards.services.live.rewinding import history, replay
from cards.services.live.showing import room_of
from cards.services.table.files import cast_of, reworded, storing
from chargen.formats.reading import Document
from chargen.models.batch import Batch
from chargen.models.campaign import new_key
from chargen.rules.refusal import Refusal
from chargen.services import tables


def open_document(match: Match) -> tuple[Document, int]:
    """The table as it was dealt, with the moves of its settled rounds, and how many cards its deck has."""
    assert match.batch is not None
    (setup, moves), outcomes = history(match), replay(match)
    moves_shown = open_moves(reworded(match.batch, moves, outcomes), outcomes)
    undealt = replace(setup, deck=(), seed="")
    record = Record(match.batch.name, room_of(match).catalogue, undealt, moves_shown, match.rules_version)
    return table_format.write(record), len(setup.deck)


def resume_table(
    batch: Batch,
    document: Document,
    deck_size: int,
    sitters: Mapping[str, Sitter],
    characters: Mapping[str, int],
) -> Match:
    """Its characters are already there, as they stood at the last settling."""
    record = table_format.read(document)
    if deck_size < len(record.setup.entrants) * record.setup.options.hand_size:
        raise Refusal(f"Its deck_size of {deck_size} is too few cards to deal.")
    setup, moves = dealt_afresh(record.setup, record.moves, deck_size, new_key())
    record = replace(record, setup=setup, moves=moves)
    table, refused = table_format.replay(record)
    if refused:
        raise Refusal(f"Its table cannot be resumed, since the rules refuse moves[{refused[0]}].")
    if table.phase == "done":
        raise Refusal("Its table is said to be in progress, and its moves end it.")
    cast = cast_of(record, sitters, characters)
    _take_back_the_characters(batch, table, cast.characters)
    with storing(batch, record, cast, write_marks=False) as sat:
        said = f"The table resumes from a file, at the start of round {table.round}."
        sat.note(line(said, kind="gm"), line("The unplayed cards are shuffled and dealt afresh."))
    return sat.match


def _take_back_the_characters(batch: Batch, table: Table, ids: Mapping[str, int]) -> None:
    taken = {each.name: len(each.life.taken) for each in table.characters}
    for name, steps in (taken | {each.character: len(each.steps) for each in table.waiting}).items():
        character = batch.campaign.characters.filter(pk=ids[name], at_table=False).first()
        if character is None or character.stack.count() != steps:
            raise Refusal(f"The file's characters do not include {name} as they stand at its table.")
        character.at_table = True
        character.save(update_fields=["at_table"])
    tables.set_stage(batch.campaign_id, batch.id, Batch.Stage.PLAYING)
