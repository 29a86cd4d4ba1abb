"""Games in which everybody chooses at once, and one move then shows all the choices together."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from chargen.rules.refusal import Refusal

Choice = TypeVar("Choice")


def shown_only(
    moves: Sequence[Any], chooser: Callable[[Any], str], is_showing: Callable[[Any], bool]
) -> list[Any]:
    """Without any choice that is still sealed, or that was changed before it was shown.

    `chooser` names whose choice a move is, and is empty for any other move.
    """
    kept: list[Any] = []
    # None until a showing has been passed, going backwards.
    later: set[str] | None = None
    for move in reversed(moves):
        if is_showing(move):
            later = set()
        elif who := chooser(move):
            if later is None or who in later:
                continue
            later.add(who)
        kept.append(move)
    return kept[::-1]


def still_standing(choices: Mapping[str, Choice], check: Callable[[Choice], None]) -> dict[str, Choice]:
    """After a change under them. Whoever loses theirs chooses again, so no showing is refused."""
    kept = {}
    for key, choice in choices.items():
        with suppress(Refusal):
            check(choice)
            kept[key] = choice
    return kept
