"""The calendar's share: boxes heal as days pass."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from chargen.models.calendar import Interlude
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.rules.calendar.dates import Upshot
from chargen.rules.words import counted, listed
from chargen.rules.wounds.tending import healed_between, reopened
from chargen.services.cast.sight import may_read
from chargen.services.wounds.marking import set_wounds, wounded

_afield = ContextVar[Collection[int]]("afield", default=())


@contextmanager
def afield(character_ids: Collection[int]) -> Iterator[None]:
    """Days that pass meanwhile were no rest to these, who have had what healing there was."""
    token = _afield.set(character_ids)
    try:
        yield
    finally:
        _afield.reset(token)


def _resting(campaign: Campaign) -> Iterable[Character]:
    return wounded(campaign).exclude(pk__in=_afield.get())


def _told(character: Character, days: int) -> str:
    before = character.wounds
    after, said = before.rested(days), []
    if count := sum(healed_between(before, after).values()):
        left = sum(after.marked.values())
        said.append(
            f"heals {counted(count, 'box', 'boxes')}" + (f", with {left} still marked" if left else "")
        )
    if after.untreated:
        said.append(f"still needs {listed(after.untreated)} treated")
    return f"{character} {', and '.join(said)}."


def foresee(campaign: Campaign, start: int, end: int) -> Iterable[Upshot]:
    return [Upshot(_told(each, end - start), not may_read(None, each)) for each in _resting(campaign)]


def enter(me: Player, interlude: Interlude) -> None:
    for character in _resting(me.campaign):
        before = character.wounds
        if healed := healed_between(before, after := before.rested(interlude.days)):
            interlude.recoveries.create(character=character, healed=healed)
            set_wounds(character, after)


def reverse(me: Player, interlude: Interlude) -> None:
    for recovery in interlude.recoveries.select_related("character"):
        set_wounds(recovery.character, reopened(recovery.character.wounds, recovery.healed))
