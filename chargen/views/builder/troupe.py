from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from chargen.models.campaign import Player
from chargen.services import seats
from chargen.services.building import troupe
from chargen.views.access import member_action
from chargen.views.fields import OneOf, posted


@member_action
def give(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    players = OneOf("The player", [str(player.id) for player in seats.people(me.campaign)])
    troupe.give_character(me, character_id, int(posted(request, player=players)["player"]))
    return redirect("home", me.campaign_id)


@member_action
def delete(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    troupe.delete_character(me, character_id)
    return redirect("home", me.campaign_id)
