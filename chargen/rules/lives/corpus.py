"""The written lines from which stories are composed. docs/lives.md describes their slots and tags."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from chargen.rules.phrases import is_crowded, needs

# Tags that say something of the line or its person, where all others ask something of the life.
REMARKS = frozenset({"dies", "she", "he", "elder", "related", "passing", "parts"})
# "own:lover" is this life's, "other:lover" another's, and "dead:lover" this life's, who has died.
RETURNS = ("own:", "other:", "dead:")
# What every life can supply, so that a line which asks for nothing else is nobody's in particular.
COMMON = frozenset({"name", "who", "trade", "template", "event", "ship", "age", "foe", "years", "brief"})


class Wording(Struct, frozen=True, omit_defaults=True, dict=True):
    """One line, with slots. `trade` is that of the person whom it brings in, where the line depends on it."""

    key: str
    text: str
    tags: tuple[str, ...] = ()
    trade: str = ""

    @cached_property
    def slots(self) -> frozenset[str]:
        return needs(self.text)

    @cached_property
    def brings_back(self) -> str:
        return next((tag for tag in self.tags if tag.startswith(RETURNS)), "")

    @cached_property
    def conditions(self) -> frozenset[str]:
        return frozenset(tag for tag in self.tags if not tag.startswith(("is:", *RETURNS))) - REMARKS

    @cached_property
    def is_of_love(self) -> bool:
        return any(tag.endswith(("lover", "romance")) for tag in self.tags)

    @cached_property
    def is_crowded(self) -> bool:
        return is_crowded(self.text)

    @cached_property
    def is_briefed(self) -> bool:
        return "brief" in self.slots or any(tag.startswith("brief:") for tag in self.tags)

    @cached_property
    def is_personal(self) -> bool:
        """It was written for a calling or a birth, or tells of this life's places or past."""
        written_for = any(tag.startswith(("to:", "was:", "born:", "had:")) for tag in self.tags)
        return written_for or bool(self.slots - COMMON)


class EventWording(Struct, frozen=True):
    """`fallout` is what it may do to a life, and `gist` what it was, in a few words."""

    name: str
    wording: Wording
    fallout: tuple[Wording, ...] = ()
    gist: str = ""


class Corpus(Struct, frozen=True, dict=True):
    lines: Mapping[str, tuple[Wording, ...]]
    # For when `lines` has nothing left: bare statements, which their names keep apart.
    plain: Mapping[str, tuple[Wording, ...]]
    events: Mapping[str, tuple[EventWording, ...]]
    plain_event_names: tuple[str, ...]
    trades: tuple[str, ...]
    # The words by which a brief is known to be about something.
    themes: Mapping[str, tuple[str, ...]]
    # Given names that a reader takes for "she" or "he".
    named: Mapping[str, tuple[str, ...]]
    # The Backgrounds of those who never knew their families.
    orphans: tuple[str, ...]

    @cached_property
    def by_key(self) -> dict[str, Wording]:
        events = [each for kind in self.events.values() for each in kind]
        pools = [
            *self.lines.values(),
            *self.plain.values(),
            *((each.wording, *each.fallout) for each in events),
        ]
        return {wording.key: wording for pool in pools for wording in pool}

    @cached_property
    def aftermaths(self) -> frozenset[str]:
        return frozenset(each.key for each in (*self.lines["aftermath"], *self.plain["aftermath"]))

    def ends_love(self, key: str) -> bool:
        """Its lover was never had, or has gone."""
        return bool({"passing", "parts"} & set(self.tags_of(key)))

    def tags_of(self, key: str) -> tuple[str, ...]:
        return self.by_key[key].tags if key in self.by_key else ()

    def fallout_of(self, key: str) -> tuple[Wording, ...]:
        return self._events[key].fallout if key in self._events else ()

    def gist_of(self, key: str) -> str:
        return self._events[key].gist if key in self._events else ""

    @cached_property
    def _events(self) -> dict[str, EventWording]:
        return {each.wording.key: each for kind in self.events.values() for each in kind}
