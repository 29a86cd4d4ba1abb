"""The journal as a source for searches. The database sifts it, since it is too long to read through."""

from collections.abc import Iterator

from django.db.models import Q
from django.urls import reverse

from chargen.models.campaign import Player
from chargen.models.journal import Happening, Passage
from chargen.rules.search import MOST_FOUND, Found, Sought


def nights(me: Player, sought: Sought) -> Iterator[Found]:
    for number, title in me.campaign.nights.exclude(title="").values_list("number", "title"):
        if sought.within(title):
            yield Found(f"Game night {number}", title, reverse("night", args=[me.campaign_id, number]))


def entries(me: Player, sought: Sought) -> Iterator[Found]:
    """The latest night first."""
    wanted = Q(*(("searchable__contains", mark) for mark in sought.marks), night__campaign=me.campaign)
    wanted &= Q() if me.is_gm else Q(secret=False)
    rows: list[Passage | Happening] = []
    for model in (Passage, Happening):
        rows += (
            model.objects.filter(wanted)
            .select_related("night")
            .order_by("-night__number", "id")[: MOST_FOUND + 1]
        )
    for row in sorted(rows, key=lambda row: -row.night.number):
        page = reverse("night", args=[me.campaign_id, row.night.number])
        kind = "Journal, secret" if row.secret else "Journal"
        yield Found(
            kind, row.night.heading, f"{page}#{row._meta.model_name}-{row.pk}", row.text, mention=True
        )
