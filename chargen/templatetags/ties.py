"""The ties' parts of other pages."""

from typing import Any

from django import template
from django.utils.html import format_html

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.ties.bonds import SIGNS
from chargen.services.ties.consent import awaited
from chargen.services.ties.reading import Company
from chargen.services.ties.web import PartyWeb

register = template.Library()

# Each in a square of 12 round the origin. The four of the cards are their suits.
SHAPES = {
    "love": "M0 5.6C-8 0-5.6-5.4-2.6-5Q-.8-4.8 0-2.8Q.8-4.8 2.6-5C5.6-5.4 8 0 0 5.6Z",
    "enemy": "M0-6C8 .4 5 5 .9 2.8L2.2 6H-2.2L-.9 2.8C-5 5-8 .4 0-6Z",
    "obstacle": "M-2-1.2A2.7 2.7 0 1 1 2-1.2A2.7 2.7 0 1 1 .8 2.8L2 6H-2L-.8 2.8A2.7 2.7 0 1 1-2-1.2Z",
    "rescuer": "M0-6.2L4.8 0L0 6.2L-4.8 0Z",
    "friends": "M0-6.2L1.7-2.2L6-1.8L2.8 1L3.7 5.2L0 3L-3.7 5.2L-2.8 1L-6-1.8L-1.7-2.2Z",
    "debt": "M0-5.5A5.5 5.5 0 0 1 0 5.5A5.5 5.5 0 0 1 0-5.5ZM-2-2V2H2V-2Z",
    "rivals": "M-5-3.4L-3.4-5L0-1.7L3.4-5L5-3.4L1.7 0L5 3.4L3.4 5L0 1.7L-3.4 5L-5 3.4L-1.7 0Z",
    "secret": "M-1.5 0A3.2 3.2 0 1 1 1.5 0L3 5.6H-3Z",
    "kin": "M0-5.8L6 0H4.2V5H1.3V1.4H-1.3V5H-4.2V0H-6Z",
    "past": "M-4.4-5.4H4.4V-4L.9 0L4.4 4V5.4H-4.4V4L-.9 0L-4.4-4Z",
}


@register.filter
def sign(mark: str) -> str:
    return SIGNS.get(mark, mark)


@register.filter
def shape(mark: str) -> str:
    return SHAPES[sign(mark)]


@register.simple_tag
def bond_sign(mark: str) -> str:
    svg = '<svg class="bond-sign {}" viewBox="-7 -7 14 14" aria-hidden="true"><path d="{}"/></svg>'
    return format_html(svg, sign(mark), shape(mark))


@register.simple_tag
def drawn_character(web: PartyWeb, id: int) -> Character:
    return web.characters[id]


@register.inclusion_tag("ties/call.html")
def ties_call(me: Player, character: Character | None = None) -> dict[str, Any]:
    """Tells a player of the ties that wait for them, or for this one character of theirs."""
    is_theirs = character.owner_id == me.id if character else me.characters.exists()
    ties = Company(me.campaign).ties if is_theirs else []
    waiting = [
        tie
        for tie in ties
        if any(each.owner_id == me.id and character in (None, each) for each in awaited(tie))
    ]
    return {"campaign": me.campaign, "waiting": len(waiting), "character": character}
