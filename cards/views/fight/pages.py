"""The list of fights, a fight, and a closer look at somebody in it."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from cards.games.fight.conditions import SHOWN
from cards.games.fight.state import FIGURES, Fight
from cards.games.fight.view import FighterView, view_of
from cards.models import Match
from cards.presenters.fight.field import token_of
from cards.presenters.fight.wounds import rows_of
from cards.services.fight.mustering import absent, fights_of
from cards.services.live.showing import room_of, state_of
from cards.views.fight.mustering import on_offer
from cards.views.match import match_context
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.services.play.nights import at_hand, has_finished_character, party_in_play
from chargen.views.access import member_page, page

A_PAGE = 10
STATUSES = {
    "fighting": "Back in the fight",
    "out": "Out",
    "dead": "Dead",
    "fled": "Fled",
    "yielded": "Yielded",
    "left": "Gone",
}


@member_page
def listing(request: HttpRequest, me: Player) -> HttpResponse:
    characters = at_hand(me) if me.is_gm else []
    shown = Paginator(fights_of(me.campaign).order_by("over", "-id"), A_PAGE).get_page(
        request.GET.get("page")
    )
    if not (characters or shown or has_finished_character(me.campaign)):
        return page(request, me, "play/not_yet.html")
    fights = [(match, view_of(state_of(match), room_of(match))) for match in shown]
    choosing = on_offer(request, me, characters) if me.is_gm else {}
    return page(request, me, "fight/list.html", fights=fights, shown=shown, **choosing)


def _outside(me: Player, match: Match, fight: Fight) -> dict[str, Any]:
    mine = [] if match.over else party_in_play(me.campaign, me)
    return {"outside": absent(match, fight, mine)}


@member_page
def fight(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    state = state_of(match := fights_of(me.campaign).get(pk=match_id))
    context = match_context(match, me) | _outside(me, match, state)
    return page(request, me, "fight/page.html", title=state.title, **context)


@member_page
def outside(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = fights_of(me.campaign).get(pk=match_id)
    return page(request, me, "fight/outside.html", match=match, **_outside(me, match, state_of(match)))


def _untold(who: FighterView) -> dict[str, str]:
    secrets = {
        "power": ("Tell its powers", [each.key for each in who.powers]),
        "weakness": ("Tell its weakness", [each.key for each in who.weaknesses]),
        "figures": ("Show its figures", [FIGURES]),
    }
    return {
        fact: label for fact, (label, keys) in secrets.items() if not who.hidden and {*keys} - {*who.known}
    }


@member_page
def fighter(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = fights_of(me.campaign).get(pk=match_id)
    seen, key = view_of(state_of(match), room_of(match), gm=me.is_gm), request.GET.get("who")
    if (who := next((each for each in reversed(seen.fighters) if key in (each.key, None)), None)) is None:
        raise Refusal("There is nobody of that name in this fight.")
    sitter = match.cast.seats.get(who.key)
    return page(
        request,
        me,
        "fight/fighter.html",
        match=match,
        who=who,
        token=token_of(who, seen, match.cast),
        rows=rows_of(who),
        sitter=sitter,
        mine=sitter and sitter.player == me.id,
        statuses=STATUSES,
        untold=_untold(who),
        conditions={key.value: label for key, (label, _) in SHOWN.items()},
    )
