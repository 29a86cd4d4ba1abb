"""Who speaks for each side, and under what name, as people and characters change."""

import msgspec
from msgspec.structs import replace

from cards.games.negotiation.state import NAME_LENGTH, SIDES, Side, Talks, other
from cards.models import Match, Sitter
from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.words import fold
from chargen.services import seats
from chargen.services.agreements import rename_signatory
from chargen.services.association.roster import DEPARTED


def speakers(match: Match) -> dict[str, Sitter]:
    """A side goes with its character. It falls to a GM if no player has that, or its player has the other."""
    cast, people = match.cast, {each.id: each for each in seats.people(match.campaign)}
    gms = [each.id for each in people.values() if each.is_gm]
    in_play = Character.objects.filter(pk__in=cast.characters.values(), owner__in=people).exclude(DEPARTED)
    owners = dict(in_play.values_list("pk", "owner"))
    had = {side: cast.seats[side].player for side in SIDES}
    wanted = {side: owners.get(cast.characters.get(side, 0)) for side in SIDES}
    if wanted["first"] == wanted["second"] not in gms:
        wanted["second" if had["first"] == wanted["first"] else "first"] = None
    found: dict[str, Sitter] = {}
    for side in SIDES:
        sitter = cast.seats[side]
        if wanted[side] is None and (sitter.player is None or sitter.player in gms or not gms):
            found[side] = sitter
            continue
        # Where there are two GMs, the one who is not across the table.
        player = people[wanted[side] or min(gms, key=lambda id: id == had[other(side)])]
        found[side] = sitter if player.id == sitter.player else Sitter(player.id, player.name)
    return found


def speaks_for(player: Player, match: Match, side: Side) -> bool:
    """A side whose player has left the campaign falls to the GM."""
    sitter = match.cast.seats[side]
    return player.is_gm if sitter.bot or sitter.player is None else sitter.player == player.id


def _talks(match: Match) -> Talks:
    return msgspec.json.decode(match.state, type=Talks)


def side_names(match: Match) -> dict[str, str]:
    talks = _talks(match)
    return {side: talks.name(side) for side in SIDES}


def _beside(opponent: str, name: str) -> str:
    return f"{name[: NAME_LENGTH - 2]} 2" if fold(name) == fold(opponent) else name


def rename_side(match: Match, key: str, had: str, name: str) -> None:
    """A side that was given a name of its own keeps it.

    No rule depends on a name, so the setup takes the new one too, and a rewind or a file has it.
    """
    talks, side = _talks(match), next(each for each in SIDES if each == key)
    opponent = talks.name(other(side))
    if talks.name(side) not in (had, _beside(had, had)):
        return
    party = replace(talks.party(side), name=_beside(opponent, name))
    setup = replace(talks.setup, **{key: party})
    match.state = msgspec.json.encode(replace(talks, setup=setup)).decode()
    match.save(update_fields=["state"])
    match.events.filter(version=1).update(move=msgspec.json.encode(setup).decode())
    rename_signatory(match.campaign_id, match.pk, talks.name(side), party.name)
