"""Dates in the story. An *ordinal* counts days from the first day of the year 1, which is 0."""

from msgspec import Struct

from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, listed

WEEK = 7
LAST_YEAR = 9_999


class Upshot(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A sentence on what some days bring. It is read before they pass and after, so write in the present."""

    text: str
    secret: bool = False


class Month(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    season: str
    saying: str = ""


class StoryDate(Struct, frozen=True):
    year: int
    month: Month
    day: int

    def __str__(self) -> str:
        return f"{self.day_and_month}, year {self.year}"

    @property
    def day_and_month(self) -> str:
        return f"{self.day} {self.month.name}"


class Reckoning(Struct, frozen=True, forbid_unknown_fields=True):
    """A world's calendar. Its months are all of one length."""

    months: tuple[Month, ...]
    month_length: int
    opening_year: int

    @property
    def year_length(self) -> int:
        return len(self.months) * self.month_length

    @property
    def opening(self) -> int:
        return (self.opening_year - 1) * self.year_length

    def date(self, ordinal: int) -> StoryDate:
        years, rest = divmod(ordinal, self.year_length)
        month, day = divmod(rest, self.month_length)
        return StoryDate(years + 1, self.months[month], day + 1)

    def ordinal(self, year: int, month: str, day: int) -> int:
        names = [each.name for each in self.months]
        if month not in names:
            raise Refusal(f"There is no month called {month}.", "month")
        if not 1 <= day <= self.month_length:
            raise Refusal(f"{month} has {self.month_length} days.", "day")
        return (year - 1) * self.year_length + names.index(month) * self.month_length + day - 1

    def firsts(self, after: int, until: int) -> range:
        """The first days of months, later than one ordinal and no later than the other."""
        return range(after + self.month_length - after % self.month_length, until + 1, self.month_length)

    def anniversaries(self, day_of_year: int, after: int, until: int) -> range:
        return range(after + 1 + (day_of_year - after - 1) % self.year_length, until + 1, self.year_length)

    def span(self, days: int) -> str:
        """As people say it: “2 weeks”, “1 month and 3 days”."""
        if days % WEEK == 0 and days < self.month_length:
            return counted(days // WEEK, "week")
        years, rest = divmod(days, self.year_length)
        parts = zip((years, *divmod(rest, self.month_length)), ("year", "month", "day"), strict=True)
        return listed([counted(count, unit) for count, unit in parts if count])
