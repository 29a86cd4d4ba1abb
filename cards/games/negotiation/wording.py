"""What the sides type."""

from collections.abc import Iterable

from msgspec.structs import replace

from cards.games.negotiation.moves import AnyMove, Push, Write
from cards.games.negotiation.state import Talks
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, spelled, spelling, tidy


def _as_seen(typed: str, earlier: Iterable[str]) -> str:
    return spelled(typed, earlier) or typed if fold(typed) else ""


def as_seen(talks: Talks, move: AnyMove) -> AnyMove:
    """A demand that only looks new gets the spelling that it repeats, for the rules to refuse."""
    if isinstance(move, Write) and len(typed := (*move.firm, *move.open)) == talks.setup.demands:
        texts = tuple(_as_seen(text, typed[:at]) for at, text in enumerate(typed))
        return replace(move, firm=texts[: len(move.firm)], open=texts[len(move.firm) :])
    if isinstance(move, Push):
        earlier = (
            text for each in talks.demands if each.key == move.demand for text in (*each.was, each.text)
        )
        return replace(move, softened=_as_seen(move.softened, earlier))
    return move


def worded(typed: str, label: str, most: int, field: str, *, required: bool = True) -> str:
    text = tidy(typed) if spelling(typed) else ""
    if required and not text:
        raise Refusal(f"{label} cannot be empty.", field)
    if len(text) > most:
        raise Refusal(f"{label} can have {most} characters at most, and has {len(text)}.", field)
    if "\0" in text:
        raise Refusal(f"{label} holds a character that cannot be stored.", field)
    return text
