"""The association's ships, and the designs that it could have."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.rules.ships.hull import SIDES
from chargen.rules.ships.stations import STATIONS
from chargen.services.play.nights import party_in_play
from chargen.services.setting import setting_of
from chargen.services.ships import fleet
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.edits import edit_of
from chargen.views.fields import MOST_ID, Line, OneOf, Whole, posted
from chargen.views.ships.plans import decks_of

A_PAGE = 12
SAILOR = Whole("The character", 1, MOST_ID)


@member_page
def ships(request: HttpRequest, me: Player) -> HttpResponse:
    return page(
        request,
        me,
        "ships/ships.html",
        owned=fleet.owned_ships(me.campaign),
        blueprints=Paginator(me.campaign.blueprints.reverse(), A_PAGE).get_page(request.GET.get("page")),
        stock=setting_of(me.campaign).fleet.designs,
    )


def _about(me: Player, ship_id: int) -> dict[str, Any]:
    found = fleet.owned_ship(me.campaign, ship_id)
    posts = dict(found.asset.berths.values_list("character", "station"))
    return {
        "ship": found,
        "design": found.design,
        "hull": (hull := found.hull),
        "decks": decks_of(found.design, hull),
        "company": [
            (each, posts.get(each.id, ""), each.may_be_edited_by(me)) for each in party_in_play(me.campaign)
        ],
    }


@member_page
def ship(request: HttpRequest, me: Player, ship_id: int) -> HttpResponse:
    return page(request, me, "ships/ship.html", **_about(me, ship_id))


@member_page
def print_ship(request: HttpRequest, me: Player, ship_id: int) -> HttpResponse:
    return page(request, me, "ships/print.html", **_about(me, ship_id))


@gm_action
def mark(request: HttpRequest, me: Player, ship_id: int) -> None:
    form = posted(request, section=Line("The section", 200), more=Whole("The damage", -SIDES, SIDES))
    fleet.mark_section(me.campaign, ship_id, **form)


@gm_action
def repair(request: HttpRequest, me: Player, ship_id: int) -> None:
    fleet.repair(me, ship_id, posted(request, crowns=Whole("The price", 0, 10**6, required=False))["crowns"])


def _station(request: HttpRequest, me: Player, ship_id: int) -> dict[str, object]:
    berths = me.campaign.assets.get(pk=ship_id).berths.filter(
        character=posted(request, sailor=SAILOR)["sailor"]
    )
    return {"station": berths.values_list("station", flat=True).first()}


@member_action
@edit_of(_station)
def berth(request: HttpRequest, me: Player, ship_id: int) -> None:
    form = posted(request, sailor=SAILOR, station=OneOf("The station", STATIONS, required=False))
    fleet.berth(me, ship_id, form["sailor"], form["station"])
