"""The story's clock, for pages that are not the calendar's. They list the topic `calendar`."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.db.models import Q

from chargen.models.campaign import Player
from chargen.rules.association.wares import Ware
from chargen.services.calendar.clock import calendar_of, dating_of
from chargen.services.calendar.events import seen_by
from chargen.services.training.awards import commendations_of
from chargen.services.training.practice import unfinished
from chargen.views.calendar.waiting import waiting_for

register = template.Library()


@register.inclusion_tag("calendar/clock.html", takes_context=True)
def story_clock(context: template.Context) -> dict[str, Any]:
    me: Player = context["me"]
    campaign = me.campaign
    step, training, to_judge = campaign.interludes.last(), calendar_of(campaign).training, 0
    today = step.end if step else 0
    if training and me.is_gm:
        to_judge = commendations_of(campaign).filter(points=None).count()
        to_judge += sum(not regimen.approved for regimen, _ in unfinished(campaign))
    return {
        "me": me,
        "campaign": campaign,
        "today": today,
        "date": dating_of(campaign).date(today),
        "latest": seen_by(me).filter(Q(interlude=step) | Q(delay=step)).exclude(chosen=None).last()
        if step
        else None,
        "training": training,
        "to_judge": to_judge,
        **waiting_for(me),
    }


@register.filter
def ware_named(key: str, wares: Mapping[str, Ware]) -> str:
    return wares[key].name if key in wares else key
