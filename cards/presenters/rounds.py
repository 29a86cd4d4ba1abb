"""The panels that games share in which everybody chooses at once."""

from collections.abc import Hashable

from msgspec import Struct

from cards.presenters.frames import Panels, Sight, panel

Named = tuple[str, str]


class Call(Struct, frozen=True):
    """The line at the top. `{}` in its `text` stands for `name`."""

    text: str
    name: str = ""

    @property
    def parts(self) -> list[str]:
        return self.text.split("{}")


class Offering(Struct, frozen=True):
    """One button of a dock. It has a `wager`, or targets to `aim` at, or else a reason why not.

    `changes` are each a kind, an amount and what it is in words.
    """

    id: str
    label: str
    hint: str
    wager: str = ""
    aim: str = ""
    why_not: str = ""
    use: str = ""
    tone: str = ""
    changes: tuple[tuple[str, str, str], ...] = ()
    die: tuple[str, int] | None = None


class Choosing(Struct, frozen=True):
    """A dock. Once its holder has `chosen`, `undo` is the move that lets them choose again."""

    heading: str = ""
    offerings: tuple[Offering, ...] = ()
    look: str = ""
    chosen: tuple[tuple[str, str], ...] = ()
    link: Named | None = None
    paused: bool = False
    routes: str = ""


class Reins(Struct, frozen=True):
    """The GM's panel. `levers` are each a label, a move and whether it is on; `awaited` are named seats."""

    noun: str
    over: bool
    paused: bool
    hurry: str
    awaited: tuple[Named, ...]
    levers: tuple[tuple[str, str, bool], ...]
    advice: str
    routes: str


class Verdict(Struct, frozen=True):
    """Each of `prizes` is a ship's name, her fate or what she would fetch, and the GM's two moves."""

    ending: str
    words: str
    epitaph: str
    rounds: int
    links: tuple[Named, ...] = ()
    prizes: tuple[tuple[str, str, tuple[Named, ...]], ...] = ()


def drawn(folder: str, **values: Hashable) -> Panels:
    return {id: panel(f"{folder}/{id}.html", value) for id, value in values.items()}


def awaited_seats(sight: Sight, seats: list[Named]) -> tuple[Named, ...]:
    """Those that a person holds."""
    return tuple(
        (key, name) for key, name in seats if (sitter := sight.cast.seats.get(key)) and not sitter.bot
    )
