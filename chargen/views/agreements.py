from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.services.association.charter import association_of
from chargen.views.access import member_page, page


@member_page
def agreement(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    filed = me.campaign.agreements.get(negotiation=match_id)
    return page(request, me, "agreements/agreement.html", agreement=filed)


@member_page
def agreements(request: HttpRequest, me: Player) -> HttpResponse:
    association, filed = association_of(me.campaign), me.campaign.agreements.reverse()
    return page(request, me, "association/agreements.html", association=association, agreements=filed)
