"""Showing the players someone, and hiding them again."""

from chargen.models.campaign import Campaign
from chargen.models.cast import Dossier
from chargen.models.character import Character
from chargen.models.journal import Happening
from chargen.rules.cast.veil import Veil
from chargen.services.cast.revising import revising
from chargen.services.changes import announce
from chargen.services.journal.happenings import note, take_back
from chargen.services.topics import Topic

# Every page that can show a non-player character listens for one of these.
SHOWN_UNDER = (Topic.CAST, Topic.CHARACTERS, Topic.ASSOCIATION, Topic.PLAY, Topic.TIES)


def set_veil(campaign: Campaign, dossier_id: int, veil: str) -> None:
    with revising(campaign, dossier_id) as dossier:
        if veil == dossier.shown:
            return
        was_hidden = dossier.shown == Veil.HIDDEN
        if character := dossier.character:
            character.veil = veil
            character.save(update_fields=["veil"])
        else:
            dossier.veil = veil
        if veil == Veil.HIDDEN:
            take_back(campaign, dossier)
        elif was_hidden:
            note_meeting(dossier)
        announce(campaign.pk, *(SHOWN_UNDER if character else [Topic.CAST]))


def note_meeting(dossier: Dossier) -> None:
    kind = Happening.Kind.PLACE if dossier.kind == Dossier.Kind.PLACE else Happening.Kind.PERSON
    what = f" ({dossier.what})" if dossier.what else ""
    note(
        dossier.campaign,
        kind,
        f"{'Met' if dossier.character else 'Learnt of'} {dossier}{what}.",
        about=dossier,
    )


def reveal_name(character: Character) -> None:
    """For someone who steps out in front of the players."""
    if character.veil == Veil.HIDDEN:
        set_veil(character.campaign, character.dossier.pk, Veil.FACE)
        character.veil = Veil.FACE


def hide(character: Character) -> None:
    """For a non-player character that has just been made, in the same transaction."""
    if character.npc:
        character.veil = Veil.HIDDEN
        character.save(update_fields=["veil"])
