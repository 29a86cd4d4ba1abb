"""The association's flights: six birds each, with names, quirks, riders and wounds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random

from msgspec import Struct

from chargen.models.birds import Bird
from chargen.models.campaign import Campaign, Player
from chargen.models.ledger import Asset
from chargen.rules.birds.breeds import FLIGHT, Aviary, Breed, Quirk
from chargen.rules.refusal import Refusal
from chargen.rules.words import bare
from chargen.rules.wounds.boxes import BOXES_A_DAY
from chargen.services.association import prices
from chargen.services.association.assets import commission, held
from chargen.services.birds.breeding import breed_of, breeds_of
from chargen.services.calendar.clock import story_day
from chargen.services.changes import changing
from chargen.services.play.rights import check_plays
from chargen.services.setting import setting_of
from chargen.services.topics import Topic
from chargen.services.undoing import Scope

CATEGORY = "flights"


class Flyer(Struct, frozen=True):
    """A bird as it is today. Its `breed` has its quirk in it."""

    bird: Bird
    breed: Breed
    quirk: Quirk | None
    marked: int

    @property
    def is_fit(self) -> bool:
        return self.marked < self.breed.bolts_at


class Flock(Struct, frozen=True):
    """`place` is the asset's, among all that the association has had."""

    asset: Asset
    place: int
    key: str
    breed: Breed
    flyers: tuple[Flyer, ...]

    def on_perch(self, place: int) -> Flyer:
        if place >= len(self.flyers):
            raise Bird.DoesNotExist
        return self.flyers[place]


def _likeliest_breed(asset: Asset, aviary: Aviary) -> str:
    """Of a flight that came from the price list, or that a GM wrote in."""
    words = bare(asset.name)
    named = [key for key, each in aviary.breeds.items() if bare(each.name) in words]
    named += [key for key, each in aviary.breeds.items() if bare(each.name).split()[-1] in words]
    return asset.key if asset.key in aviary.breeds else next(iter(named or aviary.breeds))


def _hatched(asset: Asset, place: int, aviary: Aviary, breed: str = "") -> list[Bird]:
    """The same six every time, so that reading a page need write nothing."""
    rng, breed = Random(f"{place} {asset.name}"), breed or _likeliest_breed(asset, aviary)
    names, quirks = (
        sorted(each, key=lambda _: rng.random()) for each in (aviary.names, sorted(aviary.quirks))
    )
    return [
        Bird(flight=asset, place=at, name=names[at], breed=breed, quirk=quirks[at]) for at in range(FLIGHT)
    ]


def _flyer(bird: Bird, breeds: Mapping[str, Breed], aviary: Aviary, today: int) -> Flyer:
    breed, quirk = breeds.get(bird.breed) or next(iter(aviary.breeds.values())), aviary.quirks.get(bird.quirk)
    breed = quirk.on(breed) if quirk else breed
    marked = max(0, bird.marked - BOXES_A_DAY * max(0, today - bird.hurt_on))
    return Flyer(bird, breed, quirk, min(marked, breed.boxes))


def flocks_of(campaign: Campaign) -> list[Flock]:
    if not (assets := held(campaign, CATEGORY)):
        return []
    aviary, breeds, today = setting_of(campaign).aviary, breeds_of(campaign), story_day(campaign)
    stored, flocks = defaultdict[int, list[Bird]](list), []
    for bird in Bird.objects.filter(flight__in=assets.values()).select_related("rider"):
        stored[bird.flight_id].append(bird)
    for place, asset in assets.items():
        birds = stored[asset.pk] or _hatched(asset, place, aviary)
        key = birds[0].breed if birds[0].breed in breeds else next(iter(aviary.breeds))
        flocks.append(
            Flock(asset, place, key, breeds[key], tuple(_flyer(it, breeds, aviary, today) for it in birds))
        )
    return flocks


def flock_of(campaign: Campaign, flight_id: int) -> Flock:
    if found := [each for each in flocks_of(campaign) if each.asset.pk == flight_id]:
        return found[0]
    raise Asset.DoesNotExist


def flyer_of(campaign: Campaign, flight_id: int, place: int) -> Flyer:
    return flock_of(campaign, flight_id).on_perch(place)


@contextmanager
def _tending(campaign: Campaign, flight_id: int) -> Iterator[Flock]:
    """Whatever is changed of its birds is saved."""
    with changing(campaign, Topic.BIRDS):
        flock = flock_of(campaign, flight_id)
        yield flock
        for each in flock.flyers:
            each.bird.save()


def flight_on_offer(campaign: Campaign, key: str) -> Asset:
    """At the price list's price if the breed has a line there, and otherwise by its points."""
    breed, ware = breed_of(campaign, key), prices.on_sale(campaign).get(key)
    if ware and ware.category == CATEGORY:
        return Asset(**prices.figures(ware))
    return Asset(name=f"Flight of six: {breed.name}", category=CATEGORY, price=breed.price)


def buy_flight(me: Player, key: str, seen_price: int | None = None) -> Asset:
    campaign = me.campaign
    with changing(campaign, Topic.BIRDS):
        if seen_price not in (None, (asset := flight_on_offer(campaign, key)).price):
            raise Refusal(
                f"Somebody has just changed the breed, and a flight now costs {asset.price} crowns."
            )
        commission(me, asset)
        Bird.objects.bulk_create(
            _hatched(asset, campaign.assets.count() - 1, setting_of(campaign).aviary, key)
        )
        return asset


def rename_bird(campaign: Campaign, flight_id: int, place: int, name: str) -> None:
    with _tending(campaign, flight_id) as flock:
        flock.on_perch(place).bird.name = name


def seat_rider(me: Player, flight_id: int, place: int, character_id: int | None) -> None:
    """A player seats or unseats their own character, who then gives up any other bird of that flight."""
    with _tending(me.campaign, flight_id) as flock:
        bird = flock.on_perch(place).bird
        rider = me.campaign.characters.get(pk=character_id, npc=False) if character_id else None
        if bird.rider and bird.rider != rider and not bird.rider.may_be_edited_by(me):
            raise Refusal(f"{bird} carries {bird.rider}. Ask their player, or the GM.", "rider")
        if rider:
            check_plays(me, rider)
            for each in flock.flyers:
                each.bird.rider = None if each.bird.rider == rider else each.bird.rider
        bird.rider = rider


def mark_bird(campaign: Campaign, flight_id: int, place: int, *, more: int) -> None:
    """So many boxes more, or fewer, within those that it has."""
    with _tending(campaign, flight_id) as flock:
        flyer = flock.on_perch(place)
        flyer.bird.marked = max(0, min(flyer.breed.boxes, flyer.marked + more))
        flyer.bird.hurt_on = story_day(campaign)


def replace_bird(campaign: Campaign, flight_id: int, place: int, rng: Random) -> None:
    """A young one takes its perch."""
    with _tending(campaign, flight_id) as flock:
        aviary, birds = setting_of(campaign).aviary, [each.bird for each in flock.flyers]
        bird = flock.on_perch(place).bird
        bird.name = rng.choice([it for it in aviary.names if it not in [each.name for each in birds]])
        bird.quirk = rng.choice([it for it in aviary.quirks if it not in [each.quirk for each in birds]])
        bird.marked = 0


def set_breed(campaign: Campaign, flight_id: int, breed: str) -> None:
    with _tending(campaign, flight_id) as flock:
        breed_of(campaign, breed)
        for each in flock.flyers:
            each.bird.breed = breed


def flight_at_stake(me: Player, flight_id: int) -> Scope:
    return Scope([Bird.objects.filter(flight__campaign=me.campaign, flight=flight_id)], [Topic.BIRDS])
