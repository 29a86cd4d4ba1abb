"""Telling a player of a character that someone has given them."""

from django.db.models import QuerySet

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.gift import Gift
from chargen.services.changes import changing
from chargen.services.topics import Topic


def tell_of_gift(giver: Player, character: Character) -> None:
    with changing(giver.campaign, Topic.GIFTS):
        Gift.objects.filter(character=character).delete()
        if character.owner and character.owner != giver:
            Gift.objects.create(character=character, giver=giver, receiver=character.owner)


def gifts_for(player: Player) -> QuerySet[Gift]:
    return player.gifts.filter(character__owner=player).select_related("character", "giver")


def read_gift(player: Player, gift_id: int) -> None:
    with changing(player.campaign, Topic.GIFTS):
        player.gifts.filter(pk=gift_id).delete()
