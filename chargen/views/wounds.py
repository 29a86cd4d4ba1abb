"""Marking wounds by hand."""

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.attributes import ATTRIBUTES, HIGHEST
from chargen.rules.wounds.boxes import boxes_for
from chargen.services.cast.sight import open_to
from chargen.services.wounds import marking
from chargen.views.access import gm_action, member_action
from chargen.views.fields import OneOf, Whole, posted
from chargen.views.forgiving import undoable
from chargen.views.play.forms import character_of, patient_field


def _attribute() -> OneOf:
    return OneOf("The attribute", ATTRIBUTES)


def patient_of(request: HttpRequest, me: Player) -> Character | None:
    patient_id = posted(request, patient=patient_field())["patient"]
    return me.campaign.characters.filter(open_to(me)).get(pk=patient_id) if patient_id else None


@member_action
def mark(request: HttpRequest, me: Player, character_id: int) -> None:
    boxes = posted(
        request, attribute=_attribute(), marked=Whole("The number of boxes", 0, boxes_for(HIGHEST))
    )
    marking.mark(me, character_of(me, character_id), **boxes)


@member_action
def take_damage(request: HttpRequest, me: Player, character_id: int) -> None:
    damage = posted(request, damage=Whole("The damage", 1, marking.MOST_DAMAGE))
    marking.take_damage(me, character_of(me, character_id), **damage)


@gm_action
def have_treated(request: HttpRequest, me: Player, character_id: int) -> None:
    marking.have_treated(me, character_of(me, character_id), **posted(request, attribute=_attribute()))


@gm_action
def make_whole(request: HttpRequest, me: Player, character_id: int) -> HttpResponse | None:
    character = character_of(me, character_id)
    return undoable(
        request,
        me,
        lambda: marking.make_whole(me, character),
        lambda: f"{character} is whole again.",
        marking.wounds_at_stake,
        character_id,
    )
