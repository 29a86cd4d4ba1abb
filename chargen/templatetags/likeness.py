"""A character's portrait, or else its emblem."""

from django import template
from django.urls import reverse
from django.utils.html import format_html

from chargen.models.character import Character
from chargen.services.likenesses import stamp_of

register = template.Library()

# Smaller ones stand in long lists. Larger ones are printed, and so must not wait to be scrolled to.
LAZY_UNDER = 64


@register.simple_tag
def likeness_url(character: Character | int, share: str = "") -> str:
    """Given only an id, it needs no query, but the browser must ask each time whether it has changed."""
    if isinstance(character, int):
        return reverse("likeness", args=[character])
    route = ("shared-likeness", [share, character.pk]) if share else ("likeness", [character.pk])
    return f"{reverse(route[0], args=route[1])}?v={stamp_of(character)}"


@register.simple_tag
def likeness(character: Character | int, size: int = 40, share: str = "", alt: str = "") -> str:
    """`size` is in pixels, and a page's CSS may overrule it."""
    return format_html(
        '<img class="likeness" src="{0}" width="{1}" height="{1}" alt="{2}" loading="{3}">',
        likeness_url(character, share),
        size,
        alt,
        "lazy" if size < LAZY_UNDER else "eager",
    )
