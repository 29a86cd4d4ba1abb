"""Going back to a line of the log. A rewind is itself a new event, so versions only rise."""

from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec
from django.db import transaction
from msgspec import Struct
from msgspec.structs import replace

from cards.games.game import Outcome, line
from cards.games.throws import play
from cards.models import Event, Match, Outlay
from cards.services.live import outlays
from cards.services.live.host import host_of
from cards.services.live.showing import logged, room_of, state_of
from cards.services.live.sitting import Sitting, sitting
from chargen.models.campaign import Player, new_key
from chargen.rules.dice.hands import Chance
from chargen.rules.refusal import Refusal
from chargen.services.changes import announce
from chargen.services.topics import Topic

UNDOES_PARENT = "This was part of another game, which loses all that was played in it since this one ended."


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


def move_versions(match: Match) -> list[int]:
    """Of the setup and each move in its `history`."""
    return list(match.events.filter(undone=False).exclude(move="").values_list("version", flat=True))


def filed(match: Match) -> tuple[Any, dict[int, Any]]:
    """The history that a file may hold, with each move under its version."""
    setup, moves = history(match)
    kept = set(map(id, host_of(match.game).game.unsealed(state_of(match), moves)))
    pairs = zip(move_versions(match)[1:], moves, strict=False)
    return setup, {version: move for version, move in pairs if id(move) in kept}


def replay(match: Match, through: int | None = None) -> list[Outcome[Any]]:
    game, room = host_of(match.game).game, room_of(match)
    setup, moves = history(match, through)
    outcomes = [play(game, None, setup, room)[1]]
    for move in moves:
        outcomes.append(play(game, outcomes[-1].state, move, room)[1])
    return outcomes


def _later_moves(match: Match, version: int) -> list[int]:
    if not match.events.filter(version=version, undone=False).exclude(lines="").exists():
        raise Refusal("That line is not in the log any more.")
    later = match.events.filter(version__gt=version, undone=False).exclude(move="")
    if not (versions := list(later.values_list("version", flat=True))):
        raise Refusal("Nothing has been played since that line.")
    return versions


def line_before(match: Match, tag: str) -> int:
    """The version of the last line before the latest move of that kind."""
    events = match.events.filter(undone=False).reverse()
    if (
        latest := events.filter(move__contains=f'"do":"{tag}"').values_list("version", flat=True).first()
    ) is None:
        raise Refusal("No round has been played yet.")
    return events.filter(version__lt=latest).exclude(lines="").values_list("version", flat=True)[0]


def refunds_of(game: str) -> Mapping[str, outlays.Refund]:
    return {**outlays.SHARED, **host_of(game).refunds}


def _take_back(match: Match, after: int) -> None:
    refunds, later = refunds_of(match.game), match.outlays.filter(version__gt=after)
    for each in later.select_related("character").reverse():
        refunds[each.kind].give(each)
        if each.kind == outlays.OPENED and each.child:
            _take_back(each.child, 0)
            with host_of(each.child.game).rewinding(each.child):
                announce(match.campaign_id, Topic.ACCESS, Topic.GAMES)
            each.child.delete()
    later.delete()


def _answer_to(match: Match) -> Outlay | None:
    """The move by which the match that opened this one took its result."""
    return Outlay.objects.filter(kind=outlays.ANSWERED, child=match).first()


def _warnings(match: Match, version: int) -> tuple[str, ...]:
    host, states = host_of(match.game), (state_of(match), replay(match, version)[-1].state)
    kinds = set(match.outlays.filter(version__gt=version).values_list("kind", flat=True))
    return (
        *(host.warnings(match, *states) if host.warnings else host.game.rewind_warnings(*states)),
        *(each.warning for kind, each in refunds_of(match.game).items() if kind in kinds and each.warning),
        *([UNDOES_PARENT] if _answer_to(match) else []),
    )


def preview(match: Match, version: int) -> Preview:
    later, events = set(_later_moves(match, version)), logged(match)
    return Preview(
        kept=next(event for event in events if event.version == version),
        undone=[event for event in events if event.version in later],
        warnings=_warnings(match, version),
    )


@transaction.atomic
def rewind(match: Match, gm: Player, version: int, previewed: int) -> None:
    """`previewed` is the match's version in the preview, so that nothing is undone unseen."""
    with sitting(match.pk) as sat:
        if sat.match.events.filter(version__gt=previewed).exclude(lines="").exclude(move="").exists():
            raise Refusal("More has been played since this preview. Look again, or pause the table first.")
        _later_moves(sat.match, version)
        answered = _answer_to(sat.match)
        _go_back(sat, gm, version)
    if answered:
        with sitting(answered.match_id) as sat:
            _go_back(sat, gm, answered.version - 1)


def _go_back(sat: Sitting, gm: Player, version: int) -> None:
    outcomes, following = replay(sat.match, version), sat.game.after_rewind(sat.state, new_key())
    state = outcomes[-1].state
    sat.match.events.filter(version__gt=version).exclude(move="").update(undone=True)
    _take_back(sat.match, version)
    with sat.host.rewinding(sat.match):
        for outcome in outcomes:
            sat.host.record(sat.match, outcome)
    sat.set(epoch=sat.match.version + 1, cast=sat.host.remaining(sat.match.cast, state))
    sat.add(Outcome(state, (line("{}, as GM, rewinds to here.", gm.name, kind="gm", roles="p"),)))
    sat.owes = True
    sat.catch_up()
    # Otherwise what was undone would be played again before anyone could look.
    if sat.game.own_move and sat.game.own_move(state, replace(room_of(sat.match), hand=Chance(Random()))):
        sat.set(paused=True)
    if following is not None:
        sat.move(following)
