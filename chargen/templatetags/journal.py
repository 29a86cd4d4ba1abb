"""The journal's parts of other pages."""

from typing import Any

from django import template

from chargen.models.campaign import Campaign, Player
from chargen.services.journal import nights, reading

register = template.Library()


@register.inclusion_tag("journal/last_time.html")
def last_time(me: Player) -> dict[str, Any]:
    """It has no secrets even for a GM, who may well read it aloud."""
    night = nights.last_time(me.campaign)
    return {"campaign": me.campaign, "leaf": reading.pages_of([night])[0] if night else None}


@register.inclusion_tag("journal/next_night.html")
def next_night(me: Player) -> dict[str, Any]:
    """Reminds a GM who has come back, and has not yet begun a new game night."""
    is_due = me.is_gm and nights.has_gone_cold(me.campaign)
    return {"campaign": me.campaign, "night": nights.tonight(me.campaign) if is_due else None}


@register.inclusion_tag("journal/paper.html")
def journal_pages(campaign: Campaign) -> dict[str, Any]:
    return {"campaign": campaign, "journal": reading.printed_pages(campaign)}
