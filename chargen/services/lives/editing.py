"""Rewriting and striking an event, which is reached through any of its lines."""

import re

from chargen.models.campaign import Player
from chargen.models.character import STORY_LENGTH, StoryLine
from chargen.models.lives import WorldEvent
from chargen.rules.lives.naming import mentions, place
from chargen.rules.phrases import capital
from chargen.rules.refusal import Refusal
from chargen.rules.words import tidy
from chargen.services.changes import changing
from chargen.services.lives.casting import forget
from chargen.services.stories import check_author
from chargen.services.topics import Topic


def _event_of(line: StoryLine) -> WorldEvent:
    line.refresh_from_db()
    if line.event is None:
        raise Refusal("That line belongs to no event.")
    return line.event


def rewrite_event(line: StoryLine, player: Player, name: str, text: str) -> None:
    """A new name takes the place of the old in every line that was composed with it."""
    with changing(player.campaign, Topic.STORIES, Topic.CHARACTERS):
        event = _event_of(line)
        check_author(line, player, text, struck=event.struck)
        if (name := place(name)) != event.name:
            _rename(event, name)
        behind = event.person
        if behind and behind.character is None and not mentions(text, behind.name):
            event.person = None
        if tidy(text) != tidy(event.text):
            event.frame = ""
        event.name, event.text = name, text
        event.save()
        forget([behind.pk if behind else None])


def _rename(event: WorldEvent, name: str) -> None:
    old = re.compile(rf"(?<!\w)(?:{re.escape(event.name)}|{re.escape(capital(event.name))})(?!\w)")

    def renamed(found: re.Match[str]) -> str:
        return capital(name) if re.search(r"(?:^|[.!?]”? )$", found.string[: found.start()]) else name

    told = StoryLine.objects.filter(character__campaign=event.campaign_id, text__contains=event.name[1:])
    lines = list(told.exclude(frame=""))
    for line in lines:
        line.text = old.sub(renamed, line.text)[:STORY_LENGTH]
    StoryLine.objects.bulk_update(lines, ["text"], batch_size=200)


def strike_event(line: StoryLine, *, struck: bool) -> None:
    """Its lines go with it, since they name it."""
    with changing(line.character.campaign, Topic.STORIES, Topic.CHARACTERS):
        event = _event_of(line)
        event.struck = struck
        event.save(update_fields=["struck"])
        event.lines.update(struck=struck)
