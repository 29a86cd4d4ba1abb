"""The association's ships: their layouts, their damage, the dock, and who stands where."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from chargen.models.campaign import Campaign, Player
from chargen.models.ledger import Asset, Entry
from chargen.models.ships import Berth, Vessel
from chargen.rules.association.wares import crowns
from chargen.rules.refusal import Refusal
from chargen.rules.ships.design import Bill, Design, repair_bill
from chargen.rules.ships.hull import Hull
from chargen.rules.ships.stations import SHARED, STATIONS
from chargen.services.association import ledger
from chargen.services.association.assets import held
from chargen.services.calendar.clock import story_date, story_day
from chargen.services.changes import changing
from chargen.services.play.rights import check_plays
from chargen.services.setting import setting_of
from chargen.services.topics import Topic

CATEGORY = "ships"


class OwnedShip(Struct, frozen=True):
    """`place` is the asset's, among all that the association has had."""

    asset: Asset
    place: int
    design: Design
    scars: Mapping[str, int]
    days_in_dock: int

    @property
    def hull(self) -> Hull:
        return Hull(self.design.sections, self.scars)

    @property
    def bill(self) -> Bill:
        return repair_bill(self.design, self.scars)


def vessel_of(campaign: Campaign, asset: Asset) -> Vessel:
    """Unsaved, for a ship that has had nothing of her own yet."""
    if (vessel := Vessel.objects.filter(asset=asset).first()) is None:
        vessel = Vessel(asset_id=asset.pk)
        vessel.design = setting_of(campaign).fleet.fitting(asset.key, asset.ship, asset.price)
    return vessel


def owned_ships(campaign: Campaign) -> list[OwnedShip]:
    if not (assets := held(campaign, CATEGORY)):
        return []
    fleet, today, ships = setting_of(campaign).fleet, story_day(campaign), []
    vessels = {each.asset_id: each for each in Vessel.objects.filter(asset__in=assets.values())}
    for place, asset in assets.items():
        vessel = vessels.get(asset.pk)
        design = vessel.design if vessel else fleet.fitting(asset.key, asset.ship, asset.price)
        scars, days = (vessel.scars, max(0, vessel.ready_on - today)) if vessel else ({}, 0)
        ships.append(OwnedShip(asset, place, replace(design, name=asset.title or asset.name), scars, days))
    return ships


def owned_ship(campaign: Campaign, ship_id: int) -> OwnedShip:
    if found := [each for each in owned_ships(campaign) if each.asset.pk == ship_id]:
        return found[0]
    raise Asset.DoesNotExist


def set_scars(campaign: Campaign, asset: Asset, scars: Mapping[str, int]) -> None:
    """The one writer of a ship's damage. Her state among the assets follows, unless the GM set another."""
    with changing(campaign, Topic.SHIPS, Topic.ASSOCIATION):
        vessel = vessel_of(campaign, asset)
        lacks = {each.id: min(each.integrity, scars.get(each.id, 0)) for each in vessel.design.sections}
        vessel.scars = {id: count for id, count in lacks.items() if count > 0}
        vessel.save()
        usual = (Asset.State.READY, Asset.State.DAMAGED)
        Asset.objects.filter(pk=asset.pk, state__in=usual).update(state=usual[bool(vessel.scars)])


def mark_section(campaign: Campaign, ship_id: int, section: str, *, more: int) -> None:
    with changing(campaign):
        ship = owned_ship(campaign, ship_id)
        if section not in (each.id for each in ship.design.sections):
            raise Refusal(f"{ship.design.name} has no such section.")
        set_scars(campaign, ship.asset, {**ship.scars, section: ship.scars.get(section, 0) + more})


def repair(gm: Player, ship_id: int, seen_crowns: int | None = None) -> None:
    """Paid for at once. She is whole from then on, and cannot fight until her days in dock have passed."""
    campaign = gm.campaign
    with changing(campaign):
        ship = owned_ship(campaign, ship_id)
        if not (bill := ship.bill).days:
            raise Refusal(f"{ship.design.name} needs no repairs.")
        if seen_crowns not in (None, bill.crowns):
            raise Refusal(f"Her damage has just changed, and the repairs now cost {crowns(bill.crowns)}.")
        text = f"Repairs to {ship.design.name}"
        ledger.record_money(gm, Entry.Kind.EXPENSE, text, bill.crowns, story_date=story_date(campaign))
        set_scars(campaign, ship.asset, {})
        Vessel.objects.filter(asset=ship.asset).update(
            ready_on=story_day(campaign) + ship.days_in_dock + bill.days
        )


def berth(me: Player, ship_id: int, character_id: int, station: str) -> None:
    """With no `station` they have none on her."""
    with changing(me.campaign, Topic.SHIPS):
        ship, character = (
            owned_ship(me.campaign, ship_id),
            me.campaign.characters.get(pk=character_id, npc=False),
        )
        check_plays(me, character)
        others = ship.asset.berths.filter(station=station).exclude(character=character)
        if station not in SHARED and (holder := others.first()):
            if not holder.character.departure:
                raise Refusal(
                    f"{holder.character} has the {STATIONS[station].label.lower()} already.", "station"
                )
            holder.delete()
        if station:
            Berth.objects.update_or_create(
                ship=ship.asset, character=character, defaults={"station": station}
            )
        else:
            ship.asset.berths.filter(character=character).delete()
