"""What the GM decides of the calendar."""

from chargen.models.calendar import Calendar
from chargen.models.campaign import Campaign
from chargen.rules.refusal import Refusal
from chargen.services.calendar.clock import dating_of, story_day
from chargen.services.changes import changing
from chargen.services.topics import Topic


def switch(campaign: Campaign, **options: bool) -> None:
    with changing(campaign, Topic.CALENDAR):
        Calendar.objects.update_or_create(campaign=campaign, defaults=options)


def open_story_on(campaign: Campaign, year: int, month: str, day: int) -> None:
    with changing(campaign, Topic.CALENDAR):
        if campaign.interludes.exists():
            raise Refusal("Time has passed since the story opened, so turn it back first.", "year")
        opening = dating_of(campaign).reckoning.ordinal(year, month, day)
        Calendar.objects.update_or_create(campaign=campaign, defaults={"opening": opening})


def days_until(campaign: Campaign, year: int, month: str, day: int) -> int:
    dating, today = dating_of(campaign), story_day(campaign)
    wanted = dating.reckoning.ordinal(year, month, day) - dating.opening
    if wanted <= today:
        now = dating.date(today)
        raise Refusal(
            f"That is today: {now}."
            if wanted == today
            else f"That date is past, since today is {now}. The calendar cannot run backwards, "
            "though its last step can be turned back.",
            "year" if year < now.year else "day" if month == now.month.name else "month",
        )
    return wanted - today
