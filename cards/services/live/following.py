"""Matches follow the campaign: who has each character, and what everyone is called now."""

from collections.abc import Collection

import msgspec
from django.db.models import Q
from msgspec.structs import replace

from cards.games.game import CHARACTER, PERSON, Line, line
from cards.models import Event, Match
from cards.services.live.host import HOSTS, host_of
from cards.services.live.sitting import sitting
from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.services.changes import announce
from chargen.services.topics import Topic


def follow_hands(campaign_id: str, **signal: object) -> None:
    """Finished matches too, since one can be rewound, and may still hold a side's sealed secrets."""
    games = [game for game in HOSTS if host_of(game).sitters]
    for match in Match.objects.filter(campaign=campaign_id, game__in=games).defer("state"):
        sitters = host_of(match.game).sitters
        assert sitters is not None
        had, seats = match.cast.seats, sitters(match)
        if seats == had:
            continue
        with sitting(match.pk) as sat:
            sat.set(cast=replace(match.cast, seats=seats))
            for old, new in dict.fromkeys((had[key], seats[key]) for key in seats if had[key] != seats[key]):
                sat.note(line("{} takes over from {}.", new.name, old.name, kind="gm", roles="pp"))


def follow_player_name(player: Player, had: str, **signal: object) -> None:
    for match in player.campaign.matches.all():
        seats = match.cast.seats
        mine = {
            key: replace(each, name=player.name) for key, each in seats.items() if each.player == player.id
        }
        for old in {had, *(seats[key].name for key in mine)}:
            _rename_in_log(match, PERSON, old, player.name, host_of(match.game).characters(match).values())
        match.cast = replace(match.cast, seats={**seats, **mine})
        match.save(update_fields=["cast_json"])
    announce(player.campaign_id, Topic.NAMES)


def follow_character_name(character: Character, had: str, **signal: object) -> None:
    for match in character.campaign.matches.all():
        host = host_of(match.game)
        for key in (key for key, id in match.cast.characters.items() if id == character.id):
            before = host.characters(match)
            host.rename(match, key, had, str(character))
            _rename_in_log(match, CHARACTER, before[key], host.characters(match)[key], before.values())
            announce(match.campaign_id, Topic.NAMES, *host.topics)


def _rename_in_log(match: Match, role: str, old: str, new: str, characters: Collection[str]) -> None:
    if old == new:
        return
    people = {*match.campaign.players.values_list("name", flat=True), *([old] if role == PERSON else [])}
    # Lines with no roles are all given them now, while the names still tell who is who.
    wanted = Q(lines__contains=msgspec.json.encode(old).decode()) | ~Q(lines__contains='"roles":')
    events = list(match.events.filter(wanted, lines__contains='"names":').defer("move"))
    for event in events:
        lines = (each if each.roles else _with_roles(each, people, characters) for each in event.said)
        event.lines = msgspec.json.encode([each.renamed(role, old, new) for each in lines]).decode()
    Event.objects.bulk_update(events, ["lines"], batch_size=200)


def _with_roles(said: Line, people: Collection[str], characters: Collection[str]) -> Line:
    """Lines saved by 1.0.0 have no roles. Of two namesakes, the player is the one who acts."""
    roles = ""
    for name in said.names:
        acts = not roles and said.kind != "taken"
        if name in people and (acts or name not in characters):
            roles += PERSON
        else:
            roles += CHARACTER if name in characters else "-"
    return replace(said, roles=roles)
