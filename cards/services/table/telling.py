"""The words of a card, made into lines with people and events in them, as it is played."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from cards.games.game import Outcome
from cards.games.meddling.deck import suit
from cards.games.meddling.marks import Told
from cards.games.meddling.moves import AnyMove, PlayCard
from cards.games.meddling.state import Table
from cards.models import Match
from cards.services.live.rewinding import history, replay
from cards.services.table.prompting import STORY_KINDS, Cue
from chargen.models.campaign import NAME_LENGTH
from chargen.models.character import STORY_LENGTH, StoryLine
from chargen.models.lives import EVENT_NAME_LENGTH, WorldEvent
from chargen.rules.lives import events
from chargen.rules.lives.composing import as_a_person
from chargen.rules.lives.naming import place
from chargen.rules.lives.people import EVENTS, ROLE_OF
from chargen.rules.lives.rewording import reworded
from chargen.rules.lives.saga import Telling
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, tidy
from chargen.services import tables
from chargen.services.lives import casting, offers


class Narrated(Struct, frozen=True):
    """It takes the place of a `Told` mark. A move from a file or a rewind has only that."""

    lines: list[StoryLine]


def plain_lines(match: Match, told: Told) -> list[StoryLine]:
    """The same words on every life that the card touches."""
    sitter = match.cast.seats[told.seat]
    return [
        StoryLine(
            character_id=match.cast.characters[name],
            position=position,
            kind=STORY_KINDS[suit(told.card)],
            card=told.card,
            template=told.template,
            author_id=sitter.player,
            played_by=sitter.name,
            text=told.text,
            batch_id=match.batch_id,
            beat=told.beat,
        )
        for name, position in told.positions.items()
    ]


def speak(match: Match, table: Table, move: AnyMove) -> AnyMove:
    """A bot plays the first line that it is offered."""
    if isinstance(move, PlayCard) and (told := Cue(match, table, move).suggest()):
        return replace(move, story=told.text)
    return move


def narrate(match: Match, before: Table, move: AnyMove, outcome: Outcome[Table]) -> Outcome[Table]:
    if not isinstance(move, PlayCard) or not (move.story or move.part or move.title or move.who):
        return outcome
    cue = Cue(match, before, move)
    marks = (
        Narrated(_filled(cue, plain_lines(match, mark))) if isinstance(mark, Told) else mark
        for mark in outcome.marks
    )
    return replace(outcome, marks=tuple(marks))


@contextmanager
def retelling(match: Match) -> Iterator[None]:
    """Around a rewind, which may end on a card that had been taken back, and whose lines went with it."""
    lines = StoryLine.objects.filter(batch=match.batch_id)
    had = set(lines.values_list("beat", flat=True))
    yield
    if restored := set(lines.values_list("beat", flat=True)) - had:
        outcomes, (_, moves) = replay(match), history(match)
        for before, move, after in zip(outcomes, moves, outcomes[1:], strict=False):
            if any(
                isinstance(mark, Told) and mark.beat == after.state.beat == max(restored)
                for mark in after.marks
            ):
                told = narrate(match, before.state, move, after).marks[0]
                if isinstance(told, Narrated):
                    lines.filter(beat=after.state.beat).delete()
                    tables.add_story(told.lines)


def _name(label: str, typed: str, most: int, field: str) -> str:
    name = tidy(typed.replace("\0", ""))
    if len(name) > most:
        raise Refusal(f"{label} can have {most} characters at most, and has {len(name)}.", field)
    return name if fold(name) else ""


def _as_played(cue: Cue, text: str, offered: Telling | None) -> Telling:
    """The player's words, with whatever is left in them of the line that was suggested."""
    move, campaign_id = cue.move, cue.match.campaign_id
    title = _name("An event’s name", move.title, EVENT_NAME_LENGTH, "title")
    who = _name("A name", move.who, NAME_LENGTH, "who")
    told = reworded(offered, text) if offered else Telling(text)
    if told.frame and told.is_of_love and cue.table.character(cue.target).shielded:
        raise Refusal("That character has just been shielded from hearts. Ask for another line.", "story")
    if cue.part is not None:
        told = replace(told, person=as_a_person(cue.saga.lives[cue.part], cue.kind), dies=False)
    elif told.person is None or told.person.character is not None:
        told = replace(told, person=casting.person_in(campaign_id, text, ROLE_OF[cue.kind], who), dies=False)
    return replace(told, title=title or (told.title if told.frame else ""))


def _filled(cue: Cue, lines: list[StoryLine]) -> list[StoryLine]:
    offered = offers.nearest_offer(cue.batch_id, cue.move.seat, cue.move.card, cue.aim, lines[0].text)
    campaign_id, told = cue.match.campaign_id, _as_played(cue, lines[0].text, offered)
    if told.person:
        told = replace(told, person=replace(told.person, id=casting.stored(campaign_id, told.person) or 0))
    tellings: Mapping[int, Telling] = {line.character_id: told for line in lines}
    if cue.kind in EVENTS and told.title:
        event = WorldEvent.objects.create(
            campaign_id=campaign_id,
            name=place(told.title),
            text=told.text,
            years_ago=events.began(cue.saga),
            person_id=told.person.id if told.person else None,
            frame=told.frame if offered and offered.text == told.text else "",
        )
        tellings = events.consequences(cue.saga, cue.kind, told, cue.rng)
        for line in lines:
            line.event = event
    elif cue.kind == "escape" and len(lines) > 1 and told.text and _is_of_an_event(cue):
        tellings = {**events.echoes(cue.saga, cue.prompting, told.person, cue.rng), cue.life: told}
        # The log shows a card's first line.
        lines.sort(key=lambda line: line.character_id != cue.life)
    for line in lines:
        own = tellings[line.character_id]
        line.text, line.frame, line.dies = own.text[:STORY_LENGTH], own.frame, own.dies
        is_another = own.person and own.person.character != line.character_id
        line.person_id = own.person.id if own.person and is_another else None
    return lines


def _is_of_an_event(cue: Cue) -> bool:
    return any(each.beat == cue.beneath[-1].beat and each.event_id for each in cue.saga.memories)
