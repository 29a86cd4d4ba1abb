"""Notes that only GMs see. Their topic is their own, so that players' pages do not stir."""

from chargen.models.association import Note
from chargen.models.campaign import Campaign
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.days import today
from chargen.services.topics import Topic

MOST_NOTES = 5000
NOTES_A_PAGE = 24


def add_note(campaign: Campaign, text: str) -> None:
    with changing(campaign, Topic.NOTES):
        if campaign.gm_notes.count() >= MOST_NOTES:
            raise Refusal(f"A campaign holds at most {MOST_NOTES:,} notes.", "text")
        campaign.gm_notes.create(text=text, date=today(campaign))


def rewrite_note(note: Note, text: str) -> None:
    with changing(note.campaign, Topic.NOTES):
        Note.objects.filter(pk=note.pk).update(text=text)


def remove_note(note: Note) -> None:
    with changing(note.campaign, Topic.NOTES):
        note.delete()
