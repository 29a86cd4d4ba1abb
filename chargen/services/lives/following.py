"""Composed lines follow a character's name and pronouns, which are often settled after the cards."""

from django.db.models import Q
from msgspec.structs import replace

from chargen.models.character import STORY_LENGTH, Character, StoryLine
from chargen.models.lives import WorldEvent
from chargen.rules.lives.naming import given
from chargen.rules.lives.respeaking import respoken
from chargen.services.changes import announce
from chargen.services.setting import setting_of
from chargen.services.topics import Topic


def follow_character(character: Character, had: str) -> None:
    """`had` is the name that it had, which is its name still if only its pronouns have changed."""
    at_its_tables = Q(batch__in=character.stories.exclude(batch=None).values("batch"))
    at_its_tables |= Q(person__in=character.stories.exclude(person=None).values("person"))
    if character.batch_id:
        at_its_tables |= Q(batch=character.batch_id)
    lines = list(
        StoryLine.objects.filter(Q(character=character) | at_its_tables)
        .exclude(frame="")
        .select_related("character")
    )
    if not lines:
        return
    events = list(WorldEvent.objects.filter(person__character=character))
    others = {str(line.character) for line in lines if line.character_id != character.id}
    old, now = {had, given(had, others)}, replace(character.someone, name=given(str(character), others))
    wordings = setting_of(character.campaign).lives.by_key
    told: list[StoryLine | WorldEvent] = [*lines, *events]
    for each in told:
        if each.frame in wordings:
            is_own = isinstance(each, StoryLine) and each.character_id == character.id
            each.text = respoken(wordings[each.frame].text, each.text, old, now, is_subject=is_own)[
                :STORY_LENGTH
            ]
    StoryLine.objects.bulk_update(lines, ["text"], batch_size=200)
    WorldEvent.objects.bulk_update(events, ["text"])
    announce(character.campaign_id, Topic.STORIES)
