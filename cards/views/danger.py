"""The GM's estimate of danger, for any game that bots can play out."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from msgspec import Struct

from cards.games.danger import Playing
from cards.services.danger.estimates import danger_of
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.views.access import page


def estimate(
    request: HttpRequest, me: Player, play: Playing, setup: Callable[[], Struct], peril: str = ""
) -> HttpResponse:
    """Until the form is a game, it says what is wanting. `peril` is what a `Trial`'s fallen stand for."""
    try:
        return page(request, me, "danger/estimate.html", danger=danger_of(play, setup()), peril=peril)
    except Refusal as refusal:
        return page(request, me, "danger/no_estimate.html", sentence=str(refusal))
