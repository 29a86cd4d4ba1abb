"""The association on paper."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Campaign, Player
from chargen.services.association.charter import association_of
from chargen.services.association.ledger import books_of
from chargen.services.association.roster import roster_of
from chargen.services.nation.reading import best_shipyard
from chargen.views.access import member_page, page
from chargen.views.association.chart import chart_of
from chargen.views.association.holdings import holdings_of, shelved


def _pages(campaign: Campaign) -> dict[str, Any]:
    books = books_of(campaign)
    holdings = holdings_of(campaign, books, best_shipyard(campaign))
    entries = campaign.entries.select_related("by", "reverses").in_bulk()
    lines = [(entries[id], balance) for id, balance in books.running(whole=False)]
    return {
        "association": association_of(campaign),
        "books": books,
        "holdings": shelved(holdings),
        "chart": chart_of(holdings, books.balance),
        "roster": roster_of(campaign),
        # Until the desk is used, the ledger would only repeat the list of assets.
        "lines": lines if books.is_running else [],
    }


def association_pages(campaign: Campaign) -> dict[str, Any] | None:
    """What `association/pages.html` shows, as `charter`. None while there is nothing to print."""
    pages = _pages(campaign)
    return pages if pages["association"].is_begun or pages["books"].postings else None


@member_page
def sheet(request: HttpRequest, me: Player) -> HttpResponse:
    return page(request, me, "association/sheet.html", charter=_pages(me.campaign))
