from django import template
from django.urls import reverse
from django.utils.html import format_html_join

from cards.services.live.host import hosts
from chargen.models.campaign import Player

register = template.Library()


@register.simple_tag
def practice_games() -> list[tuple[str, str]]:
    return [(game, each.label) for game, host in hosts().items() if (each := host.venue.practice)]


@register.simple_tag
def game_links(me: Player) -> str:
    """An item of a list for each game that has a page of its matches."""
    listings = [each for host in hosts().values() if (each := host.venue.listing)]
    links = ((reverse(each.route, args=[me.campaign_id]), each.label, each.purpose) for each in listings)
    return format_html_join("", '<li><a href="{}">{}</a> <span>{}</span></li>', links)
