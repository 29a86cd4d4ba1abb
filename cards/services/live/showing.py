"""Turning a match into frames."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec

from cards.games.game import GM, Line, Room
from cards.models import Event, Match
from cards.presenters.frames import Frame, Scene, Sight, log_html
from cards.services.live.host import host_of
from chargen.models.rulebook import frozen_catalogue
from chargen.rules.packs.words import Idiom
from chargen.services.idioms import frozen_idiom
from chargen.speech import speaking

RECENT_EVENTS = 80

Said = tuple[int, tuple[Line, ...]]
Sketch = Callable[[], Frame]


def match_group(campaign_id: str, match_id: int) -> str:
    """A campaign's id is random, so two sites that share a Redis never hear each other."""
    return f"match.{campaign_id}.{match_id}"


def room_of(match: Match) -> Room:
    host_of(match.game).game.check_knows(match.rules_version)
    names = {key: each.name for key, each in match.cast.seats.items()}
    return Room(frozen_catalogue(match.rulebook_id), names, match.rules_version, match.cast.called)


def state_of(match: Match) -> Any:
    game = host_of(match.game).game
    game.check_knows(match.rules_version)
    return msgspec.json.decode(match.state, type=game.state_type)


def turn_of(match: Match, state: Any) -> str:
    """Names the round. With the epoch in it, a round that is played again after a rewind has a new name."""
    return f"{match.epoch}.{host_of(match.game).game.round_of(state)}"


def log_of(match: Match, said: Sequence[Said]) -> str:
    beats = [line.beat for _, lines in said for line in lines if line.beat]
    return log_html(said, host_of(match.game).stories(match, beats) if beats else {})


def frame_of(match: Match, state: Any, version: int, said: Sequence[Said], **extras: Any) -> Frame:
    return sketch_of(match, state, version, said, **extras)()


def sketch_of(match: Match, state: Any, version: int, said: Sequence[Said], **extras: Any) -> Sketch:
    """Reads all that a frame needs, so that any thread can draw it."""
    room, words, log = room_of(match), frozen_idiom(match.almanac), log_of(match, said)
    return partial(_drawn, match, state, room, words, version=version, log=log, **extras)


def _drawn(match: Match, state: Any, room: Room, words: Idiom, **extras: Any) -> Frame:
    host, cast = host_of(match.game), match.cast
    paused = match.paused and not match.over
    with speaking(words):
        if host.present:
            routes = f"/c/{match.campaign_id}/matches/{match.pk}/"
            drawing = host.present(Sight(host.game.views(state, room), room, cast, paused, routes))
        else:
            assert host.draw
            drawing = host.draw(Scene(state, room, cast, paused))
    players = {key: each.player for key, each in cast.seats.items() if each.player and not each.bot}
    private = {str(id): panels for id, panels in drawing.by_player.items()}
    for key, panels in drawing.by_seat.items():
        if key in players:
            id = str(players[key])
            private[id] = private[id] | panels if id in private else panels
    awaited = () if match.paused else host.game.awaited(state, room)
    return Frame(
        turn=turn_of(match, state),
        beat=host.game.beat_of(state),
        panels=drawing.public,
        private=private,
        awaited=[players[key] for key in awaited if key in players],
        for_gm=drawing.for_gm,
        awaits_gm=GM in awaited and GM not in cast.seats,
        **extras,
    )


def logged(match: Match, latest: int | None = None) -> list[Event]:
    events = match.events.filter(undone=False, version__lte=match.version).exclude(lines="")
    return list(events.defer("move").order_by("-version")[:latest])[::-1]


def snapshot(match: Match) -> Frame:
    said = [(event.version, event.said) for event in logged(match, RECENT_EVENTS)]
    return frame_of(match, state_of(match), match.version, said)
