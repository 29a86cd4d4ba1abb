"""Today in the story. A *story day* counts from the campaign's first, which is 0."""

from msgspec import Struct

from chargen.models.calendar import Calendar
from chargen.models.campaign import Campaign
from chargen.rules.calendar.dates import Reckoning, StoryDate
from chargen.services.setting import setting_of


class Dating(Struct, frozen=True):
    """Turns a campaign's story days into dates."""

    reckoning: Reckoning
    opening: int

    def date(self, day: int) -> StoryDate:
        return self.reckoning.date(self.opening + day)

    def firsts(self, start: int, end: int) -> list[int]:
        """The story days after `start`, up to `end`, on which a month begins."""
        found = self.reckoning.firsts(self.opening + start, self.opening + end)
        return [ordinal - self.opening for ordinal in found]


def calendar_of(campaign: Campaign) -> Calendar:
    return Calendar.objects.filter(campaign=campaign).first() or Calendar(campaign_id=campaign.pk)


def dating_of(campaign: Campaign) -> Dating:
    reckoning, opening = setting_of(campaign).reckoning, calendar_of(campaign).opening
    return Dating(reckoning, reckoning.opening if opening is None else opening)


def story_day(campaign: Campaign) -> int:
    return sum(campaign.interludes.values_list("start", "days").last() or ())


def story_date(campaign: Campaign, day: int | None = None) -> str:
    """For a list of dates, ask `dating_of` once."""
    return str(dating_of(campaign).date(story_day(campaign) if day is None else day))
