"""The GM's preview of a newer edition."""

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.services.homebrew.edition import outlook
from chargen.views.access import gm_page, page


@gm_page
def preview(request: HttpRequest, me: Player) -> HttpResponse:
    try:
        return page(request, me, "homebrew/edition.html", outlook=outlook(me.campaign))
    except Refusal as refusal:
        return page(request, me, "homebrew/edition.html", obstacle=str(refusal))
