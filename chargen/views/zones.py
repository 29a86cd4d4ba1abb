"""The time zone that `static/js/zone.js` leaves in a cookie."""

from contextlib import AbstractContextManager

from django.http import HttpRequest
from django.utils import timezone

from chargen.models.campaign import Player
from chargen.services.days import learn_zone, zone_named

ZONE_COOKIE = "volant_zone"


def at_the_table(request: HttpRequest, me: Player) -> AbstractContextManager[None]:
    """Within it, every date and time is shown as it is at the table."""
    told = request.COOKIES.get(ZONE_COOKIE, "")
    learn_zone(me, told)
    return timezone.override(zone_named(me.campaign.zone) or zone_named(told))
