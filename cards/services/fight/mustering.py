"""Who is in a fight: opening one, and whoever comes to it later."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, islice
from random import Random

from django.db.models import QuerySet
from msgspec import Struct
from msgspec.structs import replace

from cards.games.fight.moves import Arrive
from cards.games.fight.prizes import prizes_from
from cards.games.fight.state import MOST_FIGHTERS, Camp, Fight, FightSetup, Recruit
from cards.models import Cast, Match, Sitter
from cards.services.live.sitting import Sitting, open_match, sitting
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.rules.monsters.blocks import block_of_creature
from chargen.rules.monsters.plates.codes import plate_code
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold
from chargen.services.cast.revealing import reveal_name
from chargen.services.changes import announce, changing
from chargen.services.monsters.species import species_of
from chargen.services.play.blocks import block_of
from chargen.services.play.nights import mechanic_of
from chargen.services.play.rights import check_in_play, check_plays
from chargen.services.setting import current_setting, setting_of
from chargen.services.topics import Topic

GAME = "fight"
PLAIN_GROUND = FightSetup(())


class Troop(Struct, frozen=True):
    """So many of one of the campaign's creatures, by its key."""

    species: str
    count: int = 1
    hidden: bool = False


class Muster(Struct, frozen=True):
    """`party` and `rivals` are the ids of characters, and so are those that bots play from the start."""

    party: Sequence[int] = ()
    troops: Sequence[Troop] = ()
    rivals: Sequence[int] = ()
    auto: bool = True
    with_bots: Sequence[int] = ()


def fights_of(campaign: Campaign) -> QuerySet[Match]:
    return campaign.matches.filter(game=GAME)


def new_key(rng: Random) -> str:
    """By chance, since a gap in a series would betray a hidden foe."""
    return f"{rng.getrandbits(48):012x}"


def numbered(name: str, wanted: int, taken: set[str]) -> list[str]:
    """One alone keeps the plain name, which then counts as the first of its kind."""
    free = (f"{name} {n}" for n in count(1 + (fold(name) in taken)) if fold(f"{name} {n}") not in taken)
    alone = wanted == 1 and taken.isdisjoint((fold(name), fold(f"{name} 1")))
    names = [name] if alone else list(islice(free, wanted))
    taken.update(map(fold, names))
    return names


def _creatures(campaign: Campaign, muster: Muster, taken: set[str], rng: Random) -> Iterator[Recruit]:
    """The hidden are numbered last, for the same reason."""
    for troop in sorted(muster.troops, key=lambda each: each.hidden):
        species = species_of(campaign, troop.species)
        creature = species.creature
        for name in numbered(creature.name, troop.count, taken):
            yield Recruit(
                new_key(rng),
                "foes",
                block_of_creature(creature, name),
                source=species.key,
                hidden=troop.hidden,
                auto=muster.auto,
                known=species.known,
                picture=plate_code(creature),
                prizes=prizes_from(creature, setting_of(campaign).outfitter, rng),
            )


def characters_in_play(campaign: Campaign, ids: Sequence[int], field: str) -> list[Character]:
    found = campaign.characters.filter(pk__in=ids).select_related("owner", "membership")
    if len(characters := list(found.prefetch_related("stack").order_by("id"))) < len(set(ids)):
        raise Refusal("One of those characters is not here any more. Choose again.", field)
    for each in characters:
        check_in_play(each)
    return characters


def recruits_of(
    campaign: Campaign, muster: Muster, rng: Random, cast: Cast, present: Iterable[str] = ()
) -> tuple[list[Recruit], dict[str, Character]]:
    """With the sheets of those who have one. Somebody who comes back has the key that they had."""
    names = list(present)
    if len(muster.party) + len(muster.rivals) + sum(each.count for each in muster.troops) > MOST_FIGHTERS:
        raise Refusal(f"A fight holds {MOST_FIGHTERS} at most.")
    if set(muster.party) & set(muster.rivals):
        raise Refusal("Nobody can be on both sides.", "rivals")
    keys, recruits, sheets = {id: key for key, id in cast.characters.items()}, [], {}
    sides: tuple[tuple[Camp, str], ...] = (("party", "party"), ("foes", "rivals"))
    for side, field in sides:
        for each in characters_in_play(campaign, getattr(muster, field), field):
            sheets[key := keys.get(each.id) or new_key(rng)] = each
            recruits.append(Recruit(key, side, block_of(each), character=not each.npc, auto=muster.auto))
    taken = set(map(fold, [*names, *(each.block.name for each in recruits)]))
    return [*recruits, *_creatures(campaign, muster, taken, rng)], sheets


def sitter_for(character: Character, *, bot: bool = False) -> Sitter:
    """A bot minds whoever has no player, and whoever it made at the card table."""
    if (owner := character.owner) is None:
        return Sitter(None, str(character), bot=True)
    return Sitter(owner.id, owner.name, bot or owner.is_bot)


def cast_with(cast: Cast, sheets: Mapping[str, Character], with_bots: Sequence[int] = ()) -> Cast:
    for each in sheets.values():
        reveal_name(each)
    seats = {key: sitter_for(it, bot=it.id in with_bots) for key, it in sheets.items() if not it.npc}
    return replace(
        cast,
        seats={**cast.seats, **seats},
        characters={**cast.characters, **{key: each.id for key, each in sheets.items()}},
    )


def title_of(recruits: Sequence[Recruit]) -> str:
    foes = [each.block.name for each in recruits if each.side == "foes" and not each.hidden]
    first = foes[0].removesuffix(" 1") if foes else ""
    return "Something in wait" if not foes else first if len(foes) == 1 else f"{first} and company"


def planned(
    campaign: Campaign, muster: Muster, ground: FightSetup, rng: Random
) -> tuple[FightSetup, dict[str, Character]]:
    """The fight as it would begin, with nothing written. `ground` is its setup with nobody in it."""
    if not muster.party:
        raise Refusal("Choose who of the party is there.", "party")
    if not (muster.troops or muster.rivals):
        raise Refusal("Choose at least one foe.", "foes")
    recruits, sheets = recruits_of(campaign, muster, rng, Cast({}))
    mechanic, title = mechanic_of(campaign).ABOUT.key, ground.title or title_of(recruits)
    return replace(ground, recruits=tuple(recruits), mechanic=mechanic, title=title), sheets


def open_fight(
    campaign: Campaign, muster: Muster, ground: FightSetup = PLAIN_GROUND, rng: Random | None = None
) -> Match:
    with changing(campaign, Topic.FIGHTS):
        setup, sheets = planned(campaign, muster, ground, rng or Random())
        cast = cast_with(Cast({}), sheets, muster.with_bots)
        # A fight reads no catalogue. The built-in one is stored once for all of them.
        return open_match(campaign, GAME, current_setting().catalogue, cast, setup, rng=rng)


def _bring_in(sat: Sitting, me: Player, muster: Muster) -> None:
    fight: Fight = sat.state
    names = (each.block.name for each in fight.fighters)
    recruits, sheets = recruits_of(me.campaign, muster, Random(), sat.match.cast, names)
    sat.catch_up()
    sat.set(cast=cast_with(sat.match.cast, sheets))
    for recruit in recruits:
        sat.move(Arrive(recruit, gm=me.name * me.is_gm))
    if sheets:
        announce(me.campaign_id, Topic.FIGHTS)


def reinforce(gm: Player, match: Match, muster: Muster) -> None:
    if not (muster.party or muster.troops or muster.rivals):
        raise Refusal("Choose somebody to bring in.", "foes")
    with sitting(match.pk) as sat:
        _bring_in(sat, gm, muster)


def join(me: Player, match: Match, character_id: int) -> None:
    with sitting(match.pk) as sat:
        check_plays(me, me.campaign.characters.get(pk=character_id))
        if sat.match.paused and not me.is_gm:
            raise Refusal("The GM has paused the table.")
        _bring_in(sat, me, Muster([character_id]))


def absent(match: Match, fight: Fight, characters: Iterable[Character]) -> list[Character]:
    """Those of them who are not in it, or have gone from it."""
    here = {match.cast.characters.get(it.key) for it in fight.fighters if it.status not in ("left", "fled")}
    return [each for each in characters if each.id not in here]
