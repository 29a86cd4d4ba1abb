"""Laying out a ship together."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from msgspec.structs import replace

from chargen.models.campaign import Player
from chargen.rules.finishing import MOST_IN_A_TRAIT, TRAIT_POINTS
from chargen.rules.refusal import Refusal
from chargen.rules.ships.design import FITTINGS, NAME_LENGTH, SLIPWAYS, TRAIT_LENGTH, Design, wants
from chargen.rules.ships.hull import SIDES
from chargen.services.association.charter import association_of, why_barred
from chargen.services.setting import setting_of
from chargen.services.ships import yard
from chargen.services.ships.fleet import owned_ship
from chargen.views.access import member_action, member_page, page
from chargen.views.edits import edit_of
from chargen.views.fields import MOST_ID, Line, OneOf, Whole, posted
from chargen.views.forgiving import ask_first, undoable
from chargen.views.ships.plans import decks_of

STONE, TAKE_AWAY = "stone", "nothing"
TOOLS = {key or STONE: each for key, each in FITTINGS.items()}


def _design(me: Player, blueprint_id: int) -> Design:
    return me.campaign.blueprints.get(pk=blueprint_id).design


@member_page
def blueprint(request: HttpRequest, me: Player, blueprint_id: int) -> HttpResponse:
    found, builders = me.campaign.blueprints.get(pk=blueprint_id), yard.builders_of(me.campaign)
    design, builder = found.design, yard.builder_among(builders, found.builder)
    return page(
        request,
        me,
        "ships/blueprint.html",
        blueprint=found,
        design=design,
        decks=decks_of(design, design.hull, whole_slipway=True),
        tools=TOOLS,
        stones=range(1, SIDES + 1),
        slipways=SLIPWAYS,
        builders=builders,
        builder=builder,
        price=builder.price_of(design),
        wants=wants(design),
        trait_points=TRAIT_POINTS - sum(points for _, points in design.traits),
        trait_words=setting_of(me.campaign).fleet.trait_words,
        may_buy=me.is_gm or not why_barred(association_of(me.campaign), me),
    )


@member_page
def print_blueprint(request: HttpRequest, me: Player, blueprint_id: int) -> HttpResponse:
    hull = (design := _design(me, blueprint_id)).hull
    return page(request, me, "ships/print.html", design=design, hull=hull, decks=decks_of(design, hull))


@member_action
def begin(request: HttpRequest, me: Player) -> HttpResponse:
    """From a stock design, from one of the association's ships, or from a bare keel."""
    stock = setting_of(me.campaign).fleet.designs
    form = posted(
        request,
        stock=OneOf("The design", stock, required=False),
        ship=Whole("The ship", 1, MOST_ID, required=False),
    )
    design = owned_ship(me.campaign, form["ship"]).design if form["ship"] else stock.get(form["stock"])
    made = yard.lay_down(me.campaign, design or Design("").with_section((2, 1, 0), "keel", 3))
    return redirect("blueprint", me.campaign_id, made.pk)


@member_action
def set_section(request: HttpRequest, me: Player, blueprint_id: int) -> HttpResponse | None:
    form = posted(
        request,
        **{axis: Whole("The place", 0, 9) for axis in ("x", "y", "deck")},
        tool=OneOf("What to put there", [*TOOLS, TAKE_AWAY]),
        integrity=Whole("The integrity", 1, SIDES),
    )
    at, tool = (form["x"], form["y"], form["deck"]), form["tool"]

    def change(design: Design) -> Design:
        if tool == TAKE_AWAY:
            return design.without(at)
        return design.with_section(at, "" if tool == STONE else tool, form["integrity"])

    def act() -> None:
        yard.redraw(me.campaign, blueprint_id, change)

    if (had := _design(me, blueprint_id).hull.cells.get(at)) is None:
        if tool == TAKE_AWAY:
            raise Refusal("There is no section there to take away.")
        act()
        return None
    fate = "taken away" if tool == TAKE_AWAY else "replaced"
    told = f"{FITTINGS[had.function].label} {had.integrity} is {fate}."
    return undoable(request, me, act, lambda: told, yard.blueprint_at_stake, blueprint_id)


@member_action
def resize(request: HttpRequest, me: Player, blueprint_id: int) -> None:
    size = posted(request, size=OneOf("The size", SLIPWAYS))["size"]
    yard.redraw(me.campaign, blueprint_id, lambda design: design.resized(size))


@member_action
@edit_of(lambda request, me, blueprint_id: {"name": _design(me, blueprint_id).name})
def rename(request: HttpRequest, me: Player, blueprint_id: int) -> None:
    form = posted(request, name=Line("Her name", NAME_LENGTH))
    yard.redraw(me.campaign, blueprint_id, lambda design: replace(design, **form))


def _builder(request: HttpRequest, me: Player, blueprint_id: int) -> dict[str, object]:
    city = me.campaign.blueprints.get(pk=blueprint_id).builder
    return {"builder": yard.builder_among(yard.builders_of(me.campaign), city).city}


@member_action
@edit_of(_builder)
def choose_builder(request: HttpRequest, me: Player, blueprint_id: int) -> None:
    city = posted(request, builder=Line("The builder", 200, required=False))["builder"]
    yard.choose_builder(me.campaign, blueprint_id, city)


@member_action
def set_trait(request: HttpRequest, me: Player, blueprint_id: int) -> None:
    more = Whole("The points", -MOST_IN_A_TRAIT, MOST_IN_A_TRAIT)
    form = posted(request, word=Line("The trait", TRAIT_LENGTH), more=more)
    yard.redraw(me.campaign, blueprint_id, lambda design: design.with_trait(**form))


@member_action
def build(request: HttpRequest, me: Player, blueprint_id: int) -> HttpResponse:
    seen = posted(request, price=Whole("The price", 0, 10**6, required=False))["price"]
    return redirect("ship", me.campaign_id, yard.build(me, blueprint_id, seen).pk)


@member_action
def remove(request: HttpRequest, me: Player, blueprint_id: int) -> HttpResponse:
    ask_first(request, f"Remove the blueprint “{_design(me, blueprint_id).name}” for everybody, for good?")
    yard.remove_blueprint(me.campaign, blueprint_id)
    return redirect("ships", me.campaign_id)
