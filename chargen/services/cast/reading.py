"""The cast, as far as one viewer may see it. `GMS_OWN` fields are for the caller to keep back."""

from django.db.models import Q, QuerySet

from chargen.models.campaign import Campaign, Player
from chargen.models.cast import Dossier
from chargen.models.nation import Article
from chargen.rules.cast.veil import Veil
from chargen.services.cast.sight import sees_all

REVEALED = Q(character__veil__in=(Veil.FACE, Veil.SHOWN)) | (Q(character=None) & ~Q(veil=Veil.HIDDEN))


def dossiers_for(viewer: Player | None, campaign: Campaign, kind: str = "") -> QuerySet[Dossier]:
    """A character who has been given to a player is no longer of the cast."""
    found = campaign.dossiers.exclude(character__npc=False).select_related("character__membership")
    found = found.filter(kind=kind) if kind else found
    return found if sees_all(viewer) else found.filter(REVEALED)


def scene_of(viewer: Player | None, campaign: Campaign) -> QuerySet[Dossier]:
    return dossiers_for(viewer, campaign).filter(in_scene=True)


def factions_of(campaign: Campaign) -> QuerySet[Dossier]:
    """The hidden ones too."""
    return campaign.dossiers.filter(kind=Dossier.Kind.FACTION)


def crossed(campaign: Campaign) -> QuerySet[Dossier]:
    """The hidden ones too."""
    return factions_of(campaign).filter(standing__lt=0)


def regions_of(campaign: Campaign) -> list[Article]:
    return list(campaign.articles.filter(kind=Article.Kind.REGION).prefetch_related("entries"))


def usual_region(campaign: Campaign) -> Article | None:
    """That of the place in the scene, or else of the latest entry, or else the nation's first."""
    placed = campaign.dossiers.exclude(region=None).select_related("region")
    latest = placed.filter(in_scene=True, kind=Dossier.Kind.PLACE).last() or placed.last()
    return latest.region if latest else campaign.articles.filter(kind=Article.Kind.REGION).first()
