"""Read-only links to sheets."""

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.sharing import Share
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.topics import Topic


def set_shared(character: Character, player: Player, *, shared: bool) -> None:
    with changing(player.campaign, Topic.SHARES):
        character.refresh_from_db()
        if not character.may_be_edited_by(player):
            raise Refusal("Only this character's player or the GM can share it, or withdraw its link.")
        if shared:
            Share.objects.get_or_create(character=character)
        else:
            Share.objects.filter(character=character).delete()
