"""A breed of the company's own, riders for its ravens, and a ship on the stocks."""

from random import Random

from msgspec.structs import replace

from chargen.models.campaign import Player
from chargen.rules.birds.breeds import Breed
from chargen.services.birds import breeding, flights
from chargen.services.play.nights import party_in_play
from chargen.services.setting import setting_of
from chargen.services.ships import fleet, yard

BREED = Breed(
    "Corennan Gossip", 4, 3, 4, 2, 3, 3, ("clever",), "wedge", "kingfisher", "gold", "barred",
    "Bred from magpies by people who should have known better. It repeats what it hears, to anyone.",
    "homebrew",
)  # fmt: skip


def furnish(gm: Player, rng: Random) -> None:
    campaign, party = gm.campaign, party_in_play(gm.campaign)
    breeding.rework(campaign, breeding.begin_breed(campaign).key, lambda _: BREED)
    ravens, ship = flights.flocks_of(campaign)[0], fleet.owned_ships(campaign)[0]
    for place, (character, station) in enumerate(zip(party, ("deck", "guns", "helm"), strict=False)):
        flights.seat_rider(gm, ravens.asset.pk, place, character.id)
        fleet.berth(gm, ship.asset.pk, character.id, station)
    courier = setting_of(campaign).fleet.designs["courier"]
    yard.lay_down(campaign, replace(courier, name="Second Thoughts").with_section((3, 1, 1), "roost", 3))
