"""The cast's parts of other pages."""

from django import template

from chargen.models.campaign import Player
from chargen.models.cast import Dossier
from chargen.models.character import Character
from chargen.services.cast import sight

register = template.Library()


@register.filter
def seen_by(subject: Character | Dossier, viewer: Player | None) -> str:
    """Its name, if they know it."""
    return sight.name_for(viewer or None, subject)


@register.filter
def is_open_to(subject: Character | Dossier, viewer: Player | None) -> bool:
    return sight.may_read(viewer or None, subject)
