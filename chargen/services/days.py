"""The day at the table, which is the day where its GM is."""

from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

from chargen.models.campaign import Campaign, Player
from chargen.services import seats

_zones = cache(available_timezones)


def zone_named(name: str) -> ZoneInfo | None:
    """Only a listed name, since `ZoneInfo` takes any other for a path."""
    return ZoneInfo(name) if name and name in _zones() else None


def day_of(campaign: Campaign, moment: datetime) -> date:
    """Until a GM's browser has told its zone, the visitor's counts, or failing that the server's."""
    return timezone.localdate(moment, zone_named(campaign.zone))


def today(campaign: Campaign) -> date:
    return day_of(campaign, timezone.now())


def learn_zone(player: Player, name: str) -> None:
    """The table travels with its first GM. Another GM, who may be far away, only gives it a zone to start."""
    campaign = player.campaign
    if not player.is_gm or name == campaign.zone or not zone_named(name):
        return
    if not campaign.zone or player == seats.people(campaign).filter(is_gm=True).first():
        campaign.zone = name
        Campaign.objects.filter(pk=campaign.pk).update(zone=name)
