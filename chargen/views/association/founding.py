"""The association's own page: its charter, its capital and the shop."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse
from msgspec import Struct

from chargen.models.association import PURPOSE_LENGTH, TITLE_LENGTH
from chargen.models.campaign import Campaign, Player
from chargen.rules.association.wares import MOST_CROWNS, Ware
from chargen.rules.refusal import Refusal
from chargen.services import seats
from chargen.services.association import charter, prices, shopping
from chargen.services.association.ledger import books_of
from chargen.services.nation.reading import Shipyard, best_shipyard, places
from chargen.services.setting import setting_of
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.association.chart import chart_of
from chargen.views.association.forms import posted_among
from chargen.views.association.holdings import Holding, holdings_of, shelved, yard_warning
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import MOST_ID, Line, OneOf, Tick, Whole, posted
from chargen.views.forgiving import undoable
from chargen.views.refreshing import alike_for, once_a_change

CHARTER = {
    "name": Line("The name", TITLE_LENGTH, required=False),
    "kind": Line("The kind", TITLE_LENGTH, required=False),
    "purpose": Line("The purpose", PURPOSE_LENGTH, required=False),
    "home": Line("The home", 2 * TITLE_LENGTH, required=False),
}


class Offer(Struct, frozen=True):
    """A line of the price list as one person sees it. `returnable` is an asset that they may give back."""

    ware: Ware
    owned: int
    returnable: int | None
    short: int
    warning: str

    @property
    def category(self) -> str:
        return self.ware.category


def _offers(
    me: Player, wares: Mapping[str, Ware], holdings: list[Holding], balance: int, yard: Shipyard | None
) -> list[Offer]:
    owned = defaultdict(list)
    for holding in holdings:
        owned[holding.asset.key].append(holding)
    offers = []
    for key, ware in wares.items():
        mine = [each for each in owned[key] if each.purchase.founding and each.purchase.by_id == me.id]
        short = max(0, ware.price - max(balance, 0))
        warning = yard_warning(ware.ship, yard)
        offers.append(Offer(ware, len(owned[key]), mine[-1].asset.id if mine else None, short, warning))
    return offers


def _for_everyone(campaign: Campaign) -> dict[str, Any]:
    association, books, yard = charter.association_of(campaign), books_of(campaign), best_shipyard(campaign)
    held = holdings_of(campaign, books, yard)
    return {
        "association": association,
        "books": books,
        "capital": books.capital and campaign.entries.select_related("by").get(pk=books.capital.id),
        "funded": books.capital is not None,
        "held": held,
        "holdings": shelved(held),
        "latest": held[-1] if held else None,
        "wares": {} if association.locked else prices.on_sale(campaign),
        "chart": chart_of(held, books.balance),
        "yard": yard,
        "tables": setting_of(campaign).associations,
        "places": places(campaign),
    }


@member_page
def association(request: HttpRequest, me: Player) -> HttpResponse:
    shown = once_a_change(request, "association", partial(_for_everyone, me.campaign))
    association, held = shown["association"], shown["held"]
    barred = charter.why_barred(association, me)

    def draw() -> HttpResponse:
        return page(
            request,
            me,
            "association/association.html",
            **shown,
            barred=barred,
            returnable={each.asset.id for each in held if shopping.may_give_back(me, each.purchase)},
            shop=shelved(_offers(me, shown["wares"], held, shown["books"].balance, shown["yard"])),
            players=seats.people(me.campaign).filter(is_gm=False),
            editors=association.editors.all() if association.pk else [],
        )

    has_bought = any(each.purchase.by_id == me.id for each in held)
    return alike_for(request, (me.is_gm, barred, has_bought and me.id), draw)


@member_action
@edit_of(lambda request, me: fields_of(charter.association_of(me.campaign), *CHARTER))
def write_charter(request: HttpRequest, me: Player) -> None:
    for field, text in posted_among(request, **CHARTER).items():
        charter.write_charter(me, field, text)


@member_action
def roll_charter(request: HttpRequest, me: Player) -> HttpResponse | None:
    field = posted(request, field=OneOf("The entry", CHARTER))["field"]
    return undoable(
        request,
        me,
        partial(charter.roll_charter, me, field, Random()),
        lambda: f"“{getattr(charter.association_of(me.campaign), field)}” is rolled over.",
        charter.charter_at_stake,
        field,
    )


def _seen_capital(request: HttpRequest) -> int | None:
    seen: int | None = posted(request, seen_entry=Whole("The entry", 0, MOST_ID, required=False))[
        "seen_entry"
    ]
    return seen


@member_action
def choose_capital(request: HttpRequest, me: Player) -> None:
    capital = posted(request, capital=Whole("The capital", 1, MOST_CROWNS))["capital"]
    shopping.set_capital(me, capital, seen_entry=_seen_capital(request))


@member_action
def roll_capital(request: HttpRequest, me: Player) -> None:
    shopping.roll_capital(me, Random(), _seen_capital(request))


@member_action
def buy(request: HttpRequest, me: Player) -> None:
    seen_price = Whole("The price", 0, MOST_CROWNS, required=False)
    shopping.buy(me, rng=Random(), **posted(request, key=Line("The item", 40), seen_price=seen_price))


@member_action
def give_back(request: HttpRequest, me: Player, asset_id: int) -> None:
    shopping.give_back(me, me.campaign.assets.get(pk=asset_id))


@member_action
@edit_of(lambda request, me, asset_id: fields_of(me.campaign.assets.get(pk=asset_id), "title"))
def name_asset(request: HttpRequest, me: Player, asset_id: int) -> None:
    title = Line("The name", TITLE_LENGTH, required=False)
    shopping.name_asset(me, me.campaign.assets.get(pk=asset_id), **posted(request, title=title))


@gm_action
def lock(request: HttpRequest, me: Player) -> None:
    charter.update_association(me.campaign, **posted(request, locked=Tick()))


def _editors(request: HttpRequest, me: Player) -> dict[str, object]:
    association = charter.association_of(me.campaign)
    editors = association.editors.filter(removed=False, is_gm=False) if association.pk else []
    return {"open_to_all": str(association.open_to_all).lower(), "editors": [each.id for each in editors]}


@gm_action
@edit_of(_editors, unquoted=("open_to_all",))
def choose_editors(request: HttpRequest, me: Player) -> None:
    players = {str(player.id): player for player in seats.people(me.campaign)}
    if not players.keys() >= set(chosen := request.POST.getlist("editors")):
        raise Refusal("One of those players no longer has a seat.", "editors")
    charter.choose_editors(
        me.campaign, map(players.__getitem__, chosen), **posted(request, open_to_all=Tick())
    )
