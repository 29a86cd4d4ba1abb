"""The story's clock, for pages that are not the calendar's. They list the topic `calendar`."""

from collections.abc import Mapping
from typing import Any

from django import template

from chargen.models.campaign import Player
from chargen.rules.association.wares import Ware
from chargen.services.calendar.clock import calendar_of, dating_of, story_day
from chargen.services.training.awards import commendations_of
from chargen.services.training.practice import unfinished
from chargen.views.calendar.waiting import waiting_for

register = template.Library()


@register.inclusion_tag("calendar/clock.html", takes_context=True)
def story_clock(context: template.Context) -> dict[str, Any]:
    me: Player = context["me"]
    campaign = me.campaign
    today, training, to_judge = story_day(campaign), calendar_of(campaign).training, 0
    if training and me.is_gm:
        to_judge = commendations_of(campaign).filter(points=None).count()
        to_judge += sum(not regimen.approved for regimen, _ in unfinished(campaign))
    return {
        "me": me,
        "campaign": campaign,
        "today": today,
        "date": dating_of(campaign).date(today),
        "training": training,
        "to_judge": to_judge,
        **waiting_for(me),
    }


@register.filter
def ware_named(key: str, wares: Mapping[str, Ware]) -> str:
    return wares[key].name if key in wares else key
