"""The shipyard: blueprints that the group lays out together, and building one."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from chargen.models.campaign import Campaign, Player
from chargen.models.ledger import Asset
from chargen.models.ships import Blueprint, Vessel
from chargen.rules.association.wares import beyond_yards
from chargen.rules.refusal import Refusal
from chargen.rules.ships.design import Design, check_design
from chargen.rules.words import fold
from chargen.services.association.assets import commission
from chargen.services.changes import changing
from chargen.services.nation.reading import shipyards
from chargen.services.ships.fleet import CATEGORY
from chargen.services.topics import Topic
from chargen.services.undoing import Scope

MOST_BLUEPRINTS = 200
UNNAMED = "A new ship"


class Builder(Struct, frozen=True):
    """`markup` is in 100."""

    city: str
    largest: str | None
    markup: int = 0

    def __str__(self) -> str:
        return self.city or "A foreign yard"

    def price_of(self, design: Design) -> int:
        return design.price * (100 + self.markup) // 100

    def check(self, design: Design) -> None:
        if beyond_yards(design.size, self.largest):
            raise Refusal(f"{self} builds nothing bigger than a {self.largest} ship.")


FOREIGN = Builder("", "large", 25)


def builders_of(campaign: Campaign) -> list[Builder]:
    return [*(Builder(each.city, each.ship) for each in shipyards(campaign)), FOREIGN]


def builder_among(builders: list[Builder], city: str) -> Builder:
    """A city that has been renamed or removed builds no more."""
    return next((each for each in builders if fold(each.city) == fold(city)), FOREIGN)


def lay_down(campaign: Campaign, design: Design) -> Blueprint:
    """At the first yard that can build it."""
    with changing(campaign, Topic.SHIPS):
        if campaign.blueprints.count() >= MOST_BLUEPRINTS:
            raise Refusal(f"A shipyard keeps {MOST_BLUEPRINTS} blueprints. Remove one first.")
        able = (each for each in builders_of(campaign) if not beyond_yards(design.size, each.largest))
        blueprint = Blueprint(campaign=campaign, builder=next(able, FOREIGN).city)
        blueprint.design = replace(design, name=design.name or UNNAMED)
        blueprint.save()
        return blueprint


def redraw(campaign: Campaign, blueprint_id: int, change: Callable[[Design], Design]) -> None:
    """On the layout as it stands, so that two people's sections both stay."""
    with changing(campaign, Topic.SHIPS):
        blueprint = campaign.blueprints.get(pk=blueprint_id)
        had, design = blueprint.design, change(blueprint.design)
        if beyond_yards(design.size, had.size):
            builder_among(builders_of(campaign), blueprint.builder).check(design)
        blueprint.design = design
        blueprint.save()


def choose_builder(campaign: Campaign, blueprint_id: int, city: str) -> None:
    with changing(campaign, Topic.SHIPS):
        blueprint, builder = (
            campaign.blueprints.get(pk=blueprint_id),
            builder_among(builders_of(campaign), city),
        )
        if fold(builder.city) != fold(city):
            raise Refusal("The nation has no such city.", "builder")
        builder.check(blueprint.design)
        blueprint.builder = builder.city
        blueprint.save()


def remove_blueprint(campaign: Campaign, blueprint_id: int) -> None:
    with changing(campaign, Topic.SHIPS):
        campaign.blueprints.get(pk=blueprint_id).delete()


def blueprint_at_stake(me: Player, blueprint_id: int) -> Scope:
    return Scope([me.campaign.blueprints.filter(pk=blueprint_id)], [Topic.SHIPS])


def ship_asset(design: Design, price: int) -> Asset:
    return Asset(
        name=f"{design.size.capitalize()} ship",
        title=design.name,
        category=CATEGORY,
        ship=design.size,
        price=price,
    )


def build(me: Player, blueprint_id: int, seen_price: int | None = None) -> Asset:
    with changing(me.campaign, Topic.SHIPS):
        blueprint = me.campaign.blueprints.get(pk=blueprint_id)
        builder = builder_among(builders_of(me.campaign), blueprint.builder)
        check_design(design := blueprint.design)
        builder.check(design)
        if seen_price not in (None, price := builder.price_of(design)):
            raise Refusal(f"Somebody has just changed her, and she now costs {price} crowns.")
        commission(me, asset := ship_asset(design, price))
        Vessel.objects.create(asset=asset, layout=blueprint.layout)
        return asset
