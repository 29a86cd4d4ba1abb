"""The one way to ask what a viewer may see of a character, a faction or a place.

A viewer is a player, or None for whatever is shown to all: the room's screen, a shared link, a line in a log.
`via` is the path from the rows being filtered to their character. Rows that have none pass.
"""

from django.db.models import Q

from chargen.models.campaign import Player
from chargen.models.cast import Dossier
from chargen.models.character import Character
from chargen.rules.cast.veil import Veil
from chargen.rules.refusal import Refusal

SOMEONE = "Someone"


def sees_all(viewer: Player | None) -> bool:
    return viewer is not None and viewer.is_gm


def _but(viewer: Player | None, via: str, *veils: Veil) -> Q:
    return Q() if sees_all(viewer) else ~Q(**{f"{via}__veil__in" if via else "veil__in": veils})


def known_to(viewer: Player | None, via: str = "") -> Q:
    """The characters whose name and face they may see."""
    return _but(viewer, via, Veil.HIDDEN)


def open_to(viewer: Player | None, via: str = "") -> Q:
    """The characters whose figures they may see."""
    return _but(viewer, via, Veil.HIDDEN, Veil.FACE)


def _veil(subject: Character | Dossier) -> str:
    return subject.shown if isinstance(subject, Dossier) else subject.veil


def knows(viewer: Player | None, subject: Character | Dossier) -> bool:
    return sees_all(viewer) or _veil(subject) != Veil.HIDDEN


def may_read(viewer: Player | None, subject: Character | Dossier) -> bool:
    return sees_all(viewer) or _veil(subject) == Veil.SHOWN


def name_for(viewer: Player | None, subject: Character | Dossier) -> str:
    return str(subject) if knows(viewer, subject) else SOMEONE


def check_open(me: Player, character_id: int) -> None:
    """Someone who is hidden is refused in the same words as someone who does not exist."""
    if me.is_gm:
        return
    character = (
        me.campaign.characters.filter(known_to(me)).only("campaign", "name", "veil").get(pk=character_id)
    )
    if not may_read(me, character):
        raise Refusal(f"The GM has shown only the name and face of {character}.")
