"""What the live layer needs from a game. A game knows seats by their keys, and nothing of players."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from chargen.rules.catalogue import Catalogue

Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")


class Line(Struct, frozen=True, omit_defaults=True):
    """One public line of the log. Each `{}` stands for one of `names`, which are users' text."""

    text: str
    names: tuple[str, ...] = ()
    kind: str = ""
    card: str = ""
    beat: int = 0


def line(text: str, *names: object, kind: str = "") -> Line:
    return Line(text, tuple(map(str, names)), kind)


class Outcome(Struct, Generic[State], frozen=True):
    """`marks` are what must be written outside the match, such as on characters."""

    state: State
    lines: tuple[Line, ...] = ()
    marks: tuple[object, ...] = ()

    def then(self, later: "Outcome[State]") -> "Outcome[State]":
        return Outcome(later.state, self.lines + later.lines, self.marks + later.marks)


class Room(Struct, frozen=True):
    """What surrounds a game: the rules in force, and what the people in its seats are called now."""

    catalogue: Catalogue
    names: Mapping[str, str] = {}

    def name(self, seat: str) -> str:
        return self.names.get(seat, seat)


class Actor(Struct, frozen=True):
    """Whoever sent a move. `seat` is empty for someone who has none, and `name` for anyone but a GM."""

    seat: str
    name: str
    is_gm: bool = False


def chance(*parts: object) -> int:
    """A large number fixed by its parts. Unlike `random`'s shuffles, it is the same in every Python."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:16])


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Setup, State, Move]):
    setup_type: type[Setup]
    state_type: type[State]
    # Unions: every move that can be stored, and those that a browser may send.
    move_type: Any
    sent_type: Any

    begin: Callable[[Setup, Room], Outcome[State]]
    # Refuses a move that is not this actor's to make, and otherwise writes into it who made it.
    claim: Callable[[State, Actor, Move], Move]
    apply: Callable[[State, Move, Room], Outcome[State]]
    # A move sent in one round is refused in any other.
    round_of: Callable[[State], int]
    # Rises with whatever a player must have seen before they answer it.
    beat_of: Callable[[State], int]
    # The seats that the game is waiting for.
    awaited: Callable[[State, Room], tuple[str, ...]]
    is_over: Callable[[State], bool]
    # The next move of one of these seats.
    bot_move: Callable[[State, tuple[str, ...], Room], Move | None] = lambda state, seats, room: None
    # Given the state now and the one to go back to: what the GM should know, and a move that must follow.
    rewind_warnings: Callable[[State, State], tuple[str, ...]] = lambda now, then: ()
    after_rewind: Callable[[State, str], Move | None] = lambda now, seed: None
