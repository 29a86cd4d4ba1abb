"""Choosing who fights: before it begins, with the danger of it, and once it is under way."""

from collections.abc import Iterator
from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from cards.games.fight.state import BANDS, FIRST_BAND, MOST_FIGHTERS, FightSetup
from cards.games.fight.trials import trial
from cards.services.fight import mustering
from cards.services.fight.mustering import Muster, Troop, fights_of
from cards.services.live.showing import state_of
from cards.views.danger import estimate
from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.refusal import Refusal
from chargen.services.monsters.species import all_species
from chargen.services.play.nights import at_hand
from chargen.views.access import gm_action, gm_page, member_action, page
from chargen.views.fields import MOST_ID, Line, Tick, Whole, posted

TITLE_LENGTH, OWN_ON_OFFER = 80, 40
FOE = "foe:"


def _sent(request: HttpRequest) -> QueryDict:
    return request.POST if request.method == "POST" else request.GET


def ids_in(request: HttpRequest, name: str) -> list[int]:
    ids = _sent(request).getlist(name)
    if not all(each.isascii() and each.isdecimal() and len(each) < 18 for each in ids):
        raise Refusal("Choose characters from those on offer.", name)
    return list(dict.fromkeys(map(int, ids)))


def troops_in(request: HttpRequest) -> Iterator[Troop]:
    fields = {
        name: Whole("The number of foes", 0, MOST_FIGHTERS, required=False)
        for name in _sent(request)
        if name.startswith(FOE)
    }
    hidden = _sent(request).getlist("hidden")
    for name, count in posted(request, **fields).items():
        if count:
            yield Troop(key := name.removeprefix(FOE), count, hidden=key in hidden)


def _muster(request: HttpRequest) -> Muster:
    by_hand = posted(request, by_hand=Tick())["by_hand"]
    return Muster(
        ids_in(request, "party"), list(troops_in(request)), ids_in(request, "rivals"), auto=not by_hand
    )


def _ground(request: HttpRequest) -> FightSetup:
    form = posted(
        request,
        title=Line("Its name", TITLE_LENGTH, required=False),
        distance=Whole("The distance", 0, BANDS - FIRST_BAND - 1, required=False),
        dark=Tick(),
        soft=Tick(),
    )
    distance = 1 if form["distance"] is None else form["distance"]
    return FightSetup(
        (), distance=distance, daylight=not form["dark"], stone=not form["soft"], title=form["title"]
    )


def on_offer(request: HttpRequest, me: Player, characters: list[Character]) -> dict[str, Any]:
    """What `fight/choosing.html` needs. The creature that `?foe=` names comes first, and is chosen."""
    chosen, species = request.GET.get("foe"), all_species(me.campaign)
    own = [each for each in species if each.own and each.key != chosen]
    return {
        "chosen": chosen,
        "species": [
            *(each for each in species if each.key == chosen),
            *own[:OWN_ON_OFFER],
            *sorted(
                (each for each in species if not each.own and each.key != chosen),
                key=lambda each: (not each.creature.human, each.creature.level),
            ),
        ],
        "older": len(own[OWN_ON_OFFER:]),
        "party": [each for each in characters if not each.npc],
        "npcs": [each for each in characters if each.npc],
        "most": MOST_FIGHTERS,
    }


@gm_page
def danger(request: HttpRequest, me: Player) -> HttpResponse:
    def setup() -> FightSetup:
        return mustering.planned(me.campaign, _muster(request), _ground(request), Random(0))[0]

    return estimate(request, me, trial, setup)


@gm_action
def open_one(request: HttpRequest, me: Player) -> HttpResponse:
    match = mustering.open_fight(me.campaign, _muster(request), _ground(request))
    return redirect("fight", me.campaign_id, match.pk)


@gm_page
def reserves(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = fights_of(me.campaign).get(pk=match_id)
    characters = mustering.absent(match, state_of(match), at_hand(me))
    return page(request, me, "fight/reserves.html", match=match, **on_offer(request, me, characters))


@gm_action
def reinforce(request: HttpRequest, me: Player, match_id: int) -> None:
    mustering.reinforce(me, fights_of(me.campaign).get(pk=match_id), _muster(request))


@member_action
def join(request: HttpRequest, me: Player, match_id: int) -> None:
    match = fights_of(me.campaign).get(pk=match_id)
    mustering.join(me, match, posted(request, character=Whole("The character", 1, MOST_ID))["character"])
