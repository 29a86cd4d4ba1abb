"""A player's own telling of a life."""

from django.http import HttpRequest

from chargen.models.campaign import Player
from chargen.rules.words import counted
from chargen.services import prose
from chargen.services.building.editing import editable
from chargen.views.access import member_action
from chargen.views.edits import edit_of
from chargen.views.fields import Text, posted
from chargen.views.forgiving import ask_first


def _stored(request: HttpRequest, me: Player, character_id: int) -> dict[str, object]:
    return {"prose": prose.biography_of(editable(me, character_id)).text}


@member_action
@edit_of(_stored, unquoted=("prose",))
def write(request: HttpRequest, me: Player, character_id: int) -> None:
    prose.write_prose(me, character_id, **posted(request, prose=Text("The life", prose.PROSE_LENGTH)))


@member_action
def stand_by(request: HttpRequest, me: Player, character_id: int) -> None:
    prose.stand_by_prose(me, character_id)


@member_action
def compose_again(request: HttpRequest, me: Player, character_id: int) -> None:
    if words := editable(me, character_id).prose.split():
        ask_first(
            request,
            f"Go back to the composed life? The {counted(len(words), 'word')} written here will be lost,"
            f" from “{' '.join(words[:6])[:80]}” to the end.",
        )
    prose.compose_again(me, character_id)
