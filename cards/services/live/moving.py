"""A move from a browser."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from django.db import IntegrityError
from msgspec import Meta, Struct

from cards.games.game import Actor, Move
from cards.models import Event, Match
from cards.services.live.showing import turn_of
from cards.services.live.sitting import Sitting, sitting
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal

MOST_EVENTS = 20_000
NOT_UNDERSTOOD = "That move could not be understood. Reload the page and try again."


class Envelope(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[\w-]{1,40}\Z")]
    turn: str
    move: dict[str, object]


def make_move(match_id: int, player_id: int, envelope: Envelope, *, is_gm: bool = False) -> Sitting | None:
    """A repeated id changes nothing, and gives None."""
    move_id = f"{player_id}:{envelope.id}"
    try:
        return _apply(match_id, player_id, move_id, envelope, is_gm=is_gm)
    except (Refusal, IntegrityError):
        # A repeat is either refused by the rules or stopped by the constraint, so only then is it looked for.
        if Event.objects.filter(match=match_id, move_id=move_id).exclude(move_id="").exists():
            return None
        raise


def _apply(match_id: int, player_id: int, move_id: str, envelope: Envelope, *, is_gm: bool) -> Sitting:
    with sitting(match_id) as sat:
        sat.catch_up()
        move = understood(sat, envelope.move)
        # Players' rights are in the locked match. A GM's are read afresh, in case they were just withdrawn.
        gm = Player.objects.filter(pk=player_id, is_gm=True).first() if is_gm else None
        move = claimed(sat, player_id, gm, envelope.turn, move)
        sat.move(sat.host.vouch(sat.match, sat.state, move), move_id)
    return sat


def understood(sat: Sitting, sent: Mapping[str, object]) -> Any:
    try:
        return msgspec.convert(sent, sat.game.sent_type)
    except msgspec.ValidationError:
        raise Refusal(NOT_UNDERSTOOD) from None


def ready(sat: Sitting, me: Player, turn: str, sent: Mapping[str, object]) -> Any:
    """A move that came as a form, as it would be played."""
    move = claimed(sat, me.id, me if me.is_gm else None, turn, understood(sat, sent))
    return sat.host.vouch(sat.match, sat.state, move)


def post_move(match: Match, me: Player, turn: str, sent: Mapping[str, object]) -> None:
    with sitting(match.pk) as sat:
        sat.catch_up()
        sat.move(ready(sat, me, turn, sent))


def claimed(sat: Sitting, player_id: int, gm: Player | None, turn: str, move: Move) -> Move:
    """The move as this player's own, if it is theirs to make now. `gm` is the player, if they are one."""
    seats = sat.match.cast.seats_of(player_id)
    actor = Actor(seats[0] if seats else "", gm.name if gm else "", gm is not None, seats)
    move = sat.game.claim(sat.state, actor, move)
    if turn != turn_of(sat.match, sat.state) and not (
        sat.game.timeless(move) and turn.startswith(f"{sat.match.epoch}.")
    ):
        raise Refusal("That was meant for a round that is over, so nothing was changed.")
    if sat.match.paused and not actor.is_gm:
        raise Refusal("The GM has paused the table.")
    if sat.match.version >= MOST_EVENTS and not actor.is_gm:
        raise Refusal(f"A game has at most {MOST_EVENTS:,} moves. Only the GM can end this one now.")
    return move
