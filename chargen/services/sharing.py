"""Read-only links to sheets."""

from django.db.models import Q

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.sharing import Share
from chargen.rules.refusal import Refusal
from chargen.services.cast.sight import may_read
from chargen.services.changes import changing
from chargen.services.topics import Topic


def set_shared(character: Character, player: Player, *, shared: bool) -> None:
    with changing(player.campaign, Topic.SHARES):
        character.refresh_from_db()
        if not character.may_be_edited_by(player):
            raise Refusal("Only this character's player or the GM can share it, or withdraw its link.")
        if shared:
            if not may_read(None, character):
                raise Refusal(f"{character} is hidden from the players, so a link would show nothing.")
            Share.objects.get_or_create(character=character, defaults={"made_by": player})
        else:
            Share.objects.filter(character=character).delete()


def withdraw_known_to(player: Player) -> None:
    """A player knows the links that they made and those to their own characters. A GM is shown them all."""
    known = Q() if player.is_gm else Q(made_by=player) | Q(character__owner=player)
    with changing(player.campaign, Topic.SHARES):
        Share.objects.filter(known, character__campaign=player.campaign).delete()
