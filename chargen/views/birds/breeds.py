"""The breeds, and designing one together."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from msgspec.structs import asdict, replace

from chargen.models.campaign import Player
from chargen.rules.birds import breeds as rules
from chargen.rules.birds.breeds import Breed
from chargen.services.association.charter import association_of, why_barred
from chargen.services.birds import breeding, flights
from chargen.services.setting import setting_of
from chargen.views.access import member_action, member_page, page
from chargen.views.edits import edit_of
from chargen.views.fields import Line, OneOf, Text, Tick, Whole, posted
from chargen.views.forgiving import ask_first

LOOKS = {"head": rules.HEADS, "coat": rules.COLOURS, "trim": rules.COLOURS, "pattern": rules.PATTERNS}


def _breed(me: Player, key: str) -> Breed:
    if (found := breeding.breeds_of(me.campaign).get(key)) is None:
        raise Http404
    return found


@member_page
def birds(request: HttpRequest, me: Player) -> HttpResponse:
    known, own = setting_of(me.campaign).aviary.breeds, breeding.own_breeds(me.campaign)
    return page(request, me, "birds/birds.html", flocks=flights.flocks_of(me.campaign), own=own, known=known)


@member_page
def breed(request: HttpRequest, me: Player, breed_key: str) -> HttpResponse:
    found = _breed(me, breed_key)
    return page(
        request,
        me,
        "birds/breed.html",
        key=breed_key,
        breed=found,
        own=breed_key not in setting_of(me.campaign).aviary.breeds,
        left=rules.BUDGET - found.points,
        budget=rules.BUDGET,
        qualities=[(name, use, found.ratings[name]) for name, use in rules.QUALITIES.items()],
        scale=range(rules.LEAST, rules.MOST + 1),
        gifts=rules.GIFTS,
        heads=[(each, rules.HEAD_NAMES[each], replace(found, head=each)) for each in rules.HEADS],
        colours=rules.COLOURS,
        patterns=rules.PATTERNS,
        price=flights.flight_on_offer(me.campaign, breed_key).price,
        may_buy=me.is_gm or not why_barred(association_of(me.campaign), me),
    )


@member_page
def print_breed(request: HttpRequest, me: Player, breed_key: str) -> HttpResponse:
    return page(request, me, "birds/print.html", breed=_breed(me, breed_key))


@member_action
def begin(request: HttpRequest, me: Player) -> HttpResponse:
    strain = breeding.begin_breed(
        me.campaign, **posted(request, parent=Line("The breed", 40, required=False))
    )
    return redirect("breed", me.campaign_id, strain.key)


@member_action
def rate(request: HttpRequest, me: Player, breed_key: str) -> None:
    form = posted(
        request,
        quality=OneOf("The quality", rules.QUALITIES),
        rating=Whole("The rating", rules.LEAST, rules.MOST),
    )
    breeding.rework(me.campaign, breed_key, lambda breed: breed.rated(**form))


@member_action
def endow(request: HttpRequest, me: Player, breed_key: str) -> None:
    form = posted(request, gift=OneOf("The gift", rules.GIFTS), has=Tick())
    breeding.rework(me.campaign, breed_key, lambda breed: breed.gifted(**form))


@member_action
def dress(request: HttpRequest, me: Player, breed_key: str) -> None:
    form = posted(
        request, **{part: OneOf(f"The {part}", each, required=False) for part, each in LOOKS.items()}
    )
    chosen = {part: value for part, value in form.items() if value}
    breeding.rework(me.campaign, breed_key, lambda breed: replace(breed, **chosen))


@member_action
@edit_of(lambda request, me, breed_key: {it: asdict(_breed(me, breed_key))[it] for it in ("name", "about")})
def describe(request: HttpRequest, me: Player, breed_key: str) -> None:
    fields = {
        "name": Line("Its name", rules.NAME_LENGTH),
        "about": Text("What it is like", rules.ABOUT_LENGTH),
    }
    form = posted(request, **{name: field for name, field in fields.items() if name in request.POST})
    breeding.rework(me.campaign, breed_key, lambda breed: replace(breed, **form))


@member_action
def buy(request: HttpRequest, me: Player, breed_key: str) -> HttpResponse:
    seen = posted(request, price=Whole("The price", 0, 10**6, required=False))["price"]
    return redirect("flight", me.campaign_id, flights.buy_flight(me, breed_key, seen).pk)


@member_action
def remove(request: HttpRequest, me: Player, breed_key: str) -> HttpResponse:
    ask_first(
        request, f"Remove the breed “{me.campaign.strains.get(key=breed_key)}” for everybody, for good?"
    )
    breeding.remove_breed(me.campaign, breed_key)
    return redirect("birds", me.campaign_id)
