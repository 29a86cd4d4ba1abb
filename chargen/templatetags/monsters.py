"""A creature's picture."""

from django import template
from django.urls import reverse
from django.utils.html import format_html

from chargen.rules.monsters.creature import Creature
from chargen.rules.monsters.plates.codes import plate_code

register = template.Library()


@register.simple_tag
def plate(creature: Creature | str, width: int = 96, alt: str = "", loading: str = "eager") -> str:
    """Of a creature, or of its plate's code. `width` is in pixels, and a page's CSS may overrule it."""
    if not (code := creature if isinstance(creature, str) else plate_code(creature)):
        return ""
    return format_html(
        '<img class="engraving" src="{}" width="{}" height="{}" alt="{}" loading="{}">',
        reverse("plate", args=[code]),
        width,
        width * 5 // 6,
        alt,
        loading,
    )
