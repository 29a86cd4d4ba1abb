"""Actions on a character's name and finishing touches."""

from django.http import HttpRequest

from chargen.models.campaign import NAME_LENGTH, Player
from chargen.models.character import LOOKS_LENGTH
from chargen.rules.attributes import PHYSICAL
from chargen.rules.finishing import TiedManeuver
from chargen.rules.pronouns import PRONOUNS_LENGTH
from chargen.services.building import touches
from chargen.services.building.editing import editable
from chargen.services.building.touches import GEAR_LENGTH, NOTES_LENGTH, WORD_LENGTH
from chargen.views.access import member_action
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, OneOf, Text, posted


def _stored(request: HttpRequest, me: Player, character_id: int) -> dict[str, object]:
    return fields_of(editable(me, character_id), "name", "occupation", "pronouns", "looks", "gear", "notes")


@member_action
@edit_of(_stored)
def rename(request: HttpRequest, me: Player, character_id: int) -> None:
    touches.rename(me, character_id, **posted(request, name=Line("A name", NAME_LENGTH, required=False)))


@member_action
@edit_of(_stored)
def describe(request: HttpRequest, me: Player, character_id: int) -> None:
    """Only the fields that were sent, so that two people may write in different ones."""
    fields = {
        "occupation": Line("An occupation", WORD_LENGTH, required=False),
        "pronouns": Line("The pronouns", PRONOUNS_LENGTH, required=False),
        "looks": Line("A line of looks", LOOKS_LENGTH, required=False),
        "gear": Text("The gear", GEAR_LENGTH),
        "notes": Text("The notes", NOTES_LENGTH),
    }
    sent = {name: field for name, field in fields.items() if name in request.POST}
    touches.describe(me, character_id, **posted(request, **sent))


@member_action
def pack_kit(request: HttpRequest, me: Player, character_id: int) -> None:
    touches.pack_kit(me, character_id)


@member_action
def lose_point(request: HttpRequest, me: Player, character_id: int) -> None:
    touches.lose_point(me, character_id, **posted(request, attribute=OneOf("The attribute", PHYSICAL)))


@member_action
def regain_point(request: HttpRequest, me: Player, character_id: int) -> None:
    touches.regain_point(me, character_id, **posted(request, attribute=OneOf("The attribute", PHYSICAL)))


@member_action
def raise_trait(request: HttpRequest, me: Player, character_id: int) -> None:
    touches.raise_trait(me, character_id, **posted(request, word=Line("A trait", WORD_LENGTH)))


@member_action
def lower_trait(request: HttpRequest, me: Player, character_id: int) -> None:
    touches.lower_trait(me, character_id, **posted(request, word=Line("A trait", WORD_LENGTH)))


def _maneuver(request: HttpRequest) -> TiedManeuver:
    name, weapon = Line("A maneuver's name", WORD_LENGTH), Line("A weapon", WORD_LENGTH)
    return TiedManeuver(**posted(request, name=name, weapon=weapon))


@member_action
def learn_maneuver(request: HttpRequest, me: Player, character_id: int) -> None:
    touches.learn_maneuver(me, character_id, _maneuver(request))


@member_action
def forget_maneuver(request: HttpRequest, me: Player, character_id: int) -> None:
    touches.forget_maneuver(me, character_id, _maneuver(request))
