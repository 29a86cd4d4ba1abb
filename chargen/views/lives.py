"""The events of spades and jokers, and a batch's brief."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from chargen.models.batch import BRIEF_LENGTH
from chargen.models.campaign import Player
from chargen.models.character import STORY_LENGTH, StoryLine
from chargen.models.lives import EVENT_NAME_LENGTH
from chargen.services import batches
from chargen.services.lives import editing
from chargen.views.access import gm_action, member_action
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, Tick, posted


def _event(request: HttpRequest, me: Player, line_id: int) -> dict[str, object]:
    event = get_object_or_404(StoryLine, pk=line_id, character__campaign=me.campaign).event
    return fields_of(event, "name", "text") if event and not event.struck else {}


@member_action
@edit_of(_event)
def rewrite_event(request: HttpRequest, me: Player, line_id: int) -> None:
    line = get_object_or_404(StoryLine, pk=line_id, character__campaign=me.campaign)
    words = posted(
        request,
        name=Line("An event’s name", EVENT_NAME_LENGTH),
        text=Line("A story", STORY_LENGTH, required=False),
    )
    editing.rewrite_event(line, me, **words)


@gm_action
def strike_event(request: HttpRequest, me: Player, line_id: int) -> None:
    line = get_object_or_404(StoryLine, pk=line_id, character__campaign=me.campaign)
    editing.strike_event(line, **posted(request, struck=Tick()))


def _brief(request: HttpRequest, me: Player, batch_id: int) -> dict[str, object]:
    return fields_of(me.campaign.batches.get(pk=batch_id), "brief")


@gm_action
@edit_of(_brief)
def set_brief(request: HttpRequest, me: Player, batch_id: int) -> None:
    brief = posted(request, brief=Line("The brief", BRIEF_LENGTH, required=False))
    batches.change_batch(me.campaign.batches.get(pk=batch_id), **brief)
