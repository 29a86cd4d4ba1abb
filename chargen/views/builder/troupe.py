from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from chargen.models.campaign import Player
from chargen.services import seats
from chargen.services.building import troupe
from chargen.services.building.editing import editable
from chargen.views.access import member_action
from chargen.views.fields import OneOf, posted
from chargen.views.forgiving import ask_first


@member_action
def give(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    players = OneOf("The player", [str(player.id) for player in seats.people(me.campaign)])
    heir = seats.people(me.campaign).get(pk=posted(request, player=players)["player"])
    character = editable(me, character_id)
    cost = "" if me.is_gm else " You can then no longer change or play it, unless it is given back."
    ask_first(request, f"Give {character} to {heir}?{cost}")
    troupe.give_character(me, character_id, heir.id)
    return redirect("home", me.campaign_id)


@member_action
def delete(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    troupe.delete_character(me, character_id)
    return redirect("home", me.campaign_id)
