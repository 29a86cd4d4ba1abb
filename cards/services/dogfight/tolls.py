"""What a dogfight takes from the association's birds. Its riders pay as they do in a fight."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from django.core.exceptions import ObjectDoesNotExist
from msgspec import Meta, Struct

from cards.games.dogfight.air import Plucked
from cards.games.dogfight.state import Dogfight, Perch
from cards.games.game import Outcome
from cards.models import Match, Outlay
from cards.services.fight import tolls
from cards.services.live.outlays import Refund, outlay
from chargen.models.campaign import Campaign
from chargen.services.association.assets import at_place
from chargen.services.birds.flights import mark_bird

FEATHERS = "feathers"


class FeathersLost(Struct, frozen=True):
    perch: Perch
    more: Annotated[int, Meta(ge=-99, le=99)]


def _mark(campaign: Campaign, perch: Perch, more: int) -> None:
    """A flight that has been sold meanwhile is left alone."""
    if flight := at_place(campaign, perch[0]):
        with suppress(ObjectDoesNotExist):
            mark_bird(campaign, flight.pk, perch[1], more=more)


def charge(match: Match, outcome: Outcome[Dogfight]) -> Iterator[Outlay]:
    yield from tolls.charge(match, outcome)
    for mark in outcome.marks:
        if isinstance(mark, Plucked):
            _mark(match.campaign, mark.perch, mark.more)
            yield outlay(FEATHERS, None, FeathersLost(mark.perch, mark.more))


REFUNDS = {
    **tolls.REFUNDS,
    FEATHERS: Refund(
        FeathersLost, lambda laid, lost: _mark(laid.match.campaign, lost.perch, -lost.more), needs=""
    ),
}
