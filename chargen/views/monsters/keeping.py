"""What a GM does with a creature, short of designing it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from chargen.models.campaign import Player
from chargen.rules.monsters.knowledge import FACTS
from chargen.rules.monsters.workshop import DANGERS, PLACES
from chargen.services.monsters import harvesting, learning, making
from chargen.services.monsters.species import species_of
from chargen.views.access import gm_action
from chargen.views.edits import edit_of
from chargen.views.fields import MOST_ID, OneOf, Tick, Whole, posted
from chargen.views.forgiving import undoable
from chargen.views.play.forms import character_of


@gm_action
def stitch(request: HttpRequest, me: Player) -> HttpResponse:
    wish = posted(
        request, place=OneOf("The place", PLACES, required=False), danger=OneOf("The danger", DANGERS)
    )
    key = making.stitch(me.campaign, **wish).key
    return redirect(f"{reverse('creature', args=[me.campaign_id, key])}?danger={wish['danger']}")


@gm_action
def restitch(request: HttpRequest, me: Player, creature_key: str) -> HttpResponse | None:
    danger = posted(request, danger=OneOf("The danger", DANGERS))["danger"]
    return undoable(
        request,
        me,
        lambda: making.restitch(me.campaign, creature_key, danger),
        lambda: f"{species_of(me.campaign, creature_key).creature.name} has gone back in the vat.",
        making.creature_scope,
        creature_key,
    )


@gm_action
def remove(request: HttpRequest, me: Player, creature_key: str) -> HttpResponse:
    making.remove_creature(me.campaign, creature_key)
    return redirect("bestiary", me.campaign_id)


def _learned(request: HttpRequest, me: Player, creature_key: str) -> dict[str, bool]:
    learned = species_of(me.campaign, creature_key).learned
    return {fact: fact in learned for fact in FACTS}


@gm_action
@edit_of(_learned)
def set_learned(request: HttpRequest, me: Player, creature_key: str) -> None:
    ticks = posted(request, **{fact: Tick() for fact in FACTS})
    learning.set_learned(me.campaign, creature_key, [fact for fact in FACTS if ticks[fact]])


@gm_action
def harvest(request: HttpRequest, me: Player, creature_key: str) -> HttpResponse:
    form = posted(
        request,
        character=Whole("The harvester", 1, MOST_ID),
        dead=Whole("The number of dead", 1, harvesting.MOST_DEAD),
    )
    character = character_of(me, form["character"])
    harvesting.harvest(me, character, creature_key, form["dead"])
    return redirect(f"{reverse('play', args=[me.campaign_id, character.pk])}#satchel")
