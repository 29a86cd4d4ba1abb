"""Breeds and birds, blueprints and ships. None of it is secret."""

from typing import Annotated

from django.db.models import Count
from msgspec import Meta

from chargen.models.birds import Bird, Strain
from chargen.models.campaign import Campaign
from chargen.models.ships import Berth, Blueprint, Vessel
from chargen.rules.birds.breeds import FLIGHT, Breed, within_budget
from chargen.rules.refusal import Refusal
from chargen.rules.ships.design import Design, check_design, check_layout
from chargen.rules.ships.hull import SIDES
from chargen.services.association.ledger import MOST_ENTRIES
from chargen.services.birds.breeding import MOST_BREEDS
from chargen.services.ships.yard import MOST_BLUEPRINTS
from volant.transfer.rows import Row, Rows


class StrainRow(Row):
    key: Annotated[str, Meta(min_length=1)]
    design: Breed


class Strains(Rows[Strain]):
    key, model, row, most, added = "breeds", Strain, StrainRow, MOST_BREEDS, True

    def check_row(self, instance: Strain) -> None:
        within_budget(instance.breed)


class BirdRow(Row):
    flight: int
    place: Annotated[int, Meta(ge=0, lt=FLIGHT)]
    name: str
    breed: str
    quirk: str = ""
    rider: int | None = None
    marked: Annotated[int, Meta(ge=0, le=99)] = 0
    hurt_on: int = 0


class Birds(Rows[Bird]):
    key, model, row, most, added = "birds", Bird, BirdRow, FLIGHT * MOST_ENTRIES, True
    via = "flight__campaign"

    def check(self, campaign: Campaign) -> None:
        if short := campaign.assets.annotate(count=Count("birds")).exclude(count__in=(0, FLIGHT)).first():
            raise Refusal(f"The file has a fault in birds: {short} must have {FLIGHT} birds, or none.")


class BlueprintRow(Row):
    layout: Design
    builder: str = ""


class Blueprints(Rows[Blueprint]):
    key, model, row, most, added = "blueprints", Blueprint, BlueprintRow, MOST_BLUEPRINTS, True

    def check_row(self, instance: Blueprint) -> None:
        check_layout(instance.design)


class VesselRow(Row):
    asset: int
    layout: Design
    scars: dict[str, Annotated[int, Meta(ge=1, le=SIDES)]] = {}
    ready_on: int = 0


class Vessels(Rows[Vessel]):
    key, model, row, most, added = "ships", Vessel, VesselRow, MOST_ENTRIES, True
    via = "asset__campaign"

    def check_row(self, instance: Vessel) -> None:
        check_design(design := instance.design)
        if strays := instance.scars.keys() - {each.id for each in design.sections}:
            raise Refusal(f"She has no section “{min(strays)[:40]}” to be damaged.")


class BerthRow(Row):
    ship: int
    character: int
    station: str


class Berths(Rows[Berth]):
    key, model, row, most, added = "berths", Berth, BerthRow, MOST_ENTRIES, True
    via = "ship__campaign"


PARTS = [Strains(), Birds(), Blueprints(), Vessels(), Berths()]
STAYS: dict[str, str] = {}
