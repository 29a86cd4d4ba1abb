from typing import Any

from django import template

from chargen.models.character import Character
from chargen.rules.belongings.coin import Coinage
from chargen.rules.belongings.gear import arms_in
from chargen.services.belongings.holding import purse_of
from chargen.services.setting import setting_of

register = template.Library()


@register.filter
def small(amount: int | None, coinage: Coinage) -> str:
    return coinage.small.of(amount or 0)


@register.filter
def large(amount: int, coinage: Coinage) -> str:
    return coinage.large.of(amount)


@register.inclusion_tag("belongings/glance.html")
def belongings_of(character: Character, link: bool = True) -> dict[str, Any]:
    """Its purse and things in a few lines, for a page that is about something else."""
    outfitter = setting_of(character.campaign).outfitter
    holdings = [each.holding for each in character.belongings.all()]
    return {
        "character": character,
        "link": link,
        "purse": outfitter.coinage.small.of(purse_of(character.campaign, character).coin),
        "holdings": holdings,
        "arms": arms_in(character.gear, outfitter, holdings),
    }
