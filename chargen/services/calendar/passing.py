"""Letting days pass, as one step, and turning the last step back."""

import msgspec

from chargen.models.calendar import WHY_LENGTH, Interlude
from chargen.models.campaign import Campaign, Player
from chargen.rules.calendar.dates import Upshot
from chargen.rules.refusal import Refusal
from chargen.services.calendar.clock import story_date, story_day
from chargen.services.calendar.shares import shares
from chargen.services.changes import changing
from chargen.services.play.nights import play_of
from chargen.services.topics import Topic

MOST_DAYS = 720
LAST_STORY_DAY = 72_000
MOST_INTERLUDES = 10_000
MOST_UPSHOTS, UPSHOT_LENGTH = 100, 500
ONLY_FORWARDS = "Time runs only forwards, so at least a day must pass."


def _check_days(start: int, days: int) -> None:
    if days < 1:
        raise Refusal(ONLY_FORWARDS, "days")
    if days > MOST_DAYS:
        raise Refusal(f"At most {MOST_DAYS} days can pass in one step, and that is {days:,}.", "days")
    if start + days > LAST_STORY_DAY:
        raise Refusal(f"A campaign's calendar runs for at most {LAST_STORY_DAY:,} days.", "days")


def foresee(campaign: Campaign, days: int) -> list[Upshot]:
    start = story_day(campaign)
    _check_days(start, days)
    found = [upshot for share in shares() for upshot in share.foresee(campaign, start, start + days)]
    return [Upshot(each.text[:UPSHOT_LENGTH], each.secret) for each in found[:MOST_UPSHOTS]]


def check_today(campaign: Campaign, seen_day: int | None) -> int:
    """`seen_day` is the story day that the GM saw, so that two who press at once pass one month."""
    today = story_day(campaign)
    if seen_day not in (None, today):
        raise Refusal(f"The date has just changed to {story_date(campaign)}, so no more time has passed.")
    return today


def pass_days(me: Player, days: int, why: str = "", seen_day: int | None = None) -> Interlude:
    campaign = me.campaign
    with changing(campaign, Topic.CALENDAR):
        start = check_today(campaign, seen_day)
        if campaign.interludes.count() >= MOST_INTERLUDES:
            raise Refusal(f"A calendar holds at most {MOST_INTERLUDES:,} steps.")
        upshots = msgspec.to_builtins(foresee(campaign, days))
        interlude = campaign.interludes.create(start=start, days=days, why=why[:WHY_LENGTH], upshots=upshots)
        for share in shares():
            share.enter(me, interlude)
        return interlude


def pass_day(me: Player, after: int) -> None:
    """`after` is the foragers' day that the GM saw."""
    with changing(me.campaign):
        if (day := play_of(me.campaign).day) != after:
            raise Refusal(f"Game day {day} has already begun.")
        pass_days(me, 1)


def turn_back(me: Player, interlude: Interlude) -> None:
    with changing(me.campaign, Topic.CALENDAR):
        if not me.campaign.interludes.filter(pk=interlude.pk).exists():
            raise Refusal("Those days have already been turned back.")
        if me.campaign.interludes.last() != interlude:
            raise Refusal("More time has passed since, so turn that back first.")
        for share in reversed(shares()):
            share.reverse(me, interlude)
        Interlude.objects.filter(pk=interlude.pk).delete()
