"""The lines of backstory that cards leave on characters."""

from django.db.models import QuerySet

from chargen.models.campaign import Player
from chargen.models.character import StoryLine
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.topics import Topic


def _of_same_card(line: StoryLine) -> QuerySet[StoryLine]:
    if line.batch_id is None:
        return StoryLine.objects.filter(pk=line.pk)
    return StoryLine.objects.filter(batch=line.batch_id, beat=line.beat)


def rewrite_story(line: StoryLine, player: Player, text: str) -> None:
    with changing(player.campaign, Topic.STORIES, Topic.CHARACTERS):
        line.refresh_from_db()
        if not player.is_gm and line.author_id != player.id:
            raise Refusal(f"Only {line.played_by}, who played the card, or the GM can rewrite this.", "text")
        if line.struck:
            raise Refusal("The GM has struck this line.", "text")
        if not text and line.batch and line.batch.stories_required:
            raise Refusal("This table asks for a line of backstory with each card.", "text")
        _of_same_card(line).update(text=text)


def strike_story(line: StoryLine, *, struck: bool) -> None:
    with changing(line.character.campaign, Topic.STORIES, Topic.CHARACTERS):
        _of_same_card(line).update(struck=struck)
