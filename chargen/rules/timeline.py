"""A life in order: its templates, and between them the cards that bent it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec import Struct

from chargen.rules.life import Step
from chargen.rules.lives.ages import ages_along
from chargen.rules.phrases import capital
from chargen.rules.words import alphabetical

HEADLINES = {
    "block": "Blocked",
    "romance": "Romance",
    "upheaval": "Upheaval",
    "escape": "Lucky escape",
    "joker": "The world turned over",
}


class Story(Struct, frozen=True):
    """It comes just before the step at `position`. `id` and `author` let a page offer to rewrite it."""

    is_story: ClassVar[bool] = True

    position: int
    kind: str
    card: str
    played_by: str
    template: str = ""
    text: str = ""
    cancelled: bool = False
    struck: bool = False
    id: int = 0
    author: int | None = None
    event: str = ""
    # Its line stands in the prose, and so is not given again beside it.
    in_prose: bool = False
    # What its event's player wrote in their own words, unless the prose has it.
    news: str = ""
    # What a composed event was, in a few words.
    gist: str = ""

    @property
    def headline(self) -> str:
        if self.event and self.kind in ("upheaval", "joker"):
            return capital(self.event)
        return f"{HEADLINES[self.kind]}: {self.template}" if self.template else HEADLINES[self.kind]

    @property
    def outcome(self) -> str:
        """What a diamond made of it. Nobody escapes an escape."""
        if not self.cancelled:
            return ""
        return "undone" if self.kind == "escape" else "escaped"


class Chapter(Struct, frozen=True):
    is_story: ClassVar[bool] = False

    position: int
    step: Step
    age: int = 0

    @property
    def gains(self) -> list[str]:
        template = self.step.template
        return [
            *(f"{name} +{bonus}" for name, bonus in sorted(template.attributes.items()) if bonus),
            *(f"{name} +{rank}" for name, rank in ranked(self.step.ranks.items())),
            *(f"{edge} (Edge)" for edge in template.edges),
        ]


def ranked(figures: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    return sorted(figures, key=lambda pair: (-pair[1], alphabetical(pair[0])))


def timeline(steps: Sequence[Step], stories: Iterable[Story], age: int = 0) -> tuple[Story | Chapter, ...]:
    """Given the character's `age`, each chapter has the age at which it began."""
    ages = ages_along(age, steps) if age else [0] * len(steps)
    events: list[Story | Chapter] = [
        *stories,
        *(Chapter(at, step, ages[at]) for at, step in enumerate(steps)),
    ]
    return tuple(sorted(events, key=lambda event: event.position))
