"""Choosing which ships meet, with the danger of it."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.games.battle.state import MOST_SHIPS_A_SIDE, BattleSetup
from cards.games.battle.trials import trial
from cards.services.battle import mustering
from cards.services.battle.mustering import GAME, Squadron
from cards.views.danger import estimate
from cards.views.fight.mustering import TITLE_LENGTH, ids_in
from cards.views.rounds import so_far
from chargen.models.campaign import Player
from chargen.rules.ships.handling import USUAL_WIND, WINDS
from chargen.rules.ships.stations import CREWS, STATIONS
from chargen.services.play.nights import party_in_play
from chargen.services.ships.fleet import owned_ships
from chargen.views.access import gm_action, gm_page, member_page, page
from chargen.views.fields import Line, OneOf, Whole, posted

PLACES = range(MOST_SHIPS_A_SIDE)


def _squadron(request: HttpRequest) -> Squadron:
    def ships(side: str) -> list[str]:
        form = posted(request, **{f"{side}{place}": Line("The ship", 60, required=False) for place in PLACES})
        return list(filter(None, form.values()))

    party = ids_in(request, "party")
    posts = posted(
        request, **{f"station:{id}": OneOf("The station", STATIONS, required=False) for id in party}
    )
    crew = posted(request, crew=OneOf("Their crew", CREWS, required=False))["crew"]
    return Squadron(
        ships("ours"), ships("theirs"), {id: posts[f"station:{id}"] for id in party}, crew or "standard"
    )


def _sky(request: HttpRequest) -> BattleSetup:
    form = posted(
        request,
        title=Line("Its name", TITLE_LENGTH, required=False),
        wind=OneOf("The wind", WINDS, required=False),
        upwind=Whole("Who has the wind", -1, 1, required=False),
        distance=Whole("The distance", 2, 9, required=False),
    )
    return BattleSetup((), **{name: value for name, value in form.items() if value})


@member_page
def listing(request: HttpRequest, me: Player) -> HttpResponse:
    context = so_far(request, me, GAME, lambda battle: battle)
    if me.is_gm:
        context |= {
            "party": party_in_play(me.campaign),
            "owned": [each for each in owned_ships(me.campaign) if not each.days_in_dock],
            "designs": mustering.designs_of(me.campaign),
            "places": PLACES,
            "crews": list(CREWS),
            "winds": list(WINDS),
            "usual_wind": USUAL_WIND,
        }
    return page(request, me, "battle/list.html", **context)


@gm_page
def danger(request: HttpRequest, me: Player) -> HttpResponse:
    def setup() -> BattleSetup:
        return mustering.planned(me.campaign, _squadron(request), _sky(request), Random(0))[0]

    return estimate(request, me, trial, setup, "A ship is lost")


@gm_action
def open_one(request: HttpRequest, me: Player) -> HttpResponse:
    return redirect(
        "battle", me.campaign_id, mustering.open_battle(me.campaign, _squadron(request), _sky(request)).pk
    )
