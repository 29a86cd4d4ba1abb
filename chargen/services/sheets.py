"""Reading characters as sheets, in the same few queries however many there are."""

from typing import NamedTuple

from django.db.models import QuerySet

from chargen.content import builtin
from chargen.models.campaign import Campaign
from chargen.models.character import Character, StoryLine
from chargen.rules.catalogue import Catalogue
from chargen.rules.sheet import Choices, Sheet, sheet_of
from chargen.rules.timeline import Story
from chargen.services.association.roster import DEPARTED
from chargen.services.catalogues import catalogue_of
from chargen.services.nation.reading import ROOTS


class Leaf(NamedTuple):
    character: Character
    sheet: Sheet


def played(campaign: Campaign) -> QuerySet[Character]:
    """The players' characters, but for those that were begun and left with nothing on them."""
    return campaign.characters.filter(npc=False).exclude(name="", attributes={})


def party(campaign: Campaign) -> QuerySet[Character]:
    return played(campaign).exclude(DEPARTED)


def leaves(campaign: Campaign, characters: QuerySet[Character]) -> list[Leaf]:
    glossary = _glossary(campaign)
    found = characters.select_related("owner", "membership").prefetch_related("stack", "stories", *ROOTS)
    return [Leaf(each, sheet_of(_choices(each), glossary)) for each in found]


def _glossary(campaign: Campaign) -> Catalogue:
    """A skill that the GM has since hidden keeps its attribute on the sheets that have it."""
    ours, theirs = builtin.catalogue(), catalogue_of(campaign)
    return Catalogue(
        skills=ours.skills + theirs.skills,
        edges=ours.edges + theirs.edges,
        maneuvers=ours.maneuvers + theirs.maneuvers,
    )


def _choices(character: Character) -> Choices:
    return Choices(
        name=str(character),
        age=character.age,
        scores=character.attributes,
        steps=character.steps,
        stories=[_story(line) for line in character.stories.all()],
        aging=character.aging,
        traits=character.traits,
        maneuvers=character.tied_maneuvers,
        occupation=character.occupation,
        gear=character.gear,
        notes=character.notes,
    )


def _story(line: StoryLine) -> Story:
    return Story(
        position=line.position,
        kind=line.kind,
        card=line.card,
        played_by=line.played_by,
        template=line.template,
        text="" if line.struck else line.text,
        cancelled=line.cancelled,
        struck=line.struck,
        id=line.id,
        author=line.author_id,
    )
