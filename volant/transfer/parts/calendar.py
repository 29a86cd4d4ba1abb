"""The calendar: its options, and each step of time with what it brought."""

from typing import Annotated

import msgspec
from msgspec import Meta

from chargen.models.calendar import Calendar, Due, Interlude
from chargen.models.campaign import Campaign
from chargen.rules.calendar.dates import LAST_YEAR, Upshot
from chargen.rules.refusal import Refusal
from chargen.services.association.ledger import MOST_ENTRIES
from chargen.services.calendar.passing import (
    LAST_STORY_DAY,
    MOST_DAYS,
    MOST_INTERLUDES,
    MOST_UPSHOTS,
    UPSHOT_LENGTH,
)
from chargen.services.setting import setting_of
from volant.transfer.part import Departure
from volant.transfer.rows import Row, Rows

StoryDay = Annotated[int, Meta(ge=0, le=LAST_STORY_DAY)]


class CalendarRow(Row):
    opening: int | None = None
    upkeep: bool = True
    events: bool = True
    training: bool = False


class Calendars(Rows[Calendar]):
    key, model, row, most, added = "calendar", Calendar, CalendarRow, 1, True

    def check_row(self, instance: Calendar) -> None:
        if setting_of(instance.campaign).reckoning.date(instance.opening or 0).year > LAST_YEAR:
            raise Refusal(f"A story opens in the year {LAST_YEAR:,} at the latest.")


class InterludeRow(Row):
    start: StoryDay
    days: Annotated[int, Meta(ge=1, le=MOST_DAYS)]
    why: str = ""
    upshots: Annotated[list[Upshot], Meta(max_length=MOST_UPSHOTS)] = []


class Interludes(Rows[Interlude]):
    key, model, row, most, added = "interludes", Interlude, InterludeRow, MOST_INTERLUDES, True

    def amend(self, instance: Interlude, departure: Departure) -> None:
        shown = [each for each in instance.brought if departure.for_gm or not each.secret]
        instance.upshots = msgspec.to_builtins(shown)

    def check_row(self, instance: Interlude) -> None:
        if any(len(each.text) > UPSHOT_LENGTH for each in instance.brought):
            raise Refusal(f"Each of its upshots can have {UPSHOT_LENGTH} characters at most.")

    def check(self, campaign: Campaign) -> None:
        today = 0
        for start, days in campaign.interludes.order_by("pk").values_list("start", "days"):
            if start != today:
                raise Refusal(f"An interlude in the file starts on day {start}, when it is day {today}.")
            today += days


class DueRow(Row):
    interlude: int
    entry: int


class Dues(Rows[Due]):
    key, model, row, most, added = "dues", Due, DueRow, MOST_ENTRIES, True
    via = "interlude__campaign"

    def check_row(self, instance: Due) -> None:
        if instance.entry.kind not in ("income", "expense"):
            raise Refusal("Its entry is neither an income nor an expense.")


PARTS = [Calendars(), Interludes(), Dues()]
STAYS: dict[str, str] = {}
