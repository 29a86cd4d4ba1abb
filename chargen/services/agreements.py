"""The association's file of agreements. Each write is part of a negotiation's own transaction."""

from collections.abc import Sequence

import msgspec

from chargen.models.agreement import Agreement, Signatory
from chargen.models.campaign import Campaign
from chargen.services.changes import announce
from chargen.services.days import today
from chargen.services.journal.happenings import take_back
from chargen.services.journal.noting import note_agreement
from chargen.services.topics import Topic


def file_agreement(campaign_id: str, negotiation: int, subject: str, sides: Sequence[Signatory]) -> None:
    agreement = Agreement.objects.create(
        campaign_id=campaign_id,
        negotiation=negotiation,
        subject=subject,
        sides=msgspec.to_builtins(sides),
        date=today(Campaign.objects.get(pk=campaign_id)),
    )
    note_agreement(agreement)
    announce(campaign_id, Topic.ASSOCIATION)


def unfile_agreement(campaign_id: str, negotiation: int) -> None:
    for agreement in Agreement.objects.filter(negotiation=negotiation):
        take_back(agreement.campaign, agreement)
        agreement.delete()
    announce(campaign_id, Topic.ASSOCIATION)


def rename_signatory(campaign_id: str, negotiation: int, had: str, name: str) -> None:
    for agreement in Agreement.objects.filter(negotiation=negotiation):
        agreement.sides = [side | {"name": name} if side["name"] == had else side for side in agreement.sides]
        agreement.save(update_fields=["sides"])
        announce(campaign_id, Topic.ASSOCIATION)
