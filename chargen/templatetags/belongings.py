from typing import Any

from django import template

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.rules.belongings.coin import Coinage
from chargen.rules.belongings.gear import arms_in
from chargen.services.belongings.dealings import news_for, sentence_of
from chargen.services.belongings.holding import purse_of, things_of
from chargen.services.setting import setting_of

register = template.Library()


@register.filter
def small(amount: int | None, coinage: Coinage) -> str:
    return coinage.small.of(amount or 0)


@register.filter
def large(amount: int, coinage: Coinage) -> str:
    return coinage.large.of(amount)


@register.inclusion_tag("belongings/on_paper.html")
def stores_of(campaign: Campaign) -> dict[str, Any]:
    return {
        "things": [each.holding for each in things_of(campaign, None)],
        "coin": purse_of(campaign, None).coin,
        "coinage": setting_of(campaign).outfitter.coinage,
    }


@register.inclusion_tag("belongings/glance.html", takes_context=True)
def belongings_of(context: template.Context, character: Character, link: bool = True) -> dict[str, Any]:
    """Its purse and things in a few lines, for a page that is about something else."""
    outfitter = setting_of(character.campaign).outfitter
    holdings = [each.holding for each in character.belongings.all()]
    news = news_for(context["me"], character) if link else None
    return {
        "character": character,
        "mine": context.get("mine"),
        "news": news,
        "told": news and sentence_of(news, outfitter.coinage),
        "link": link,
        "purse": outfitter.coinage.small.of(purse_of(character.campaign, character).coin),
        "holdings": holdings,
        "arms": arms_in(character.gear, outfitter, holdings),
    }
