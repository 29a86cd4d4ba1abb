"""What the live layer needs from a game. A game knows seats by their keys, and nothing of players."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.catalogue import Catalogue
from chargen.rules.dice.hands import Hand
from chargen.rules.refusal import Refusal

Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")

# What a match or a file was played by, if it does not say.
FIRST_RULES = 1
RulesVersion = Annotated[int, Meta(ge=FIRST_RULES)]


class LaterRules(Refusal):
    def __init__(self, version: int, newest: int) -> None:
        super().__init__(
            f"That game is played by version {version} of its rules, and this Volant knows only as far as "
            f"version {newest}. Upgrade Volant to open it."
        )


PERSON, CHARACTER = "p", "c"
# Among the seats that a game awaits, the GM, who needs none.
GM = "gm"


class Line(Struct, frozen=True, omit_defaults=True):
    """One public line of the log. Each `{}` stands for one of `names`, which are users' text.

    `roles` has a letter for each name, so that the line can follow a rename: "p-c" is a person, then
    something else, then a character.
    """

    text: str
    names: tuple[str, ...] = ()
    kind: str = ""
    card: str = ""
    beat: int = 0
    roles: str = ""

    def renamed(self, role: str, old: str, new: str) -> "Line":
        pairs = zip(self.names, self.roles, strict=True)
        return replace(self, names=tuple(new if each == (old, role) else each[0] for each in pairs))


def line(text: str, *names: object, kind: str = "", roles: str = "") -> Line:
    return Line(text, tuple(map(str, names)), kind, roles=roles)


class Outcome(Struct, Generic[State], frozen=True):
    """`marks` are what must be written outside the match, such as on characters."""

    state: State
    lines: tuple[Line, ...] = ()
    marks: tuple[object, ...] = ()

    def then(self, later: "Outcome[State]") -> "Outcome[State]":
        return Outcome(later.state, self.lines + later.lines, self.marks + later.marks)


class Room(Struct, frozen=True):
    """What surrounds a game: the rules in force, and what its people and characters are called now."""

    catalogue: Catalogue
    names: Mapping[str, str] = {}
    # None is the newest.
    rules_version: int | None = None
    renamed: Mapping[str, str] = {}
    # Set while a move of a game that `rolls` is applied, and while its bots choose.
    hand: Hand | None = None

    @property
    def dice(self) -> Hand:
        assert self.hand is not None, "Only a game that `rolls` has dice, and only during a move."
        return self.hand

    def name(self, seat: str) -> str:
        return self.names.get(seat, seat)

    def called(self, character: str) -> str:
        """A game knows a character by the name that it came with."""
        return self.renamed.get(character, character)

    def since(self, version: int) -> bool:
        """Whether this game has the change that came with that version of its rules."""
        return self.rules_version is None or self.rules_version >= version


class Actor(Struct, frozen=True):
    """Whoever sent a move. `seat` is empty for someone who has none, and `name` for anyone but a GM."""

    seat: str
    name: str
    is_gm: bool = False
    # Every seat that they hold, of which `seat` is the first.
    seats: tuple[str, ...] = ()

    def holds(self, seat: str) -> bool:
        return bool(seat) and seat in (self.seat, *self.seats)


class Views(Struct, frozen=True):
    """All that may be seen of a game, listed by the game itself. Presenters are given nothing else."""

    public: Any
    seats: Mapping[str, Any] = {}
    gm: Any = None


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
    # The newest, which a new match records. `apply` still plays by every earlier one.
    rules_version: int = FIRST_RULES
    views: Callable[[State, Room], Views] = lambda state, room: Views(None)
    # For a game whose moves hold secrets. Given its log: a setup that opens as the players saw it, and over.
    as_seen: Callable[[State, Sequence[Line]], Setup] | None = None
    # Whether it uses `room.dice`. If so its setup and its moves have a field `faces`: see `throws.py`.
    rolls: bool = False
    # What the game does next with no seat's say, such as the turn of a foe that fights by itself.
    own_move: Callable[[State, Room], Move | None] | None = None
    # Of the moves that led to this state, those that a file may hold: all but picks that are still sealed.
    unsealed: Callable[[State, Sequence[Move]], Sequence[Move]] = lambda state, moves: moves
    # Whether a move means the same in any round, so that only a rewind makes it stale.
    timeless: Callable[[Move], bool] = lambda move: False

    def check_knows(self, rules_version: int) -> None:
        if rules_version > self.rules_version:
            raise LaterRules(rules_version, self.rules_version)
