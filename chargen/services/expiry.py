"""Clearing away what nobody will come back for."""

from datetime import timedelta

from django.db.models import Exists, ForeignObjectRel, OuterRef
from django.utils import timezone

from chargen.models.almanac import Almanac
from chargen.models.campaign import Campaign
from chargen.models.intent import Receipt, Undo
from chargen.models.rulebook import Rulebook
from chargen.models.tally import Tally
from chargen.services.changes import changing
from chargen.services.topics import Topic

PRACTICE_LASTS = UNDO_LASTS = timedelta(days=1)
# Twice as long as a browser goes on trying: see static/js/outbox.js.
RECEIPT_LASTS = timedelta(days=14)


def delete_a_stale_practice() -> bool:
    stale = Campaign.objects.filter(practice=True, created__lt=timezone.now() - PRACTICE_LASTS).first()
    if stale is None:
        return False
    with changing(stale, Topic.ACCESS):
        Campaign.objects.filter(pk=stale.pk).delete()
    return True


def delete_leftovers() -> None:
    Tally.objects.filter(expires__lte=timezone.now()).delete()
    Receipt.objects.filter(created__lt=timezone.now() - RECEIPT_LASTS).delete()
    Undo.objects.filter(created__lt=timezone.now() - UNDO_LASTS).delete()
    for frozen in (Rulebook, Almanac):
        unused = frozen.objects.only("pk")
        for use in frozen._meta.get_fields(include_hidden=True):
            if isinstance(use, ForeignObjectRel):
                users = use.field.model._default_manager.filter(**{use.field.name: OuterRef("pk")})
                unused = unused.exclude(Exists(users))
        unused.delete()
