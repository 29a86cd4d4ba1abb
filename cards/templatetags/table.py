from django import template

from cards.games.game import Room
from cards.services.reactions import REACTIONS

register = template.Library()


@register.filter
def called(character: str, room: Room) -> str:
    """The present name of a character, given the key by which its table knows it."""
    return room.called(character)


@register.simple_tag
def reactions() -> list[str]:
    return list(REACTIONS)
