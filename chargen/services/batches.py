"""Batches: the sets in which a troupe's characters are made."""

from typing import Any

from chargen.models.batch import Batch
from chargen.models.campaign import Campaign
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.topics import Topic

MOST_BATCHES = 100

# How the designer's own group made its characters.
DESIGNERS_TROUPE: tuple[dict[str, Any], ...] = (
    {"name": "Scroungers", "age": 34, "redraw": Batch.Redraw.LAST_CARD},
    {"name": "Sailors", "age": 24},
    {"name": "Officers", "age": 50, "cards": False},
)


def add_batch(campaign: Campaign, **options: Any) -> Batch:
    with changing(campaign, Topic.BATCHES):
        if campaign.batches.count() >= MOST_BATCHES:
            raise Refusal(f"A campaign has at most {MOST_BATCHES} batches.")
        return campaign.batches.create(**options)


def add_designers_troupe(campaign: Campaign) -> None:
    with changing(campaign):
        present = set(campaign.batches.values_list("name", flat=True))
        missing = [options for options in DESIGNERS_TROUPE if options["name"] not in present]
        if not missing:
            raise Refusal("The scroungers, sailors and officers are already here.")
        for options in missing:
            add_batch(campaign, **options)


def change_batch(batch: Batch, **options: Any) -> None:
    with changing(batch.campaign, Topic.BATCHES, Topic.CHARACTERS):
        batch.refresh_from_db()
        if batch.stage != Batch.Stage.GATHERING and set(options) - {"name", "age", "brief"}:
            raise Refusal("The cards have been dealt, so their options are set.")
        Batch.objects.filter(pk=batch.pk).update(**options)


def remove_batch(batch: Batch) -> None:
    """Its characters stay, in no batch."""
    with changing(batch.campaign, Topic.BATCHES, Topic.CHARACTERS, Topic.ACCESS):
        batch.refresh_from_db()
        if batch.stage == Batch.Stage.PLAYING:
            raise Refusal("Its cards are being played. Finish the table first.")
        batch.delete()
