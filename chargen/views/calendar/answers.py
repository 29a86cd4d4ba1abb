"""Answering events and birthdays."""

from random import Random

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.services.calendar import answering, birthdays, events
from chargen.views.access import gm_action, member_action
from chargen.views.builder.pages import to_step
from chargen.views.fields import Tick, Whole, posted


@gm_action
def answer_event(request: HttpRequest, me: Player, incident_id: int) -> None:
    chosen = posted(request, chosen=Whole("The choice", 0, 9, required=False))["chosen"]
    answering.answer(me, incident_id, chosen, Random())


@gm_action
def redraw_event(request: HttpRequest, me: Player, incident_id: int) -> None:
    events.redraw(me, incident_id, Random())


@gm_action
def reopen_event(request: HttpRequest, me: Player, incident_id: int) -> None:
    answering.reopen(me, incident_id)


@member_action
def keep_birthday(request: HttpRequest, me: Player, birthday_id: int) -> HttpResponse | None:
    """A player with new points to spend goes on to spend them."""
    older = posted(request, older=Tick())["older"]
    character = birthdays.answer_birthday(me, birthday_id, older=older)
    has_more_to_do = older and character.owner_id == me.id and not character.is_finished
    return to_step(me, character.id) if has_more_to_do else None
