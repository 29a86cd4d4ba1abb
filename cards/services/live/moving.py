"""A move from a browser."""

from typing import Annotated

import msgspec
from django.db import IntegrityError
from msgspec import Meta, Struct

from cards.games.game import Actor, Move
from cards.models import Event
from cards.services.live.showing import turn_of
from cards.services.live.sitting import Sitting, sitting
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal

MOST_EVENTS = 20_000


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
        try:
            move = msgspec.convert(envelope.move, sat.game.sent_type)
        except msgspec.ValidationError:
            raise Refusal("That move could not be understood. Reload the page and try again.") from None
        # Players' rights are in the locked match. A GM's are read afresh, in case they were just withdrawn.
        gm = Player.objects.filter(pk=player_id, is_gm=True).first() if is_gm else None
        sat.move(claimed(sat, player_id, gm, envelope.turn, move), move_id)
    return sat


def claimed(sat: Sitting, player_id: int, gm: Player | None, turn: str, move: Move) -> Move:
    """The move as this player's own, if it is theirs to make now. `gm` is the player, if they are one."""
    actor = Actor(sat.match.cast.seat_of(player_id), gm.name if gm else "", gm is not None)
    move = sat.game.claim(sat.state, actor, move)
    if turn != turn_of(sat.match, sat.state):
        raise Refusal("That was meant for a round that is over, so nothing was changed.")
    if sat.match.paused and not actor.is_gm:
        raise Refusal("The GM has paused the table.")
    if sat.match.version >= MOST_EVENTS and not actor.is_gm:
        raise Refusal(f"A game has at most {MOST_EVENTS:,} moves. Only the GM can end this one now.")
    return move
