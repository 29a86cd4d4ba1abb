"""The card round on the live layer."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from random import Random

from django.urls import reverse
from msgspec.structs import replace

from cards.games.game import Outcome, Room
from cards.games.meddling import marks
from cards.games.meddling.deck import suit
from cards.games.meddling.game import MEDDLING
from cards.games.meddling.moves import AnyMove, PlayCard
from cards.games.meddling.state import Table
from cards.games.meddling.view import keepers
from cards.models import Match
from cards.presenters import table
from cards.presenters.frames import Story
from cards.services.live.host import Host
from cards.services.table import seating
from chargen.content.stories import suggest_story
from chargen.models.batch import Batch
from chargen.models.character import StoryLine
from chargen.services import tables

STORY_KINDS = {"C": "block", "H": "romance", "S": "upheaval", "D": "escape", "X": "joker"}


def _record(match: Match, outcome: Outcome[Table]) -> None:
    assert match.batch_id is not None
    seats, ids = match.cast.seats, match.cast.characters
    for mark in outcome.marks:
        match mark:
            case marks.Seated(entrants):
                tables.set_stage(match.campaign_id, match.batch_id, Batch.Stage.PLAYING)
                for each in entrants:
                    tables.seat(ids[each.character], seats[each.seat].player, each.age, each.steps)
            case marks.Told():
                tables.add_story(_story_lines(match, mark))
            case marks.Untold(beat):
                tables.drop_story(match.campaign_id, match.batch_id, beat)
            case marks.Settled(steps, cancelled):
                tables.add_steps(match.campaign_id, {ids[name]: step for name, step in steps.items()})
                tables.cancel_stories(match.batch_id, cancelled)
            case marks.Ended():
                owners = {ids[name]: seats[seat].player for name, seat in keepers(outcome.state).items()}
                tables.release(owners, {ids[each.name] for each in outcome.state.characters if each.finished})
                tables.set_stage(match.campaign_id, match.batch_id, Batch.Stage.DONE)


def _story_lines(match: Match, told: marks.Told) -> list[StoryLine]:
    sitter = match.cast.seats[told.seat]
    return [
        StoryLine(
            character_id=match.cast.characters[name],
            position=position,
            kind=STORY_KINDS[suit(told.card)],
            card=told.card,
            template=told.template,
            author_id=sitter.player,
            played_by=sitter.name,
            text=told.text,
            batch_id=match.batch_id,
            beat=told.beat,
        )
        for name, position in told.positions.items()
    ]


@contextmanager
def _rewinding(match: Match) -> Iterator[None]:
    assert match.batch_id is not None
    cast, brought = match.cast, seating.creators(seating.table_of(match))
    bringers = {cast.characters[name]: cast.seats[seat].player for name, seat in brought.items()}
    with tables.returning(match.campaign_id, bringers), tables.replaying(match.batch_id, bringers):
        yield


def _stories(match: Match, beats: Collection[int]) -> dict[int, Story]:
    assert match.batch_id is not None
    rows = tables.wordings_at(match.batch_id, beats)
    return {beat: Story("", None) if struck else Story(text, author) for beat, text, struck, author in rows}


def suggested_story(card: str, character: str, template: str, room: Room) -> str:
    return suggest_story(
        STORY_KINDS[suit(card)], Random(), room.called(character), room.catalogue.name_of(template)
    )


def _voice(move: AnyMove, room: Room) -> AnyMove:
    if isinstance(move, PlayCard):
        return replace(move, story=suggested_story(move.card, move.character, move.template, room))
    return move


HOST = Host(
    game=MEDDLING,
    draw=table.draw,
    address=lambda match: reverse("table", args=[match.campaign_id, match.batch_id]),
    record=_record,
    rewinding=_rewinding,
    stories=_stories,
    voice=_voice,
    characters=lambda match: seating.character_names(match.cast),
    rename=seating.rename_character,
    remaining=seating.present_cast,
)
