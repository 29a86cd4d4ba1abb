"""The assets, each with its state and keeper."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from chargen.models.association import FLAVOUR_LENGTH, TITLE_LENGTH
from chargen.models.campaign import Player
from chargen.models.ledger import Asset, Entry
from chargen.rules.association.wares import MOST_CROWNS
from chargen.services.association import assets, ledger, roster
from chargen.services.association.charter import association_of
from chargen.services.cast.sight import known_to
from chargen.services.nation.reading import best_shipyard
from chargen.views.access import gm_action, member_page, page
from chargen.views.association.forms import DATES, posted_among, usual_dates
from chargen.views.association.holdings import holdings_of, shelved, yard_warning
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, OneOf, Whole, posted


@member_page
def list_assets(request: HttpRequest, me: Player) -> HttpResponse:
    books = ledger.books_of(me.campaign)
    partings = [last.id for asset, last in books.last_word.items() if not books.holds(asset)]
    return page(
        request,
        me,
        "association/assets.html",
        association=association_of(me.campaign),
        books=books,
        holdings=shelved(holdings_of(me.campaign, books, best_shipyard(me.campaign))),
        partings=me.campaign.entries.filter(pk__in=partings).select_related("asset"),
    )


@member_page
def show_asset(request: HttpRequest, me: Player, asset_id: int) -> HttpResponse:
    asset, books = me.campaign.assets.get(pk=asset_id), ledger.books_of(me.campaign)
    return page(
        request,
        me,
        "association/asset.html",
        association=association_of(me.campaign),
        books=books,
        asset=asset,
        held=books.holds(asset.id),
        warning=yard_warning(asset.ship, best_shipyard(me.campaign)),
        history=asset.entries.select_related("by", "reverses"),
        states=Asset.State.choices,
        keepers=me.campaign.characters.filter(
            (~roster.DEPARTED & ~roster.OUTSIDERS & known_to(me)) | Q(pk=asset.keeper_id)
        ).select_related("membership"),
        **usual_dates(me.campaign),
    )


def _stored(request: HttpRequest, me: Player, asset_id: int) -> dict[str, object]:
    asset = me.campaign.assets.get(pk=asset_id)
    return {**fields_of(asset, "title", "state", "remark"), "keeper": asset.keeper_id}


@gm_action
@edit_of(_stored, unquoted=("keeper",))
def update_asset(request: HttpRequest, me: Player, asset_id: int) -> None:
    kept_by = me.campaign.assets.filter(pk=asset_id).values("keeper")
    able = me.campaign.characters.filter(~roster.DEPARTED | Q(pk__in=kept_by))
    keepers = [str(id) for id in able.values_list("id", flat=True)]
    values = posted_among(
        request,
        title=Line("The name", TITLE_LENGTH, required=False),
        state=OneOf("The state", Asset.State.values),
        keeper=OneOf("The keeper", keepers, required=False),
        remark=Line("The remark", FLAVOUR_LENGTH, required=False),
    )
    assets.update_asset(me, me.campaign.assets.get(pk=asset_id), **values)


@gm_action
def sell_asset(request: HttpRequest, me: Player, asset_id: int) -> None:
    why = Line("The buyer", FLAVOUR_LENGTH, required=False)
    values = posted(request, amount=Whole("The price", 0, MOST_CROWNS), why=why, **DATES)
    ledger.part_with(me, me.campaign.assets.get(pk=asset_id), Entry.Kind.SALE, **values)


@gm_action
def lose_asset(request: HttpRequest, me: Player, asset_id: int) -> None:
    values = posted(request, why=Line("What happened", FLAVOUR_LENGTH, required=False), **DATES)
    ledger.part_with(me, me.campaign.assets.get(pk=asset_id), Entry.Kind.LOSS, **values)
