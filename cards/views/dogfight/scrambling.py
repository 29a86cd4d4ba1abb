"""Choosing who flies, with the danger of it."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.games.dogfight.state import MOST_A_SIDE
from cards.games.dogfight.trials import trial
from cards.services.dogfight import scrambling
from cards.services.dogfight.scrambling import GAME, Scramble, Squad, perch_key
from cards.views.danger import estimate
from cards.views.fight.mustering import OWN_ON_OFFER, TITLE_LENGTH, ids_in, troops_in
from cards.views.rounds import so_far
from chargen.models.campaign import Player
from chargen.rules.birds.riders import GRADES, SADDLE_ARMS
from chargen.services.birds.breeding import breeds_of
from chargen.services.birds.flights import flocks_of
from chargen.services.monsters.species import all_species
from chargen.services.play.nights import at_hand
from chargen.views.access import gm_action, gm_page, member_page, page
from chargen.views.fields import Line, OneOf, Tick, Whole, posted


def _squad(request: HttpRequest, name: str) -> Squad:
    fields = {
        "count": Whole("The number of riders", 0, MOST_A_SIDE, required=False),
        "grade": OneOf("Their grade", GRADES, required=False),
        "breed": Line("Their breed", 40, required=False),
        "arms": OneOf("Their arms", SADDLE_ARMS, required=False),
    }
    form = posted(request, **{f"{name}_{key}": field for key, field in fields.items()})
    return Squad(**{key: value for key in fields if (value := form[f"{name}_{key}"])})


def _scramble(request: HttpRequest) -> Scramble:
    party = ids_in(request, "party")
    mounts = posted(request, **{f"mount:{id}": Line("The mount", 60, required=False) for id in party})
    form = posted(
        request,
        title=Line("Its name", TITLE_LENGTH, required=False),
        above=Whole("The foes’ height", -1, 1, required=False),
        dark=Tick(),
        by_hand=Tick(),
    )
    return Scramble(
        {id: mounts[f"mount:{id}"] for id in party},
        _squad(request, "raiders"),
        _squad(request, "wingmates"),
        list(troops_in(request)),
        ids_in(request, "rivals"),
        form["above"] or 0,
        not form["dark"],
        form["title"],
        not form["by_hand"],
    )


@member_page
def listing(request: HttpRequest, me: Player) -> HttpResponse:
    context = so_far(request, me, GAME, lambda dogfight: dogfight.fight)
    if me.is_gm:
        characters, fliers = (
            at_hand(me),
            [it for it in all_species(me.campaign) if "flight" in it.creature.powers],
        )
        context |= {
            "party": [each for each in characters if not each.npc],
            "npcs": [each for each in characters if each.npc],
            "perches": [
                (flock, [(perch_key(flock, it.bird.place), it) for it in flock.flyers if it.is_fit])
                for flock in flocks_of(me.campaign)
            ],
            "breeds": breeds_of(me.campaign),
            "species": [it for it in fliers if it.own][:OWN_ON_OFFER] + [it for it in fliers if not it.own],
            "grades": list(GRADES),
            "arms": list(SADDLE_ARMS),
            "most": MOST_A_SIDE,
        }
    return page(request, me, "dogfight/list.html", **context)


@gm_page
def danger(request: HttpRequest, me: Player) -> HttpResponse:
    return estimate(
        request, me, trial, lambda: scrambling.planned(me.campaign, _scramble(request), Random(0))[0]
    )


@gm_action
def open_one(request: HttpRequest, me: Player) -> HttpResponse:
    return redirect("dogfight", me.campaign_id, scrambling.open_dogfight(me.campaign, _scramble(request)).pk)
