"""The register, taking and giving up a mask, and its powers."""

from collections import Counter
from random import SystemRandom

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from chargen.models.campaign import Player
from chargen.rules.modules.masks import DEGREES, NOTE_LENGTH, Masks
from chargen.rules.search import MOST_LETTERS, Sought
from chargen.services.modules import masks
from chargen.services.modules.keeping import alter, own_character
from chargen.services.modules.reading import turned_on
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.fields import MOST_ID, Line, OneOf, Tick, Whole, posted
from chargen.views.modules.frame import of_module

ON_A_PAGE = 24
LOTS = {"free": "Free", "held": "Held", "once": "Ever held", "destroyed": "Destroyed", "lost": "Lost"}


def _order(me: Player) -> OneOf:
    return OneOf("The order", [each.key for each in turned_on(me.campaign, Masks).orders], required=False)


@member_page
@of_module(Masks)
def register(request: HttpRequest, me: Player) -> HttpResponse:
    module, tenures = turned_on(me.campaign, Masks), masks.tenures_for(me)
    asked = posted(
        request,
        q=Line("What you look for", MOST_LETTERS, required=False),
        order=_order(me),
        lot=OneOf("Which masks", LOTS, required=False),
        choosing=Whole("The character", 1, MOST_ID, required=False),
        building=Tick(),
    )
    holders = {row.mask: row for rows in tenures.values() for row in rows if row.until is None}
    lots = {it.number: it.fate or ("held" if it.number in holders else "free") for it in module.register}
    sought = Sought.typed(asked["q"])
    by_holder = [it for it in module.register if sought.within(*map(str, tenures.get(it.number, ())))]
    shown = [
        each
        for each in dict.fromkeys([*by_holder, *module.found(sought)])
        if asked["order"] in ("", module.order_of(each).key)
        and asked["lot"] in ("", lots[each.number], "once" * (each.number in tenures))
    ]
    paged = Paginator(shown, ON_A_PAGE).get_page(request.GET.get("page"))
    chooser = own_character(me, asked["choosing"]) if asked["choosing"] else None
    return page(
        request,
        me,
        "modules/register.html",
        module=module,
        asked=asked,
        lots=LOTS,
        tally=dict(Counter(lots.values())),
        paged=paged,
        entries=[(it, module.order_of(it), lots[it.number], tenures.get(it.number, ())) for it in paged],
        chooser=chooser,
        wearing=chooser and any(row.character == chooser for row in holders.values()),
    )


@member_action
@of_module(Masks)
def draw(request: HttpRequest, me: Player, character_id: int) -> None:
    masks.draw(me, character_id, posted(request, order=_order(me))["order"], SystemRandom())


@member_action
@of_module(Masks)
def take(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    most = len(turned_on(me.campaign, Masks).register)
    sent = posted(request, mask=Whole("The mask’s number", 1, most), building=Tick())
    masks.take(me, character_id, sent["mask"])
    if sent["building"] or not own_character(me, character_id).is_finished:
        return redirect(f"{reverse('build', args=[me.campaign_id, character_id])}?step=details")
    return redirect(f"{reverse('play', args=[me.campaign_id, character_id])}#module-masks")


@member_action
@of_module(Masks)
def give_up(request: HttpRequest, me: Player, character_id: int) -> None:
    masks.give_up(me, character_id)


@gm_action
@of_module(Masks)
def grant(request: HttpRequest, me: Player, character_id: int) -> None:
    alter(me, character_id, Masks, Masks.grant, **posted(request, granted=Tick()))


@member_action
@of_module(Masks, undo="The power is used.")
def invoke(request: HttpRequest, me: Player, character_id: int) -> None:
    sent = posted(request, degree=OneOf("The power", DEGREES), note=Line("That", NOTE_LENGTH, required=False))
    alter(me, character_id, Masks, Masks.invoke, **sent)


@member_action
@of_module(Masks, undo="The power has let go.")
def let_go(request: HttpRequest, me: Player, character_id: int) -> None:
    alter(me, character_id, Masks, Masks.let_go, **posted(request, degree=OneOf("The power", DEGREES)))
