"""Gathering what a composer needs to know of a table, in the same few queries however many sit at it."""

from collections.abc import Collection, Mapping, Sequence

from django.db.models import Exists, OuterRef
from msgspec import Struct

from chargen.models.batch import Batch
from chargen.models.character import Character, StackEntry, StoryLine
from chargen.models.lives import StoryPerson, WorldEvent
from chargen.models.nation import Article, ArticleEntry
from chargen.rules.catalogue import Template
from chargen.rules.lives.ages import age_after
from chargen.rules.lives.saga import Lifetime, Memory, Saga, Surroundings
from chargen.services.setting import setting_of

# About six tables' worth.
LATEST_LINES, LATEST_EVENTS = 250, 30
LINES_FROM_ELSEWHERE = 24


class Reached(Struct, frozen=True):
    """How far a table has taken a character."""

    age: int
    templates: Sequence[Template]
    shielded: bool = False

    def age_at(self, position: int) -> int:
        return age_after(self.age, sum(each.price for each in self.templates[:position]))


def saga_of(batch_id: int, reached: Mapping[int, Reached], lying: Collection[int] = ()) -> Saga:
    """`reached` is by character, and `lying` has the beats of the cards whose round has not settled."""
    finished = Batch.objects.filter(campaign=OuterRef("campaign"), stage=Batch.Stage.DONE)
    batches = Batch.objects.select_related("campaign__association").annotate(has_elders=Exists(finished))
    batch = batches.get(pk=batch_id)
    campaign, setting = batch.campaign, setting_of(batch.campaign)
    places = Places(campaign.pk)
    lines = list(
        StoryLine.objects.filter(character__in=reached)
        .select_related("person", "event__person")
        .order_by("id")
    )
    characters = Character.objects.select_related("home", "belief").in_bulk(reached)
    # Whoever plays a part sits at the table, so joining them to every line would only read them again.
    for line in lines:
        for person in (line.person, line.event.person if line.event else None):
            if person and person.character_id in characters:
                person.character = characters[person.character_id]
    named = [
        model.objects.filter(campaign=campaign).order_by().values_list("name", flat=True)
        for model in (Character, StoryPerson, WorldEvent)
    ]
    elsewhere, absent = _from_other_tables(campaign.pk, reached) if batch.has_elders else ((), {})
    association = getattr(campaign, "association", None)
    return Saga(
        corpus=setting.lives,
        cultures=setting.cultures,
        ships=setting.associations.ships,
        lives={id: _lifetime(each, reached[id], places) for id, each in characters.items()},
        around=Surroundings(
            nation=next(iter(places.named(Article.Kind.NATION)), ""),
            cities=tuple(city for cities in places.cities.values() for city in cities),
            tribes=places.named(Article.Kind.TRIBE),
            association=association.name if association else "",
            brief=batch.brief,
            mature=campaign.mature,
        ),
        number=batch.pk,
        memories=tuple(_memory(each, reached[each.character_id], lying) for each in lines),
        elsewhere=elsewhere,
        absent=absent,
        spent=frozenset(each.frame for line in lines for each in (line, line.event) if each),
        worn=_worn(campaign.pk),
        names=frozenset(named[0].union(*named[1:])),
    )


def _from_other_tables(
    campaign_id: str, here: Collection[int]
) -> tuple[tuple[Memory, ...], dict[int, Lifetime]]:
    """The latest lines that have a living stranger in them."""
    lines = list(
        StoryLine.objects.filter(
            character__campaign=campaign_id,
            character__npc=False,
            batch__stage=Batch.Stage.DONE,
            person__isnull=False,
            person__character=None,
            struck=False,
            cancelled=False,
        )
        .exclude(character__in=here)
        .exclude(person__lines__dies=True)
        .select_related("person", "character")
        .order_by("-id")[:LINES_FROM_ELSEWHERE]
    )
    characters = {line.character_id: line.character for line in lines}
    costs = list(
        StackEntry.objects.filter(character__in=characters, template__kind="profession").values_list(
            "character", "position", "template__cost"
        )
    )

    def ago(line: StoryLine) -> int:
        spent = sum(cost or 0 for id, at, cost in costs if id == line.character_id and at < line.position)
        return line.character.age - age_after(line.character.age, spent)

    memories = (
        Memory(
            life=line.character_id,
            kind=line.kind,
            ago=ago(line),
            frame=line.frame,
            person=line.person.acquaintance,
            event_id=line.event_id,
        )
        for line in reversed(lines)
        if line.person
    )
    return tuple(memories), {
        id: Lifetime(id=id, someone=each.someone, age=each.age, then=each.age)
        for id, each in characters.items()
    }


def _worn(campaign_id: str) -> frozenset[str]:
    """The campaign's wordings and the site's latest, so that the next evening is unlike the last."""
    lines, events = (
        StoryLine.objects.values("frame").order_by(),
        WorldEvent.objects.values("frame").order_by(),
    )
    used = lines.filter(character__campaign=campaign_id).union(
        events.filter(campaign=campaign_id),
        lines.filter(pk__in=StoryLine.objects.order_by("-pk").values("pk")[:LATEST_LINES]),
        events.filter(pk__in=WorldEvent.objects.order_by("-pk").values("pk")[:LATEST_EVENTS]),
    )
    return frozenset(row["frame"] for row in used)


class Places:
    def __init__(self, campaign_id: str) -> None:
        self.names: dict[int | None, tuple[str, str]] = {}
        self.cities: dict[int | None, list[str]] = {}
        entries = ArticleEntry.objects.filter(article__campaign=campaign_id, heading__in=("name", "city"))
        for id, kind, heading, text in entries.exclude(text="").values_list(
            "article", "article__kind", "heading", "text"
        ):
            if heading == "name":
                self.names[id] = kind, text
            else:
                self.cities.setdefault(id, []).append(text)

    def name(self, article_id: int | None) -> str:
        return self.names.get(article_id, ("", ""))[1]

    def named(self, kind: str) -> tuple[str, ...]:
        return tuple(name for its, name in self.names.values() if its == kind)


def _lifetime(character: Character, reached: Reached, places: Places) -> Lifetime:
    home, belief = getattr(character, "home", None), getattr(character, "belief", None)
    region = home.region_id if home else None
    cities, templates = places.cities.get(region, [""]), reached.templates
    return Lifetime(
        id=character.id,
        someone=character.someone,
        age=reached.age,
        then=reached.age_at(len(templates)),
        background=templates[0].id,
        job=templates[-1].name,
        calling=templates[-1].calling,
        region=places.name(region),
        city=cities[character.lot % len(cities)],
        faith=places.name(belief.religion_id if belief else None),
        shielded=reached.shielded,
    )


def _memory(line: StoryLine, reached: Reached, lying: Collection[int]) -> Memory:
    return Memory(
        life=line.character_id,
        kind=line.kind,
        ago=reached.age - reached.age_at(line.position),
        frame=line.frame,
        template=line.template,
        person=line.person.acquaintance if line.person else None,
        dies=line.dies,
        event=line.event.name if line.event and not line.event.struck else "",
        stands=not (line.cancelled or line.struck or line.beat in lying),
        beat=line.beat,
        struck=line.struck,
        event_id=line.event_id,
        behind=line.event.person.acquaintance if line.event and line.event.person else None,
    )
