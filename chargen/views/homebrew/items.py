"""The editor of a campaign's items."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from chargen.formats.spreadsheet import writing
from chargen.formats.spreadsheet.items import (
    ITEM_COLUMNS,
    ITEM_WIDTHS,
    LENGTHS,
    NUMBERS,
    OF_A_WEAPON,
    QUALITIES,
    WEAPON_QUALITIES,
    item_cells,
    item_from,
)
from chargen.formats.spreadsheet.vocabulary import sentence
from chargen.models.campaign import Player
from chargen.rules.belongings.arms import HARMS, MATERIALS, MOST_BANDS, MOST_DAMAGE
from chargen.rules.belongings.items import AISLES, ITEM_TEXT_LENGTH, Item
from chargen.rules.homebrew.items import offer_again, withdraw
from chargen.rules.refusal import Refusal
from chargen.rules.search import Sought
from chargen.services.catalogues import rules_of
from chargen.services.homebrew import items
from chargen.services.setting import setting_of
from chargen.views.access import gm_action, gm_page, page
from chargen.views.edits import edit_of
from chargen.views.fields import Line, Text, Tick, posted
from chargen.views.homebrew.pages import rules_page
from chargen.views.homebrew.spreadsheets import WRITERS

# What the form holds for figures that the item lacks.
BLANK = {"kind": "Tool", "damage": "2", "harm": "cut", "range": "0", "material": "leather"}


@gm_page
def listing(request: HttpRequest, me: Player) -> HttpResponse:
    outfitter, sought = setting_of(me.campaign).outfitter, Sought.typed(request.GET.get("q", "")[:100])
    shown = [pair for pair in outfitter.offered.items() if not sought.marks or sought.within(pair[1].name)]
    return rules_page(
        request,
        me,
        rules_of(me.campaign),
        "items",
        "items",
        coinage=outfitter.coinage,
        aisles=[(kind, here) for kind in AISLES if (here := [it for it in shown if it[1].kind == kind])],
        hidden=[pair for pair in outfitter.items.items() if pair[0] not in outfitter.offered],
    )


def _fields(item: Item | None) -> dict[str, Any]:
    cells = item_cells(item) if item else dict.fromkeys(ITEM_COLUMNS, "")
    has = cells.pop("qualities").split(", ")
    filled = {column: cell or BLANK.get(column, "") for column, cell in cells.items()}
    return filled | {each: each in has for each in QUALITIES}


def _form(request: HttpRequest, me: Player, key: str, **context: Any) -> HttpResponse:
    setting, item = setting_of(me.campaign), items.item_under(me.campaign, key) if key else None
    cells = _fields(item)
    return page(
        request,
        me,
        "homebrew/item_form.html",
        noun="item",
        shelf="items",
        key=key,
        entry=item,
        cells=cells,
        is_own=key in rules_of(me.campaign).homebrew.items,
        is_built_in=key in items.house_outfitter(me.campaign).items,
        coinage=setting.outfitter.coinage,
        kinds=[each.title() for each in AISLES],
        damages=list(map(str, range(MOST_DAMAGE + 1))),
        ranges=list(map(str, range(MOST_BANDS + 1))),
        harms=HARMS,
        materials=MATERIALS,
        weapons=setting.weapons,
        qualities=[(each, cells[each]) for each in WEAPON_QUALITIES],
        **context,
    )


@gm_page
def form(request: HttpRequest, me: Player) -> HttpResponse:
    return _form(request, me, request.GET.get("key", ""))


def _stored(request: HttpRequest, me: Player) -> dict[str, Any]:
    return _fields(items.item_under(me.campaign, key)) if (key := request.POST.get("key")) else {}


def _posted_item(request: HttpRequest, me: Player) -> Item:
    """The form keeps the fields of other kinds, unseen, and they are left out here."""
    lines = {each: Line(f"The {each}", LENGTHS.get(each, 60), required=False) for each in ITEM_COLUMNS}
    cells = posted(request, **lines | {"description": Text("A description", ITEM_TEXT_LENGTH)})
    ticked = posted(request, **{each: Tick() for each in QUALITIES})
    others = {"weapon": (*OF_A_WEAPON, *WEAPON_QUALITIES), "armour": ("material", "heavy")}
    unseen = {each for kind, own in others.items() if kind != cells["kind"].lower() for each in own}
    cells["qualities"] = ", ".join(each for each in QUALITIES if ticked[each] and each not in unseen)
    try:
        seen = {column: cell for column, cell in cells.items() if column not in unseen}
        return item_from(seen, setting_of(me.campaign).outfitter.coinage)
    except Refusal as clause:
        raise Refusal(sentence(clause.field.title(), str(clause)), clause.field) from None


@gm_action
@edit_of(_stored)
def save(request: HttpRequest, me: Player) -> HttpResponse | None:
    items.save_item(me.campaign, request.POST.get("key", ""), item := _posted_item(request, me))
    return _form(request, me, "", saved=item) if request.POST.get("then") else None


@gm_action
def hide(request: HttpRequest, me: Player) -> None:
    items.shelve(me.campaign, request.POST.get("key", ""), withdraw)


@gm_action
def restore(request: HttpRequest, me: Player) -> None:
    items.shelve(me.campaign, request.POST.get("key", ""), offer_again)


@gm_action
def discard(request: HttpRequest, me: Player) -> None:
    items.discard(me.campaign, request.POST.get("key", ""))


@gm_page
def download(request: HttpRequest, me: Player, suffix: str) -> HttpResponse:
    offered = setting_of(me.campaign).outfitter.offered.values()
    grid = writing.grid_of(ITEM_COLUMNS, map(item_cells, offered))
    data = writing.csv_of(grid) if suffix == "csv" else writing.xlsx_of(grid, "Items", ITEM_WIDTHS, NUMBERS)
    disposition = content_disposition_header(True, f"{me.campaign.name} items.{suffix}")
    return HttpResponse(data, WRITERS[suffix][1], headers={"Content-Disposition": disposition})
