"""What a match writes in the association's ledger, and reversing it in a rewind."""

from typing import Annotated

from msgspec import Meta, Struct

from cards.models import Outlay
from cards.services.live.outlays import Refund, outlay
from chargen.models.campaign import Campaign, Player
from chargen.services.association import ledger

ENTRY = "entry"
Place = Annotated[int, Meta(ge=0, le=10**6)]


class Booked(Struct, frozen=True):
    """An entry, by its place in the ledger."""

    entry: Place


def purser(campaign: Campaign) -> Player:
    return campaign.players.filter(is_gm=True).earliest("id")


def booked(campaign: Campaign) -> Outlay:
    """For the entry that has just been written."""
    return outlay(ENTRY, None, Booked(campaign.entries.count() - 1))


def _unbook(laid: Outlay, it: Booked) -> None:
    campaign = laid.match.campaign
    entry = campaign.entries.all()[it.entry : it.entry + 1].first()
    if entry and not hasattr(entry, "reversal"):
        ledger.reverse(purser(campaign), entry, f"The {laid.match.game} was rewound")


REFUNDS = {
    ENTRY: Refund(Booked, _unbook, "What it has written in the ledger since then is reversed.", needs="")
}
