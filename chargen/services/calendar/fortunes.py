"""How the association stands, as far as an event can turn on it."""

from django.db.models import Q
from msgspec.structs import replace

from chargen.models.association import OUT_OF_PLAY
from chargen.models.calendar import Incident
from chargen.models.campaign import Campaign
from chargen.models.character import StoryLine
from chargen.models.ledger import Asset
from chargen.rules.calendar.events import Fortunes, Neighbour, OldFace
from chargen.rules.calendar.upkeep import budget_for
from chargen.rules.lives.naming import in_a_sentence
from chargen.rules.phrases import Someone, with_the
from chargen.rules.pronouns import read_pronouns
from chargen.services.association.ledger import books_of
from chargen.services.association.prices import on_sale
from chargen.services.calendar.clock import dating_of
from chargen.services.calendar.upkeep import possessions
from chargen.services.cast.reading import factions_of
from chargen.services.setting import setting_of


def spoken_of(asset: Asset, *, listed: bool) -> str:
    """“the Kestrel”, “the flight of owls”, and “the alchemist” for one listed with a grade after a comma."""
    if asset.title:
        return with_the(asset.title) if asset.category == "ships" else in_a_sentence(asset.title)
    if not listed:
        return with_the(asset.name)
    name = asset.name.partition(",")[0].removeprefix("A ")
    return with_the(name[:1].lower() + name[1:])


def old_faces(campaign: Campaign) -> list[OldFace]:
    """The living people of the party's lives, but for those whom one of the party plays."""
    told = StoryLine.objects.filter(character__campaign=campaign, struck=False, cancelled=False)
    lines = (
        told.filter(person__isnull=False, person__character=None, character__npc=False)
        .exclude(Q(person__in=told.filter(dies=True, person__isnull=False).values("person")))
        .exclude(character__membership__status__in=OUT_OF_PLAY)
        .select_related("person", "character")
        .order_by("id")
    )
    # The first line that names someone is the one in which they took their part.
    faces: dict[int, OldFace] = {}
    for line in lines:
        if person := line.person:
            someone = Someone(person.name, read_pronouns(person.pronouns))
            faces.setdefault(person.pk, OldFace(person.role, someone, line.character.someone))
    return list(faces.values())


def fortunes_of(campaign: Campaign, day: int) -> Fortunes:
    setting, books, assets = setting_of(campaign), books_of(campaign), campaign.assets.in_bulk()
    held = [
        replace(each, name=spoken_of(assets[each.id], listed=each.key in setting.prices))
        for each in possessions(campaign, books)
    ]
    return Fortunes(
        possessions=held,
        upkeep=budget_for(held, setting.upkeep).upkeep,
        balance=books.balance,
        season=dating_of(campaign).date(day).month.season,
        wares=frozenset(on_sale(campaign)),
        factions=[
            Neighbour(each.pk, in_a_sentence(each.name), each.standing)
            for each in factions_of(campaign).exclude(name="")
        ],
        faces=old_faces(campaign),
        mature=campaign.mature,
        past=list(Incident.objects.filter(interlude__campaign=campaign).values_list("key", flat=True)),
    )
