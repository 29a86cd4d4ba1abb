"""The pages that a dogfight, a battle and an expedition have alike."""

from collections.abc import Callable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.services.live.finding import awaited_game, delete_match
from cards.services.live.host import host_of
from cards.services.live.rewinding import line_before
from cards.services.live.showing import state_of
from cards.views.match import showing_rewind
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.views.access import View, gm_action, gm_page, member_page

A_PAGE = 10


def so_far(request: HttpRequest, me: Player, game: str, told: Callable[[Any], Any]) -> dict[str, Any]:
    """What `rounds/so_far.html` needs. `told` finds what has the title, ending and round in a state."""
    matches = me.campaign.matches.filter(game=game).order_by("over", "-id")
    shown = Paginator(matches, A_PAGE).get_page(request.GET.get("page"))
    return {"shown": shown, "played": [(match, told(state_of(match))) for match in shown], "game": game}


def last_round(game: str, tag: str) -> View:
    """`tag` is that of the move that plays a round."""

    def view(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
        match = me.campaign.matches.get(game=game, pk=match_id)
        return showing_rewind(request, me, match, line_before(match, tag))

    return gm_page(view)


def to_awaited_game(game: str, if_none: str) -> View:
    """The way to the game that a match has opened and is waiting for."""

    def view(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
        if (child := awaited_game(me.campaign.matches.get(game=game, pk=match_id))) is None:
            raise Refusal(if_none)
        return redirect(host_of(child.game).address(child))

    return member_page(view)


def deleting(game: str) -> View:
    return gm_action(lambda request, me, match_id: delete_match(me.campaign, game, match_id))
