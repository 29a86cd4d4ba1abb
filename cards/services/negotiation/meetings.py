"""Opening a negotiation, finding it again, and deleting it."""

from random import Random

from django.db.models import QuerySet
from msgspec import Struct

from cards.games.negotiation.state import SIDES, Party, Setup, Side, Talks
from cards.models import Cast, Match, Sitter
from cards.services.live.finding import check_stands_alone
from cards.services.live.showing import state_of
from cards.services.live.sitting import open_match
from cards.services.negotiation import speakers
from cards.services.negotiation.host import GAME
from chargen.models.campaign import Campaign, Player
from chargen.rules.refusal import Refusal
from chargen.services import seats
from chargen.services.agreements import unfile_agreement
from chargen.services.cast.revealing import reveal_name
from chargen.services.changes import changing
from chargen.services.play.rights import check_finished, check_in_play
from chargen.services.setting import current_setting
from chargen.services.topics import Topic

MOST_NEGOTIATIONS = 200


class Envoy(Struct, frozen=True):
    """A character, or with none someone whom the GM plays. `name` is what the side is called, if not that."""

    character: int | None = None
    name: str = ""


def negotiations_of(campaign: Campaign) -> QuerySet[Match]:
    return campaign.matches.filter(game=GAME)


def start(campaign: Campaign, cast: Cast, setup: Setup, rules_version: int | None = None) -> Match:
    # A negotiation reads no catalogue. The built-in one is stored once for all of them.
    return open_match(campaign, GAME, current_setting().catalogue, cast, setup, rules_version=rules_version)


def check_room(campaign: Campaign) -> None:
    if negotiations_of(campaign).count() >= MOST_NEGOTIATIONS:
        raise Refusal(f"A campaign keeps {MOST_NEGOTIATIONS} negotiations. The GM can delete an old one.")


def _speaker(opener: Player, side: Side, envoy: Envoy) -> tuple[Player, Party]:
    people = seats.people(opener.campaign)
    gm = opener if opener.is_gm else people.filter(is_gm=True)[0]
    if envoy.character is None:
        return gm, Party(envoy.name, is_gms=True)
    character = opener.campaign.characters.filter(pk=envoy.character).first()
    if character is None or (character.npc and not opener.is_gm):
        raise Refusal("That character is not on offer. Choose another.", side)
    check_in_play(character)
    check_finished(character)
    if not envoy.name:
        reveal_name(character)
    player = next((each for each in people if each.id == character.owner_id), gm)
    return player, Party(envoy.name or str(character), is_gms=player.is_gm)


def open_negotiation(
    opener: Player, subject: str, first: Envoy, second: Envoy, *, demands: int, firm: int, rng: Random
) -> Match:
    campaign, envoys = opener.campaign, dict(zip(SIDES, (first, second), strict=True))
    with changing(campaign):
        check_room(campaign)
        (one, its), (two, theirs) = (_speaker(opener, side, envoy) for side, envoy in envoys.items())
        if first.character and first.character == second.character:
            raise Refusal("A character cannot be on both sides.", "second")
        if one == two and not one.is_gm:
            raise Refusal(f"{one.name} cannot speak for both sides.", "second")
        if not opener.is_gm and opener not in (one, two):
            raise Refusal("One of the sides must be your own character. The GM can set any two.", "first")
        cast = Cast(
            {"first": Sitter(one.id, one.name), "second": Sitter(two.id, two.name)},
            {side: envoy.character for side, envoy in envoys.items() if envoy.character},
        )
        return start(campaign, cast, Setup(subject, its, theirs, demands, firm, starts=rng.choice(SIDES)))


def speaks_for(player: Player, match: Match, side: Side) -> bool:
    return speakers.speaks_for(player, match, side)


def awaiting(player: Player) -> list[tuple[Match, Talks, Side]]:
    """The negotiations that are waiting for this player, newest first."""
    found = []
    for match in negotiations_of(player.campaign).filter(over=False, paused=False).reverse():
        talks = state_of(match)
        found += [(match, talks, side) for side in talks.awaited if speaks_for(player, match, side)][:1]
    return found


def delete_negotiation(campaign: Campaign, match_id: int) -> None:
    with changing(campaign, Topic.NEGOTIATIONS, Topic.ACCESS):
        match = negotiations_of(campaign).get(pk=match_id)
        if not match.over:
            raise Refusal("That negotiation is still going on. Call it off first.")
        check_stands_alone(match)
        unfile_agreement(campaign.pk, match.pk)
        match.delete()
