"""The keys with which a table's own file holds its brief, and each life's line with who is in it."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cards.models import Match
from chargen.formats.lives import Subjects, Told
from chargen.formats.reading import Document
from chargen.models.batch import BRIEF_LENGTH, Batch
from chargen.models.character import Character, StoryLine
from chargen.rules.pronouns import PRONOUNS_LENGTH, read_pronouns
from chargen.rules.refusal import Refusal
from chargen.rules.words import tidy
from chargen.services.lives.files import SUBJECTS, Reception, subjects_of

STRUCK = "The GM struck this line."


class LifeLine(Struct, frozen=True, omit_defaults=True):
    """`beat` counts the table's cards, announcements and take-backs."""

    beat: int
    character: str
    text: Told = ""
    about: Subjects | None = None


class TableLives(Struct, frozen=True, omit_defaults=True):
    brief: Annotated[str, Meta(max_length=BRIEF_LENGTH)] = ""
    pronouns: Mapping[str, Annotated[str, Meta(max_length=PRONOUNS_LENGTH)]] = {}
    lines: Annotated[tuple[LifeLine, ...], Meta(max_length=20_000)] = ()


def lives_document(match: Match) -> Document:
    assert match.batch is not None
    keys = {id: key for key, id in match.cast.characters.items()}
    lines = match.batch.stories.filter(character__in=keys).select_related(*SUBJECTS).order_by("id")
    pronouns = Character.objects.filter(pk__in=keys).exclude(pronouns="").values_list("pk", "pronouns")
    told = (
        LifeLine(each.beat, keys[each.character_id], STRUCK if each.struck else each.text, subjects_of(each))
        for each in (lines if match.over else ())
    )
    lives = TableLives(match.batch.brief, {keys[id]: its for id, its in pronouns}, tuple(told))
    document: Document = msgspec.json.decode(msgspec.json.encode(lives))
    return document


def restore_lives(batch: Batch, lives: TableLives, ids: Mapping[str, int]) -> None:
    """Over the plain lines that replaying the moves has left."""
    batch.brief = tidy(lives.brief)
    batch.save(update_fields=["brief"])
    for key in ids.keys() & lives.pronouns.keys():
        read_pronouns(lives.pronouns[key])
        Character.objects.filter(pk=ids[key]).update(pronouns=tidy(lives.pronouns[key]))
    plain = {(each.beat, each.character_id): each for each in batch.stories.all()}
    reception, lines = Reception(batch.campaign_id, ids, share=False), []
    for each in lives.lines:
        if (line := plain.pop((each.beat, ids.get(each.character, 0)), None)) is None:
            raise Refusal(f"The file has a line for “{each.character[:60]}” that none of its cards left.")
        line.text = tidy(each.text)
        reception.link(line, each.about)
        lines.append(line)
    # Their order is the log's, which shows a card's first line.
    batch.stories.exclude(pk__in=[each.pk for each in plain.values()]).delete()
    for line in lines:
        line.pk = None
    StoryLine.objects.bulk_create(lines, batch_size=500)
