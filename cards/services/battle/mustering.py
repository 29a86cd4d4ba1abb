"""Which ships meet, and who stands where."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from django.db.models import QuerySet
from msgspec import Struct
from msgspec.structs import replace

from cards.games.battle.state import MOST_SAILORS, Battle, BattleSetup, Entrant, Sailor
from cards.models import Cast, Match
from cards.services.fight.mustering import cast_with, characters_in_play, new_key
from cards.services.live.showing import state_of
from cards.services.live.sitting import open_match
from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.models.ships import Berth
from chargen.rules.refusal import Refusal
from chargen.rules.ships.design import Design, wants
from chargen.rules.ships.stations import CREWS, SHARED, STATIONS, Crew
from chargen.rules.stats import StatBlock
from chargen.rules.words import counted, listed
from chargen.services.association.assets import held
from chargen.services.changes import changing
from chargen.services.play.blocks import block_of
from chargen.services.play.nights import mechanic_of
from chargen.services.setting import current_setting, setting_of
from chargen.services.ships.fleet import owned_ships
from chargen.services.topics import Topic

GAME = "battle"
NO_SHIPS = BattleSetup(())


class Squadron(Struct, frozen=True):
    """A ship is the association's, by its id, or a key of `designs_of`. The sailors are on the first.

    `sailors` gives each character's station, or nothing for their usual one.
    """

    ours: Sequence[str]
    theirs: Sequence[str]
    sailors: Mapping[int, str] = {}
    crew: Crew = "standard"
    with_bots: Sequence[int] = ()


def battles_of(campaign: Campaign) -> QuerySet[Match]:
    return campaign.matches.filter(game=GAME)


def designs_of(campaign: Campaign) -> dict[str, Design]:
    """The stock designs, and every blueprint that could be built."""
    drawn = {f"blueprint-{each.pk}": each.design for each in campaign.blueprints.all()}
    return {**setting_of(campaign).fleet.designs, **{key: it for key, it in drawn.items() if not wants(it)}}


def _our_crew(campaign: Campaign) -> Crew:
    """The best that the association has hired. With none, it finds ordinary hands."""
    hired = {each.key for each in held(campaign, "people").values()}
    return next((grade for grade in reversed(CREWS) if f"ships-crew-{grade}" in hired), "standard")


def _entrants(campaign: Campaign, squadron: Squadron, rng: Random) -> Iterator[Entrant]:
    owned, designs = {str(each.asset.pk): each for each in owned_ships(campaign)}, designs_of(campaign)
    going: Iterator[Battle] = map(state_of, battles_of(campaign).filter(over=False))
    busy, crew = {ship.asset for battle in going for ship in battle.ships}, _our_crew(campaign)
    if not all(key in designs or key in owned for key in squadron.ours) or not designs.keys() >= {
        *squadron.theirs
    }:
        raise Refusal("One of those ships is not here any more. Choose again.")
    taken = {each.design.name for each in owned.values()}
    for at, key in enumerate(squadron.ours):
        if (ship := owned.get(key)) is None:
            name = setting_of(campaign).associations.ship_name(rng, taken)
            taken.add(name)
            yield Entrant(new_key(rng), "party", replace(designs[key], name=name), crew)
        elif key in squadron.ours[:at]:
            raise Refusal(f"There is only one {ship.design.name}.")
        elif ship.place in busy:
            raise Refusal(f"{ship.design.name} is in another battle.")
        elif ship.days_in_dock:
            raise Refusal(f"{ship.design.name} is in dock for {counted(ship.days_in_dock, 'more day')}.")
        else:
            yield Entrant(new_key(rng), "party", ship.design, crew, dict(ship.scars), ship.place)
    names = [each for each in setting_of(campaign).fleet.enemy_names if each not in taken]
    for key, name in zip(squadron.theirs, rng.sample(names, len(names)), strict=False):
        yield Entrant(new_key(rng), "foes", replace(designs[key], name=name), squadron.crew)


def _stations(
    chosen: Mapping[int, str], usual: Mapping[int, str], blocks: Mapping[int, StatBlock]
) -> dict[int, str]:
    """Those who have none of their own fill the rest in order, each by whoever is best at it."""
    posts = {id: station for id, station in chosen.items() if station}
    for id, station in usual.items():
        if id in chosen and id not in posts and (station in SHARED or station not in posts.values()):
            posts[id] = station
    empty = [each for each in STATIONS if each not in posts.values()]
    for station in (*empty, *SHARED * len(chosen)):
        if ranks := {id: blocks[id].knack(STATIONS[station].skill).rank for id in chosen if id not in posts}:
            posts[max(ranks, key=ranks.__getitem__)] = station
    return posts


def planned(
    campaign: Campaign, squadron: Squadron, sky: BattleSetup, rng: Random
) -> tuple[BattleSetup, dict[str, Character]]:
    """The battle as it would begin, with nothing written. `sky` is its setup with no ships in it."""
    if not (squadron.ours and squadron.theirs):
        raise Refusal("Choose at least one enemy ship." if squadron.ours else "Choose a ship for the party.")
    if len(squadron.sailors) > MOST_SAILORS:
        raise Refusal(f"A ship has stations for {MOST_SAILORS} characters at most.")
    ships, characters = (
        tuple(_entrants(campaign, squadron, rng)),
        characters_in_play(campaign, list(squadron.sailors), ""),
    )
    if any(each.npc for each in characters):
        raise Refusal("Only the players’ characters take stations. The rest of the crew has no sheets.")
    berths = Berth.objects.filter(ship=int(squadron.ours[0]) if ships[0].asset is not None else 0)
    blocks, sheets = (
        {each.id: block_of(each) for each in characters},
        {new_key(rng): each for each in characters},
    )
    posts = _stations(squadron.sailors, dict(berths.values_list("character", "station")), blocks)
    sailors = tuple(
        Sailor(key, ships[0].key, posts[each.id], blocks[each.id]) for key, each in sheets.items()
    )
    title = (
        sky.title
        or f"{ships[0].design.name} and {listed(it.design.name for it in ships if it.side == 'foes')}"
    )
    return replace(
        sky, ships=ships, sailors=sailors, mechanic=mechanic_of(campaign).ABOUT.key, title=title[:200]
    ), sheets


def open_battle(
    campaign: Campaign, squadron: Squadron, sky: BattleSetup = NO_SHIPS, rng: Random | None = None
) -> Match:
    with changing(campaign, Topic.FIGHTS):
        setup, sheets = planned(campaign, squadron, sky, rng or Random())
        cast = cast_with(Cast({}), sheets, squadron.with_bots)
        return open_match(campaign, GAME, current_setting().catalogue, cast, setup, rng=rng)
