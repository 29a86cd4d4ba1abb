"""The cards of one round, as they bore on one life."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from chargen.rules.lives.naming import in_words
from chargen.rules.phrases import is_sentence
from chargen.rules.prose.quill import Quill
from chargen.rules.prose.subject import Episode
from chargen.rules.words import fold, tidy

_SAYS_WHEN = re.compile(r"\b(?:when|during|since|still|years?|has|is)\b")


def _set_the_scene(quill: Quill, episode: Episode, age: int) -> None:
    """For a line that takes its event for granted. One life of a party gets the event's own words."""
    if is_sentence(episode.news) and episode.news not in quill.well.used:
        quill.well.used.add(episode.news)
        quill.quote(tidy(episode.news), "", 0, None)
    else:
        quill.say([("card", "event")], age, event=episode.event)


def _tell(quill: Quill, episode: Episode, age: int) -> bool:
    """True if it was told in its own words, to which only an age is ever added."""
    text = tidy(episode.text) if is_sentence(episode.text) else ""
    if not text or quill.has_said(text):
        quill.say([("card", episode.kind)], age, job=episode.template, event=episode.event)
        return False
    if episode.event and episode.kind != "escape" and fold(episode.event) not in fold(text):
        _set_the_scene(quill, episode, age)
    name, years, lead = quill.called.name, in_words(age), ""
    dated = bool(re.search(rf"\b{years}\b(?!-)", text, re.IGNORECASE))
    if not (dated or episode.kind == "escape" or quill.has_given(age) or _SAYS_WHEN.search(text)):
        if text.startswith(f"{name} "):
            lead = f"At {years} "
        elif episode.person and text.startswith(episode.person.name):
            lead = f"When {name} was {years}, "
    quill.quote(text, lead, age if lead or dated else 0, episode.person)
    return True


def tell_round(quill: Quill, episodes: Sequence[Episode], age: int, taken: str) -> bool:
    """True if a heart's line has told how the subject came to `taken`, the template that followed.

    A line that did not come true is left to the timeline, and so is a diamond that only undid another.
    """
    escapes = [each for each in episodes if each.kind == "escape" and not each.cancelled]
    cards = [each for each in episodes if each.kind != "escape"]
    stood = [each for each in cards if not each.cancelled]
    forced = next(
        (each for each in reversed(stood) if each.kind == "romance" and each.template == taken), None
    )

    def nearly(episode: Episode) -> None:
        kind = "upheaval" if episode.kind == "joker" else episode.kind
        quill.say([("card", f"near-{kind}")], age, job=episode.template, event=episode.event)

    for episode in cards:
        if episode.cancelled:
            nearly(episode)
            _tell(quill, escapes.pop(0) if escapes else replace(episode, kind="escape", text=""), age)
        elif episode.kind == "romance" and taken and episode.template != taken:
            nearly(episode)
        elif episode is not forced:
            _tell(quill, episode, age)
    return forced is not None and _tell(quill, forced, age)
