from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.rules.search import MOST_FOUND, MOST_LETTERS, Sought, excerpt
from chargen.services.search.seeking import seek
from chargen.views.access import member_page, page
from chargen.views.fields import Line, posted


@member_page
def search(request: HttpRequest, me: Player) -> HttpResponse:
    """A refusal stands on the page itself, under the box that still holds what was typed."""
    context: dict[str, object] = {"typed": request.GET.get("q", "").replace("\0", "")[: 10 * MOST_LETTERS]}
    try:
        if typed := posted(request, q=Line("A search", MOST_LETTERS, required=False))["q"]:
            found = seek(me, sought := Sought.typed(typed))
            shown = [(each, excerpt(each.text, sought)) for each in found[:MOST_FOUND]]
            context |= {"searched": True, "found": shown, "has_more": len(found) > MOST_FOUND}
    except Refusal as refusal:
        context["refusal"] = str(refusal)
    return page(request, me, "search/page.html", **context)
