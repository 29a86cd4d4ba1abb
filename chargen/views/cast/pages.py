"""The cast, and one dossier."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.cast import KINDS
from chargen.rules.calling import callings
from chargen.rules.cast.factions import CLOCK_SIZES
from chargen.rules.search import MOST_LETTERS, Sought
from chargen.rules.ties.bonds import STANDINGS
from chargen.services.cast.reading import dossiers_for, regions_of, usual_region
from chargen.services.cast.searching import matching
from chargen.services.catalogues import catalogue_of
from chargen.services.ties.hooks import party_of
from chargen.services.ties.people import bystanders
from chargen.services.ties.reading import Company
from chargen.views.access import member_page, page
from chargen.views.cast.jottings import jottings_of
from chargen.views.fields import Line, OneOf, posted

ENTRIES_A_PAGE = 24


@member_page
def cast(request: HttpRequest, me: Player) -> HttpResponse:
    asked = posted(
        request,
        kind=OneOf("The kind", KINDS, required=False),
        q=Line("What you seek", MOST_LETTERS, required=False),
    )
    kind, found = asked["kind"] or "person", dossiers_for(me, me.campaign)
    ids = list(found.filter(kind=kind).values_list("id", flat=True))
    is_long = len(ids) > ENTRIES_A_PAGE // 2
    if asked["q"]:
        ids = [id for id, *_ in matching(me, Sought.typed(asked["q"]), kind)]
    paged = Paginator(ids[::-1], ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return page(
        request,
        me,
        "cast/cast.html",
        tabs=KINDS,
        kind=kind,
        sought=asked["q"],
        is_long=is_long,
        paged=paged,
        entries=found.filter(pk__in=paged.object_list).reverse().prefetch_related("character__stack"),
        **(_for_rolling(me) if me.is_gm else {}),
    )


def _for_rolling(gm: Player) -> dict[str, object]:
    return {
        "regions": regions_of(gm.campaign),
        "usual_region": usual_region(gm.campaign),
        "callings": callings(catalogue_of(gm.campaign)),
    }


@member_page
def from_lives(request: HttpRequest, me: Player) -> HttpResponse:
    company = Company(me.campaign)
    people = bystanders(me.campaign, party_of(company), viewer=me)
    paged = Paginator(people, 2 * ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    parts = [
        (
            each,
            [
                (role, STANDINGS[role], [company.characters[id] for id in ids])
                for role, ids in each.lives_by_role.items()
            ],
        )
        for each in paged
    ]
    return page(request, me, "cast/lives.html", tabs=KINDS, paged=paged, people=parts)


@member_page
def dossier(request: HttpRequest, me: Player, dossier_id: int) -> HttpResponse:
    entry = dossiers_for(me, me.campaign).get(pk=dossier_id)
    regions = regions_of(me.campaign) if me.is_gm else []
    return page(
        request,
        me,
        "cast/dossier.html",
        entry=entry,
        jottings=jottings_of(entry) if me.is_gm else [],
        regions=regions,
        clock_sizes=CLOCK_SIZES,
    )
