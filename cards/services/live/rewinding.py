"""Going back to a line of the log. A rewind is itself a new event, so versions only rise."""

from typing import Any

import msgspec
from msgspec import Struct

from cards.games.game import Outcome, line
from cards.models import Event, Match
from cards.services.live.host import host_of
from cards.services.live.showing import logged, room_of, state_of
from cards.services.live.sitting import sitting
from chargen.models.campaign import Player, new_key
from chargen.rules.refusal import Refusal


class Preview(Struct, frozen=True):
    """Only what was public already."""

    kept: Event
    undone: list[Event]
    warnings: tuple[str, ...]


def history(match: Match, through: int | None = None) -> tuple[Any, list[Any]]:
    """The setup, and the moves that have not been undone."""
    game = host_of(match.game).game
    events = match.events.filter(undone=False, version__lte=through or match.version).exclude(move="")
    setup, *moves = events.values_list("move", flat=True)
    return msgspec.json.decode(setup, type=game.setup_type), [
        msgspec.json.decode(move, type=game.move_type) for move in moves
    ]


def replay(match: Match, through: int | None = None) -> list[Outcome[Any]]:
    game, room = host_of(match.game).game, room_of(match)
    setup, moves = history(match, through)
    outcomes = [game.begin(setup, room)]
    for move in moves:
        outcomes.append(game.apply(outcomes[-1].state, move, room))
    return outcomes


def _later_moves(match: Match, version: int) -> list[int]:
    if not match.events.filter(version=version, undone=False).exclude(lines="").exists():
        raise Refusal("That line is not in the log any more.")
    later = match.events.filter(version__gt=version, undone=False).exclude(move="")
    if not (versions := list(later.values_list("version", flat=True))):
        raise Refusal("Nothing has been played since that line.")
    return versions


def preview(match: Match, version: int) -> Preview:
    later, events = set(_later_moves(match, version)), logged(match)
    return Preview(
        kept=next(event for event in events if event.version == version),
        undone=[event for event in events if event.version in later],
        warnings=host_of(match.game).game.rewind_warnings(state_of(match), replay(match, version)[-1].state),
    )


def rewind(match: Match, gm: Player, version: int, previewed: int) -> None:
    """`previewed` is the match's version in the preview, so that nothing is undone unseen."""
    with sitting(match.pk) as sat:
        if sat.match.events.filter(version__gt=previewed).exclude(lines="").exclude(move="").exists():
            raise Refusal("More has been played since this preview. Look again, or pause the table first.")
        later = _later_moves(sat.match, version)
        outcomes, following = replay(sat.match, version), sat.game.after_rewind(sat.state, new_key())
        sat.match.events.filter(version__gte=later[0]).exclude(move="").update(undone=True)
        with sat.host.rewinding(sat.match):
            for outcome in outcomes:
                sat.host.record(sat.match, outcome)
        sat.set(epoch=sat.match.version + 1, cast=sat.host.remaining(sat.match.cast, outcomes[-1].state))
        sat.add(
            Outcome(outcomes[-1].state, (line("{}, as GM, rewinds to here.", gm.name, kind="gm", roles="p"),))
        )
        if following is not None:
            sat.move(following)
