"""A dogfight, and a closer look at somebody in it."""

from django.http import HttpRequest, HttpResponse

from cards.games.dogfight.manoeuvres import MANOEUVRES
from cards.games.dogfight.view import air_view
from cards.presenters.dogfight.sky import rider_of
from cards.presenters.fight.wounds import rows_of
from cards.services.dogfight.scrambling import dogfights_of
from cards.services.live.showing import room_of, state_of
from cards.views.fight.pages import STATUSES
from cards.views.match import match_context
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.views.access import member_page, page


@member_page
def dogfight(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    title = state_of(match := dogfights_of(me.campaign).get(pk=match_id)).fight.title
    return page(
        request, me, "dogfight/page.html", title=title, manoeuvres=MANOEUVRES, **match_context(match, me)
    )


@member_page
def flier(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = dogfights_of(me.campaign).get(pk=match_id)
    air, key = air_view(state_of(match), room_of(match), gm=me.is_gm), request.GET.get("who")
    if (
        found := next((each for each in reversed(air.fliers) if key in (each.rider.key, None)), None)
    ) is None:
        raise Refusal("There is nobody of that name in this dogfight.")
    sitter = match.cast.seats.get(found.rider.key)
    return page(
        request,
        me,
        "dogfight/flier.html",
        match=match,
        flier=found,
        rider=rider_of(found, air, match.cast),
        bodies=[(each, rows_of(each)) for each in (found.rider, found.bird) if each],
        sitter=sitter if sitter and (me.is_gm or sitter.player == me.id) else None,
        statuses=STATUSES,
    )
