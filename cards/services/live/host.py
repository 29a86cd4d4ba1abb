from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic

from django.utils.module_loading import import_string

from cards.games.game import Game, Move, Outcome, Room, Setup, State
from cards.models import Cast, Match, Sitter
from cards.presenters.frames import Drawing, Scene, Story

HOSTS = {
    "meddling": "cards.services.table.host.HOST",
    "negotiation": "cards.services.negotiation.host.HOST",
}


@dataclass(frozen=True, kw_only=True)
class Host(Generic[Setup, State, Move]):
    """A pure game, with how it is drawn and what it writes on the campaign."""

    game: Game[Setup, State, Move]
    draw: Callable[[Scene[State]], Drawing]
    # The address of the page where it is played.
    address: Callable[[Match], str]
    # Writes an outcome's marks, in the move's own transaction.
    record: Callable[[Match, Outcome[State]], None]
    # Wraps a rewind, in which the outcomes that remain are recorded again: clears what was written first.
    rewinding: Callable[[Match], AbstractContextManager[None]]
    # Announced with every change, for pages that are not the match's own.
    topics: tuple[str, ...] = ()
    # The stories that go with these beats, as they read now.
    stories: Callable[[Match, Collection[int]], Mapping[int, Story]] = lambda match, beats: {}
    # Adds the words that a person would have typed to a bot's move.
    voice: Callable[[Move, Room], Move] = lambda move, room: move
    # What the log calls each character of the cast, by its key.
    characters: Callable[[Match], Mapping[str, str]] = lambda match: {}
    # Given a character's key, the name that it had and its new one: saves what the match now calls it.
    rename: Callable[[Match, str, str, str], None] = lambda match, key, had, name: None
    # Who should have each seat now, in a game whose seats go with their characters.
    sitters: Callable[[Match], Mapping[str, Sitter]] | None = None
    # The cast without anyone who is not in this state, which a rewind has gone back to.
    remaining: Callable[[Cast, State], Cast] = lambda cast, state: cast
    # The same as `voice`, and before it, for words that depend on the match.
    speak: Callable[[Match, State, Move], Move] = lambda match, state, move: move
    # Given the state before a move: adds to its marks what the rules do not know. A replay leaves this out.
    narrate: Callable[[Match, State, Move, Outcome[State]], Outcome[State]] = (
        lambda match, state, move, outcome: outcome
    )


@cache
def host_of(game: str) -> Host[Any, Any, Any]:
    host: Host[Any, Any, Any] = import_string(HOSTS[game])
    return host
