"""Tags and filters that every template has."""

from collections.abc import Iterable
from html import escape
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeData, SafeString, mark_safe

from chargen.rules.words import alphabetical, listed
from chargen.speech import idiom

register = template.Library()

STANDINGS = {
    "published": "The designer's own figures",
    "borrowed": "Borrowed from another game",
    "ruling": "Our ruling, where the sources are silent",
    "house": "Written by us, and not in the book",
    "homebrew": "This campaign's own",
}
SUIT_MARKS = {"C": "♣", "H": "♥", "S": "♠", "D": "♦"}


@register.simple_tag
def stylesheet(name: str) -> str:
    return format_html('<link rel="stylesheet" href="{}">', static(f"css/{name}.css"))


@register.simple_tag
def script(name: str) -> str:
    return format_html('<script type="module" src="{}"></script>', static(f"js/{name}.js"))


@register.simple_tag
def standing(kind: str) -> str:
    words = idiom().words
    meaning = words.sayings.house_standing if kind == "house" and not words.book else STANDINGS[kind]
    return format_html('<span class="standing {0}" title="{1}">{0}</span>', kind, meaning)


@register.filter
def named(name: object) -> str:
    """A name inside a sentence, which must not turn the sentence round if it reads right to left."""
    return SafeString(f"<bdi>{name if isinstance(name, SafeData) else escape(str(name))}</bdi>")


register.filter("listed", listed)


@register.filter
def by_name(things: Iterable[Any]) -> list[Any]:
    return sorted(things, key=lambda each: alphabetical(each.name))


@register.simple_tag
def presence(player_id: object, bot: bool = False) -> str:
    """Filled in, and kept true, by the page's socket. A bot is never away."""
    if bot:
        return mark_safe('<span class="tag">bot</span>')
    return format_html('<span class="presence" data-keep data-presence="{0}"></span>', player_id)


@register.filter
def face(card: str) -> str:
    """`9H` as 9♥. The variation selector stops phones from drawing the suit as an emoji."""
    return "Joker" if card.startswith("X") else f"{card[:-1]}{SUIT_MARKS[card[-1]]}\ufe0e"
