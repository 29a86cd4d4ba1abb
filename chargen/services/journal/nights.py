"""A game night's page. The night itself turns only when the GM says so, whatever the clock does."""

import datetime

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from chargen.models.campaign import Campaign
from chargen.models.journal import Happening, Night, Passage
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.days import day_of
from chargen.services.play.nights import play_of
from chargen.services.topics import Topic

MOST_NIGHTS = 2000
# Until this long after midnight it is still the evening before.
SMALL_HOURS = datetime.timedelta(hours=5)
GONE_COLD = datetime.timedelta(hours=12)


def night_of(campaign: Campaign, number: int) -> Night:
    """Unsaved, if nothing is on its page yet."""
    return campaign.nights.filter(number=number).first() or Night(campaign=campaign, number=number)


def tonight(campaign: Campaign) -> Night:
    return night_of(campaign, play_of(campaign).night)


def with_something_public(campaign: Campaign) -> QuerySet[Night]:
    happened, written = (
        Exists(rows.filter(night=OuterRef("pk"), secret=False))
        for rows in (Happening.objects, Passage.objects)
    )
    return campaign.nights.filter(happened | written)


def last_time(campaign: Campaign) -> Night | None:
    """The night to look back on. That is still the current one, if the GM has yet to begin the next."""
    now = tonight(campaign)
    return with_something_public(campaign).filter(number__lt=now.number + _is_cold(now)).last()


def _is_cold(night: Night) -> bool:
    return night.stirred is not None and timezone.now() - night.stirred > GONE_COLD


def has_gone_cold(campaign: Campaign) -> bool:
    return _is_cold(tonight(campaign))


def has_room_for(night: Night) -> bool:
    return bool(night.pk) or night.campaign.nights.count() < MOST_NIGHTS


def stir(night: Night) -> None:
    """Something has happened at the table. The first such thing dates the night."""
    night.stirred = timezone.now()
    night.date = night.date or day_of(night.campaign, night.stirred - SMALL_HOURS)
    night.save()


def opened(campaign: Campaign, number: int) -> Night:
    """The saved page of a night that has begun. Call it under the campaign's lock."""
    if not 1 <= number <= play_of(campaign).night:
        raise Refusal(f"Game night {number} has not begun.")
    if not has_room_for(night := night_of(campaign, number)):
        raise Refusal(f"A journal holds at most {MOST_NIGHTS:,} nights.")
    if not night.pk:
        night.save()
    return night


def head_night(campaign: Campaign, number: int, title: str, date: datetime.date | None) -> None:
    with changing(campaign, Topic.JOURNAL):
        night = opened(campaign, number)
        if date and date != night.date:
            _check_order(night, date)
        night.title, night.date = title, date
        night.save()


def _check_order(night: Night, date: datetime.date) -> None:
    others = night.campaign.nights
    if earlier := others.filter(number__lt=night.number, date__gt=date).last():
        raise Refusal(f"That is before game night {earlier.number}, which came first.", "date")
    if later := others.filter(number__gt=night.number, date__lt=date).first():
        raise Refusal(f"That is after game night {later.number}, which came later.", "date")
