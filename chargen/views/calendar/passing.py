"""The GM lets time pass, and turns it back."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from chargen.models.calendar import WHY_LENGTH
from chargen.models.campaign import Player
from chargen.rules.calendar.dates import LAST_YEAR
from chargen.rules.refusal import Refusal
from chargen.services.association.ledger import books_of
from chargen.services.calendar import options, passing
from chargen.services.calendar.clock import calendar_of, dating_of, story_day
from chargen.services.calendar.upkeep import budget_of
from chargen.services.changes import changing
from chargen.services.setting import setting_of
from chargen.views.access import gm_action, gm_page, page
from chargen.views.edits import edit_of
from chargen.views.fields import Line, OneOf, Tick, Whole, posted
from chargen.views.forgiving import ask_first


def _date(request: HttpRequest, me: Player) -> dict[str, Any]:
    reckoning = setting_of(me.campaign).reckoning
    return posted(
        request,
        day=Whole("The day", 1, reckoning.month_length),
        month=OneOf("The month", [each.name for each in reckoning.months]),
        year=Whole("The year", 1, LAST_YEAR),
    )


def _days() -> Whole:
    field = Whole("The number of days", 1, passing.MOST_DAYS)
    field.error_messages["min_value"] = passing.ONLY_FORWARDS
    return field


@gm_page
def preview(request: HttpRequest, me: Player) -> HttpResponse:
    """Of so many days, or until a date, or else of a month."""
    campaign = me.campaign
    dating, today = dating_of(campaign), story_day(campaign)
    if "month" in request.GET:
        days = options.days_until(campaign, **_date(request, me))
    elif "days" in request.GET:
        days = posted(request, days=_days())["days"]
    else:
        days = dating.reckoning.month_length
    upshots = passing.foresee(campaign, days)
    is_due = dating.firsts(today, today + days) and calendar_of(campaign).upkeep
    return page(
        request,
        me,
        "calendar/preview.html",
        today=today,
        days=days,
        span=dating.reckoning.span(days),
        start=dating.date(today),
        end=dating.date(today + days),
        upshots=upshots,
        budget=budget_of(campaign, books_of(campaign)) if is_due else None,
    )


def ask_before_a_new_month(request: HttpRequest, me: Player, days: int) -> None:
    """For a day or a week, which has no preview."""
    dating, today = dating_of(me.campaign), story_day(me.campaign)
    if dating.firsts(today, today + days):
        brought = (each.text for each in passing.foresee(me.campaign, days))
        ask_first(request, " ".join([f"Go on to {dating.date(today + days)}?", *brought]))


@gm_action
def pass_days(request: HttpRequest, me: Player) -> None:
    form = posted(
        request,
        days=_days(),
        seen_day=Whole("Today", 0, passing.LAST_STORY_DAY),
        why=Line("What the time went on", WHY_LENGTH, required=False),
        previewed=Tick(),
    )
    with changing(me.campaign):
        passing.check_today(me.campaign, form["seen_day"])
        if not form.pop("previewed"):
            ask_before_a_new_month(request, me, form["days"])
        passing.pass_days(me, **form)


@gm_action
def turn_back(request: HttpRequest, me: Player, interlude_id: int) -> None:
    if (interlude := me.campaign.interludes.filter(pk=interlude_id).first()) is None:
        raise Refusal("Those days have already been turned back.")
    passing.turn_back(me, interlude)


def _opening(request: HttpRequest, me: Player) -> dict[str, object]:
    date = dating_of(me.campaign).date(0)
    return {"day": date.day, "month": date.month.name, "year": date.year}


@gm_action
@edit_of(_opening)
def open_story(request: HttpRequest, me: Player) -> None:
    options.open_story_on(me.campaign, **_date(request, me))


@gm_action
def switch(request: HttpRequest, me: Player) -> None:
    form = posted(request, option=OneOf("The option", ["upkeep", "events", "training"]), on=Tick())
    options.switch(me.campaign, **{form["option"]: form["on"]})
