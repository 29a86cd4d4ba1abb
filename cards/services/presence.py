"""Who is here."""

from collections.abc import Mapping
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cards.models import Presence
from chargen.models.campaign import Admission, new_key
from chargen.services.changes import campaign_group, send_on_commit

LEASE = timedelta(seconds=15)
WORKER = new_key()


def here(campaign_id: str) -> list[int]:
    present = Presence.objects.filter(admission__player__campaign=campaign_id, expires__gt=timezone.now())
    return sorted(set(present.values_list("admission__player", flat=True)))


def _announce(campaign_id: str) -> None:
    send_on_commit(campaign_group(campaign_id), {"type": "presence", "here": here(campaign_id)})


def arrive(campaign_id: str, channel: str, admission_id: int) -> None:
    _record({channel: admission_id})
    _announce(campaign_id)


def leave(campaign_id: str, channel: str) -> None:
    Presence.objects.filter(channel=channel).delete()
    _announce(campaign_id)


@transaction.atomic
def _record(sockets: Mapping[str, int]) -> None:
    admitted = set(Admission.objects.filter(pk__in=sockets.values()).values_list("pk", flat=True))
    expires = timezone.now() + LEASE
    rows = [
        Presence(channel=channel, admission_id=pk, worker=WORKER, expires=expires)
        for channel, pk in sockets.items()
        if pk in admitted
    ]
    Presence.objects.bulk_create(rows, ignore_conflicts=True)


def renew(sockets: Mapping[str, int]) -> None:
    """Make this worker's rows match its open sockets, and clear away any worker's that ran out."""
    mine = Presence.objects.filter(worker=WORKER)
    changed = set()
    if sockets and mine.update(expires=timezone.now() + LEASE) != len(sockets):
        mine.exclude(channel__in=sockets).update(expires=timezone.now())
        _record(sockets)
        changed = set(mine.values_list("admission__player__campaign", flat=True))
    lapsed = Presence.objects.filter(expires__lte=timezone.now())
    if emptier := set(lapsed.values_list("admission__player__campaign", flat=True)):
        lapsed.delete()
    for campaign_id in changed | emptier:
        _announce(campaign_id)


def forget_everyone() -> None:
    """For a server that is the only one: whoever the database says is here was here before a crash."""
    Presence.objects.all().delete()
