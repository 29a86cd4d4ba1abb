"""The life planner at the table. A player's own browser asks for it, so no move ever waits on a search."""

from django.http import HttpRequest, HttpResponse

from cards.games.meddling.routes import incoming
from cards.views.dialogs import Look
from chargen.models.campaign import Player
from chargen.views.access import member_action, member_page, page
from chargen.views.planner import save_goal


@member_page
def route(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    look, sheets = Look(request, me, batch_id), []
    if look.mine and look.goal:
        held, coming = look.mine.place, incoming(look.board, look.mine.place)
        sheets = [
            (each.character, look.planner(each)) for each in ([held] if coming is held else [held, coming])
        ]
    return page(request, me, "table/route.html", sheets=sheets, goal=look.goal, room=look.room)


@member_page
def plan(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    look = Look(request, me, batch_id)
    place = look.found(look.mine.place if look.mine else None)
    return look.dialog("plan", character=place.character, planner=look.planner(place))


@member_action
def set_goal(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    return save_goal(request, me, Look(request, me, batch_id).catalogue)
