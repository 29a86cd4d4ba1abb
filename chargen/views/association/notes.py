from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from chargen.models.association import NOTE_LENGTH
from chargen.models.campaign import Player
from chargen.services.association import notes
from chargen.services.association.charter import association_of
from chargen.views.access import gm_action, gm_page, page
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Text, posted

NOTE = Text("A note", NOTE_LENGTH, required=True)


@gm_page
def read_notes(request: HttpRequest, me: Player) -> HttpResponse:
    paged = Paginator(me.campaign.gm_notes.all(), notes.NOTES_A_PAGE).get_page(request.GET.get("page"))
    return page(request, me, "association/notes.html", association=association_of(me.campaign), paged=paged)


@gm_action
def add_note(request: HttpRequest, me: Player) -> None:
    notes.add_note(me.campaign, **posted(request, text=NOTE))


@gm_action
@edit_of(lambda request, me, note_id: fields_of(me.campaign.gm_notes.get(pk=note_id), "text"))
def rewrite_note(request: HttpRequest, me: Player, note_id: int) -> None:
    notes.rewrite_note(me.campaign.gm_notes.get(pk=note_id), **posted(request, text=NOTE))


@gm_action
def remove_note(request: HttpRequest, me: Player, note_id: int) -> None:
    notes.remove_note(me.campaign.gm_notes.get(pk=note_id))
