"""Everything that is printed at once: the party, blank sheets, and the campaign's book."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from chargen.models.campaign import Player
from chargen.rules.attributes import FULL_NAMES
from chargen.rules.sheet import Score
from chargen.rules.words import alphabetical
from chargen.services.catalogues import catalogue_of
from chargen.services.sheets import leaves, party, played
from chargen.services.ties.web import web_on_paper
from chargen.views.access import member_page, page
from chargen.views.association.book import association_pages


@member_page
def hub(request: HttpRequest, me: Player) -> HttpResponse:
    characters = list(party(me.campaign).select_related("owner", "batch").prefetch_related("stack"))
    batches = sorted({each.batch for each in characters if each.batch}, key=lambda batch: batch.id)
    return page(request, me, "sheets/hub.html", characters=characters, batches=batches)


@member_page
def print_party(request: HttpRequest, me: Player, batch_id: int | None = None) -> HttpResponse:
    characters, batch = party(me.campaign), None
    if batch_id is not None:
        batch = get_object_or_404(me.campaign.batches, pk=batch_id)
        characters = characters.filter(batch=batch)
    found = leaves(me.campaign, characters)
    return page(
        request, me, "sheets/party.html", batch=batch, leaves=found, web=web_on_paper(me.campaign, found)
    )


@member_page
def blank(request: HttpRequest, me: Player) -> HttpResponse:
    known = sorted(catalogue_of(me.campaign).skills, key=lambda skill: alphabetical(skill.name))
    return page(
        request,
        me,
        "sheets/blank.html",
        scores=[Score(*names) for names in FULL_NAMES.items()],
        skills=[{"name": skill.name, "entry": skill} for skill in known],
    )


@member_page
def book(request: HttpRequest, me: Player) -> HttpResponse:
    found = leaves(me.campaign, played(me.campaign))
    return page(
        request,
        me,
        "sheets/book.html",
        charter=association_pages(me.campaign),
        leaves=found,
        web=web_on_paper(me.campaign, found),
    )
