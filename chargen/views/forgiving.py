"""An act that destroys work can be undone, or asks first and says what will go."""

import hashlib
from collections.abc import Callable
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from chargen.models.campaign import Player
from chargen.rules.refusal import Question
from chargen.services import undoing
from chargen.services.changes import changing
from chargen.views.access import member_action
from chargen.views.fields import Line, posted
from chargen.views.intents import intent_of

HEADER = "Volant-Undo"


def ask_first(request: HttpRequest, question: str) -> None:
    """Returns once they have agreed to these very words. A program that sends no intent is not asked."""
    token = hashlib.sha256(ascii(question).encode()).hexdigest()[:16]
    if intent_of(request) and request.POST.get("agreed") != token:
        raise Question(question, token)


def undoable(
    request: HttpRequest,
    me: Player,
    act: Callable[[], object],
    telling: Callable[[], str],
    find: undoing.Finder,
    *arguments: int | str,
    always: bool = False,
) -> HttpResponse | None:
    """`telling` is called just before the act, so that it can name what is about to go."""
    if not intent_of(request):
        act()
        return None
    with changing(me.campaign):
        sentence = telling()
        if (record := undoing.undoably(me, act, find, *arguments, always=always)) is None:
            return None
    offer = {"sentence": sentence, "path": reverse("undo", args=[me.campaign_id]), "key": record.key}
    return HttpResponse(status=204, headers={HEADER: urlencode(offer)})


@member_action
def undo(request: HttpRequest, me: Player) -> None:
    undoing.undo(me, **posted(request, key=Line("What to undo", 32)))
