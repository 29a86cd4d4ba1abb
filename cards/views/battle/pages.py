"""A battle, a closer look at a ship in it, and the way to the game that it is waiting for."""

from django.http import HttpRequest, HttpResponse

from cards.games.battle.state import Battle
from cards.services.battle.mustering import GAME, battles_of
from cards.services.live.showing import state_of
from cards.views.match import match_context
from cards.views.rounds import to_awaited_game
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.views.access import member_page, page
from chargen.views.ships.plans import decks_of


@member_page
def battle(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = battles_of(me.campaign).get(pk=match_id)
    return page(request, me, "battle/page.html", title=state_of(match).title, **match_context(match, me))


@member_page
def warship(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match, key = battles_of(me.campaign).get(pk=match_id), request.GET.get("ship")
    state: Battle = state_of(match)
    if (ship := next((each for each in state.ships if key in (each.key, None)), None)) is None:
        raise Refusal("There is no such ship in this battle.")
    decks = decks_of(ship.design, ship.hull)
    return page(request, me, "battle/warship.html", match=match, ship=ship, hull=ship.hull, decks=decks)


sortie = to_awaited_game(GAME, "Nobody was fit to go, so the GM must let dice settle it.")
