"""For games in which everybody chooses at once."""

from collections.abc import Callable
from typing import Any

from cards.games.game import GM
from cards.models import Match
from cards.services.live.host import host_of
from cards.services.live.showing import room_of, state_of
from cards.services.live.venue import Summons
from chargen.models.campaign import Player


def summons_of(noun: str, title: Callable[[Any], str]) -> Callable[[Match, Player], Summons]:
    def summons(match: Match, player: Player) -> Summons:
        game, state = host_of(match.game).game, state_of(match)
        theirs = {*match.cast.seats_of(player.id), *[GM] * player.is_gm}
        if theirs.isdisjoint(game.awaited(state, room_of(match))):
            return Summons(title(state), f"a {noun}", "is going on", f"To the {noun}", occasion="begun")
        return Summons(
            title(state), "you", "must choose", f"To the {noun}", occasion=str(game.round_of(state))
        )

    return summons
