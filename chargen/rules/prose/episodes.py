"""The cards of one round, as they bore on one life."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from chargen.rules.lives.ages import GROWN_AT
from chargen.rules.lives.naming import in_words
from chargen.rules.phrases import is_sentence
from chargen.rules.prose.quill import Quill
from chargen.rules.prose.subject import Episode
from chargen.rules.words import fold, tidy

_SAYS_WHEN = re.compile(r"\b(?:when|during|since|still|years?|has|is)\b|^\S+ had ")
# A short life beside long ones meets more events than it has years for.
EVENTS_AT_ONCE, YEARS_AN_EVENT = 2, 5


def _set_the_scene(quill: Quill, episode: Episode, age: int) -> None:
    """For a line that takes its event for granted. One life of a party gets the event's own words."""
    if is_sentence(episode.news) and episode.news not in quill.well.used:
        quill.well.used.add(episode.news)
        quill.quote(tidy(episode.news), "", 0, None)
        if episode.person and episode.person.name in episode.news:
            quill.mentioned(episode.person)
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
    # An event dates its own line, and an escape follows what it undid.
    placed = dated or episode.event or episode.kind == "escape" or quill.has_given(age)
    if not placed and text.startswith(f"{name} ") and not _SAYS_WHEN.search(text):
        lead = f"At {years} "
    quill.quote(text, lead, age if lead or dated else 0, episode.person, composed=episode.composed)
    return True


def with_room(episodes: Sequence[Episode], age: int) -> list[Episode]:
    """Less the events that there is no room for, which are left to the timeline. Those with people stay."""
    events = [each for each in episodes if each.event and each.composed and each.kind != "escape"]
    kept: list[Episode] = []
    for each in sorted(events, key=lambda each: not (each.cancelled or each.person)):
        is_crowded = sum(other.position == each.position for other in kept) >= EVENTS_AT_ONCE
        if each.cancelled or not (
            is_crowded or len(kept) >= EVENTS_AT_ONCE + (age - GROWN_AT) // YEARS_AN_EVENT
        ):
            kept.append(each)
    return [each for each in episodes if each in kept or each not in events]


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
        # By name if it can be, since the escape that follows may speak of them.
        pools = [("card", f"near-{kind}-with"), ("card", f"near-{kind}")]
        who = {"who": episode.person} if episode.person and not episode.event else {}
        quill.say(pools, age, must=True, job=episode.template, event=episode.event, **who)

    # A club comes last, so that what was taken instead can follow it.
    for episode in sorted(cards, key=lambda each: each.kind == "block"):
        if episode.cancelled:
            nearly(episode)
            _tell(quill, escapes.pop(0) if escapes else replace(episode, kind="escape", text=""), age)
        elif episode.kind == "romance" and taken and episode.template != taken:
            nearly(episode)
        elif episode is not forced:
            _tell(quill, episode, age)
            quill.thwarted = episode.kind == "block" and bool(taken) and forced is None
    return forced is not None and _tell(quill, forced, age)
