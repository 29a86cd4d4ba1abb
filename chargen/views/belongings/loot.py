"""The GM's side: loot by name or by chance, and money out of the treasury."""

from random import Random

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.rules.belongings.gear import Holding
from chargen.rules.belongings.hoards import hoard
from chargen.rules.belongings.items import ITEM_NAME_LENGTH, Item, Outfitter
from chargen.rules.homebrew.naming import near_miss
from chargen.rules.refusal import Refusal
from chargen.rules.words import alphabetical, recognised
from chargen.services.association.roster import DEPARTED, OUTSIDERS
from chargen.services.belongings import loot, treasury
from chargen.services.belongings.rights import holder_known_to
from chargen.services.changes import changing
from chargen.services.setting import setting_of
from chargen.views.access import gm_action, gm_page, page
from chargen.views.belongings.forms import count_in, holder_in, reason_in, sum_in
from chargen.views.belongings.pages import told
from chargen.views.belongings.trading import handed, undoably
from chargen.views.fields import Line, OneOf, posted

# What each is worth, in large coins.
HOARDS = {"A pocketful": 0.25, "A cache": 2, "A hoard": 10}


@gm_page
def handing_out(request: HttpRequest, me: Player) -> HttpResponse:
    outfitter = setting_of(me.campaign).outfitter
    at_hand = me.campaign.characters.filter(~OUTSIDERS | Q(dossier__in_scene=True)).exclude(DEPARTED)
    everyone = sorted(at_hand.only("campaign", "name", "npc"), key=alphabetical)
    return page(
        request,
        me,
        "belongings/loot.html",
        coinage=outfitter.coinage,
        players=[each for each in everyone if each.name and not each.npc],
        others=[each for each in everyone if each.npc],
        names=sorted((each.name for each in outfitter.offered.values()), key=alphabetical),
        hoards=[(name, int(worth * outfitter.coinage.rate)) for name, worth in HOARDS.items()],
        dealings=told(me, outfitter),
    )


def _named(outfitter: Outfitter, name: str, worth: int | None) -> Item:
    """One from the list, or else a treasure or a keepsake of the GM's own."""
    known = {each.name: each for each in outfitter.offered.values()}
    found = recognised(name, known)
    if worth is not None and found:
        raise Refusal(f"{found} is in the list, with a price. Leave its worth empty, or rename it.", "worth")
    if found:
        return known[found]
    if worth is None and (like := near_miss(name, known)):
        raise Refusal(f"Did you mean {like}? For something new, give it a worth, even 0.", "name")
    return Item(name, "treasure" if worth else "keepsake", worth or 0, standing="homebrew")


def _hand(request: HttpRequest, me: Player, things: list[Holding], coin: int) -> HttpResponse | None:
    to, why = holder_in(request, "to"), reason_in(request)
    with changing(me.campaign):
        holder = holder_known_to(me, to)
        sentence = handed(me, loot.in_words(me.campaign, things, coin), to)
        return undoably(request, me, to, lambda: loot.hand_out(me, holder, things, coin, why), sentence)


@gm_action
def hand_out(request: HttpRequest, me: Player) -> HttpResponse | None:
    name = posted(request, name=Line("The thing", ITEM_NAME_LENGTH, required=False))["name"]
    worth = sum_in(request, me, "worth") if request.POST.get("worth", "").strip() else None
    outfitter = setting_of(me.campaign).outfitter
    things = [Holding(_named(outfitter, name, worth), count_in(request))] if name else []
    return _hand(request, me, things, sum_in(request, me, required=False))


@gm_action
def roll_hoard(request: HttpRequest, me: Player) -> HttpResponse | None:
    outfitter, size = (
        setting_of(me.campaign).outfitter,
        posted(request, size=OneOf("Its size", HOARDS))["size"],
    )
    return _hand(request, me, *hoard(outfitter, int(HOARDS[size] * outfitter.coinage.rate), Random()))


@gm_action
def draw(request: HttpRequest, me: Player) -> None:
    treasury.draw(me, holder_in(request, "to"), sum_in(request, me), reason_in(request))
