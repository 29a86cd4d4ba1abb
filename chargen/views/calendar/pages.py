"""The calendar, which everyone reads."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from chargen.models.calendar import Incident, Interlude
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.rules.calendar.dates import StoryDate
from chargen.services.association.ledger import books_of
from chargen.services.calendar.birthdays import born_on
from chargen.services.calendar.clock import Dating, calendar_of, dating_of, story_day
from chargen.services.calendar.events import seen_by
from chargen.services.calendar.upkeep import budget_of
from chargen.services.sheets import party
from chargen.views.access import member_page, page
from chargen.views.calendar.waiting import waiting_for

STEPS_A_PAGE = 12


def _next_birthdays(campaign: Campaign, dating: Dating, today: int) -> list[tuple[int, StoryDate, Character]]:
    """Each with the days until it."""
    reckoning = dating.reckoning
    waits = (
        ((born_on(each, reckoning) - dating.opening - today) % reckoning.year_length, each)
        for each in party(campaign)
    )
    return sorted(((wait, dating.date(today + wait), each) for wait, each in waits), key=lambda it: it[0])


def _told(me: Player, dating: Dating, step: Interlude, answered: list[Incident]) -> dict[str, object]:
    return {
        "interlude": step,
        "span": dating.reckoning.span(step.days),
        "start": dating.date(step.start),
        "end": dating.date(step.end),
        "upshots": [each.text for each in step.brought if me.is_gm or not each.secret],
        "incidents": [each for each in answered if each.interlude_id == step.pk],
    }


@member_page
def calendar(request: HttpRequest, me: Player) -> HttpResponse:
    campaign = me.campaign
    dating, today, books = dating_of(campaign), story_day(campaign), books_of(campaign)
    date, budget = dating.date(today), budget_of(campaign, books)
    leaf = Paginator(campaign.interludes.reverse(), STEPS_A_PAGE).get_page(request.GET.get("page"))
    answered = list(seen_by(me).filter(answered=True, interlude__in=[each.pk for each in leaf]))
    birthdays = _next_birthdays(campaign, dating, today)
    feasts = {when.day for _, when, _ in birthdays if when.month == date.month}
    return page(
        request,
        me,
        "calendar/calendar.html",
        options=calendar_of(campaign),
        reckoning=dating.reckoning,
        today=today,
        date=date,
        days=[(day, day in feasts) for day in range(1, dating.reckoning.month_length + 1)],
        birthdays=birthdays,
        budget=budget,
        balance=books.balance,
        months_covered=budget.months_covered(books.balance),
        due=dating.date(today + dating.reckoning.month_length - date.day + 1),
        leaf=leaf,
        steps=[_told(me, dating, each, answered) for each in leaf],
        **waiting_for(me),
    )
