"""What a battle does to the association's ships and its ledger, and how a rewind takes that back."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from cards.games.battle.marks import BattleOver, Berthed, PrizeTaken
from cards.games.battle.state import Battle, Sortie
from cards.games.game import Outcome
from cards.models import Match, Outlay
from cards.services.battle.sorties import open_sortie
from cards.services.live import bookings
from cards.services.live.bookings import Place, booked, purser
from cards.services.live.outlays import Refund, outlay
from chargen.models.campaign import Campaign
from chargen.models.journal import Happening
from chargen.models.ledger import Entry
from chargen.models.ships import Vessel
from chargen.rules.ships.design import prize_money
from chargen.rules.ships.hull import SIDES
from chargen.services.association import ledger
from chargen.services.association.assets import at_place
from chargen.services.calendar.clock import story_date
from chargen.services.journal.happenings import note
from chargen.services.ships.fleet import set_scars, vessel_of
from chargen.services.ships.yard import ship_asset

SCARS = "scars"


class Scarred(Struct, frozen=True):
    """A difference, so that taking it back leaves alone whatever else has happened to her."""

    asset: Place
    more: Mapping[str, Annotated[int, Meta(ge=-SIDES, le=SIDES)]]


def _scar(campaign: Campaign, place: int, more: Mapping[str, int], sign: int = 1) -> None:
    if asset := at_place(campaign, place):
        had = vessel_of(campaign, asset).scars
        set_scars(campaign, asset, {id: had.get(id, 0) + sign * more.get(id, 0) for id in {*had, *more}})


def _berth(match: Match, mark: Berthed) -> Iterator[Outlay]:
    campaign, ship = match.campaign, mark.ship
    assert ship.asset is not None
    had, has = ship.came_with, ship.hull.scars()
    if more := {id: count for id in sorted({*had, *has}) if (count := has.get(id, 0) - had.get(id, 0))}:
        _scar(campaign, ship.asset, more)
        yield outlay(SCARS, None, Scarred(ship.asset, more))
    if mark.lost and (asset := at_place(campaign, ship.asset)) and ledger.books_of(campaign).holds(asset.pk):
        why = "foundered in battle" if ship.fate == "foundered" else "taken in battle"
        ledger.part_with(purser(campaign), asset, Entry.Kind.LOSS, why=why, story_date=story_date(campaign))
        yield booked(campaign)


def _take_prize(match: Match, mark: PrizeTaken) -> Outlay:
    campaign, design, scars = match.campaign, mark.ship.design, mark.ship.hull.scars()
    gm, today = purser(campaign), story_date(campaign)
    if not mark.keep:
        money = prize_money(design, scars)
        ledger.record_money(gm, Entry.Kind.INCOME, f"Prize money for {design.name}", money, story_date=today)
        return booked(campaign)
    asset = ship_asset(design, 0)
    asset.remark = "Taken as a prize."
    ledger.purchase(gm, asset, story_date=today)
    vessel = Vessel(asset=asset)
    vessel.design = design
    vessel.save()
    set_scars(campaign, asset, scars)
    return booked(campaign)


def charge(match: Match, outcome: Outcome[Battle]) -> Iterator[Outlay]:
    for mark in outcome.marks:
        if isinstance(mark, Sortie) and outcome.state.sortie:
            yield from open_sortie(match, outcome.state, mark)
        elif isinstance(mark, Berthed):
            yield from _berth(match, mark)
        elif isinstance(mark, PrizeTaken):
            yield _take_prize(match, mark)


def record(match: Match, outcome: Outcome[Battle]) -> None:
    for mark in outcome.marks:
        if isinstance(mark, BattleOver):
            note(match.campaign, Happening.Kind.BATTLE, mark.account, about=match)


REFUNDS = {
    SCARS: Refund(Scarred, lambda laid, it: _scar(laid.match.campaign, it.asset, it.more, -1), needs=""),
    **bookings.REFUNDS,
}
