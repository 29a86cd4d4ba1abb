"""The GM's page for the people of a campaign, its door, and the room's screen."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from cards.services import people
from chargen.models.campaign import Player
from chargen.services import campaigns, seats
from chargen.views.access import gm_action, gm_page, page
from chargen.views.fields import Tick, posted
from chargen.views.links import link


@gm_page
def everyone(request: HttpRequest, me: Player) -> HttpResponse:
    screen_link = link(request, reverse("screen", args=[me.campaign.screen_key]))
    return page(
        request, me, "campaign/people.html", players=seats.present(me.campaign), screen_link=screen_link
    )


@gm_action
def remove(request: HttpRequest, me: Player, player_id: int) -> None:
    people.remove_player(me, seats.present(me.campaign).get(pk=player_id))


@gm_action
def set_gm(request: HttpRequest, me: Player, player_id: int) -> None:
    people.set_gm(me, seats.present(me.campaign).get(pk=player_id), **posted(request, is_gm=Tick()))


@gm_action
def answer_ask(request: HttpRequest, me: Player, ask_id: int) -> None:
    people.answer_ask(me, ask_id, **posted(request, approve=Tick()))


@gm_action
def set_door(request: HttpRequest, me: Player) -> None:
    people.set_door(me, **posted(request, is_open=Tick()))


@gm_action
def change_invite(request: HttpRequest, me: Player) -> None:
    people.change_invite(me)


@gm_action
def set_screen(request: HttpRequest, me: Player) -> None:
    campaigns.update_campaign(me.campaign, **posted(request, invite_on_screen=Tick()))
