"""What a finale tells of a table's lives. All of it is public, and read as it stands now."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from cards.models import Match
from cards.services.table.seating import creators, table_of
from chargen.models.character import Character, StoryLine
from chargen.rules.lives.ages import ages_along
from chargen.rules.lives.endings import LastLove, Romance, last_loves
from chargen.rules.lives.people import EVENTS
from chargen.rules.timeline import Story
from chargen.services.setting import setting_of
from chargen.services.sheets import story_of


class Bend(Struct, frozen=True):
    story: Story
    age: int


class Parting(Struct, frozen=True):
    character: Character
    begun_by: str
    love: LastLove


class Annal(Struct, frozen=True):
    """An event, and what it did to each life. One that was given no name has no date either."""

    story: Story
    text: str
    years_ago: int | None
    lives: tuple[tuple[int, str], ...]


def _lines(party: Sequence[Character]) -> list[StoryLine]:
    lines = StoryLine.objects.filter(character__in=party).select_related("event", "person__character")
    return list(lines.order_by("position", "id"))


def bends_of(character: Character) -> list[Bend]:
    ages = ages_along(character.age, character.steps)
    return [Bend(story_of(line), ages[min(line.position, len(ages) - 1)]) for line in _lines([character])]


def beginners(match: Match) -> dict[int, str]:
    """Who sits in the seat that brought each character, unless that is its player now."""
    cast, brought = match.cast, creators(table_of(match))
    owners = dict(Character.objects.filter(pk__in=cast.characters.values()).values_list("pk", "owner"))
    sitters = {cast.characters[key]: cast.seats[seat] for key, seat in brought.items()}
    return {id: each.name for id, each in sitters.items() if each.player != owners.get(id)}


def partings(match: Match, party: Sequence[Character]) -> list[Parting]:
    dying = StoryLine.objects.filter(character__campaign=match.campaign_id, dies=True)
    dead = set(dying.filter(struck=False, cancelled=False).values_list("person", flat=True))
    romances: dict[int, list[Romance]] = {}
    lines, corpus = _lines(party), setting_of(match.campaign).lives
    # By a life's last word on each person.
    parted = {
        (line.character_id, line.person_id): corpus.ends_love(line.frame)
        for line in lines
        if not (line.cancelled or line.struck)
    }
    for line in lines:
        if line.kind == StoryLine.Kind.ROMANCE:
            lover = line.person.acquaintance if line.person and not line.struck else None
            is_over = parted.get((line.character_id, line.person_id), False)
            romance = Romance(lover, line.cancelled, line.person_id in dead, is_over)
            romances.setdefault(line.character_id, []).append(romance)
    loves, begun = last_loves({each.id: str(each) for each in party}, romances), beginners(match)
    return [Parting(each, begun.get(each.id, ""), loves[each.id]) for each in party]


def _annal(lines: Sequence[StoryLine]) -> Annal | None:
    told = [each for each in lines if not each.struck]
    if (event := lines[0].event) is None:
        return Annal(story_of(told[0]), told[0].text, None, ()) if told else None
    if event.struck:
        return None
    lives = tuple((each.character_id, each.text) for each in told if each.text)
    return Annal(story_of((told or lines)[0]), event.text, event.years_ago, lives)


def chronicle(match: Match) -> list[Annal]:
    """Oldest first. An event with no date stays after the one that was played before it."""
    lines = StoryLine.objects.filter(batch=match.batch_id, kind__in=EVENTS).select_related("event")
    by_card = groupby(lines.order_by("beat", "id"), lambda line: line.beat)
    dated, when = [], float("inf")
    for annal in filter(None, (_annal(list(its)) for _, its in by_card)):
        when = when if annal.years_ago is None else annal.years_ago
        dated.append((when, annal))
    return [annal for _, annal in sorted(dated, key=lambda pair: -pair[0])]
