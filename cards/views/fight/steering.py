"""The GM's hand on a fight, where it takes a form."""

from django.http import HttpRequest, HttpResponse

from cards.games.fight.moves import Inflict, Override
from cards.services.fight import steering
from cards.services.fight.mustering import GAME, fights_of
from cards.services.live.finding import delete_match
from cards.views.match import showing_rewind
from chargen.models.campaign import Player
from chargen.views.access import gm_action, gm_page
from chargen.views.fields import Line, Tick, Whole, posted

MOST = 999


@gm_action
def inflict(request: HttpRequest, me: Player, match_id: int) -> None:
    match = fights_of(me.campaign).get(pk=match_id)
    form = posted(request, who=Line("The fighter", 80), damage=Whole("The boxes", 1, MOST), heal=Tick())
    steering.steer(match, Inflict(form["who"], form["damage"] * (-1 if form["heal"] else 1), gm=me.name))


@gm_action
def override(request: HttpRequest, me: Player, match_id: int) -> None:
    match = fights_of(me.campaign).get(pk=match_id)
    form = posted(
        request,
        who=Line("The fighter", 80),
        figure=Line("The figure", 200),
        value=Whole("Its value", -MOST, MOST),
    )
    steering.steer(match, Override(**form, gm=me.name))


@gm_page
def last_turn(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = fights_of(me.campaign).get(pk=match_id)
    return showing_rewind(request, me, match, steering.before_last_turn(match))


@gm_action
def delete(request: HttpRequest, me: Player, match_id: int) -> None:
    delete_match(me.campaign, GAME, match_id)
