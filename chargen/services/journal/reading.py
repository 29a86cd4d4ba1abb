"""Nights as their reader may see them, in the same few queries however many there are."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Prefetch, Q, prefetch_related_objects

from chargen.models.campaign import Campaign
from chargen.models.journal import Happening, Night, Passage
from chargen.services.journal.nights import with_something_public

RECALLED = 4


class NightPage(NamedTuple):
    """`happenings` are in the order of their kinds, which is that of their weight in a story."""

    night: Night
    happenings: list[Happening]
    passages: list[Passage]

    @property
    def is_blank(self) -> bool:
        return not (self.happenings or self.passages)

    @property
    def gist(self) -> str:
        return next((each.text for each in (*self.passages, *self.happenings) if not each.secret), "")

    @property
    def highlights(self) -> list[Happening]:
        return self.happenings[:RECALLED]


def pages_of(nights: Sequence[Night], *, secrets: bool = False) -> list[NightPage]:
    seen = Q() if secrets else Q(secret=False)
    prefetch_related_objects(
        [each for each in nights if each.pk],
        Prefetch("happenings", Happening.objects.filter(seen).defer("searchable"), "seen_happenings"),
        Prefetch(
            "passages",
            Passage.objects.filter(seen).select_related("author").defer("searchable"),
            "seen_passages",
        ),
    )
    weights = {kind: at for at, kind in enumerate(Happening.Kind.values)}
    return [
        NightPage(
            each,
            sorted(getattr(each, "seen_happenings", []), key=lambda happening: weights[happening.kind]),
            getattr(each, "seen_passages", []),
        )
        for each in nights
    ]


def numbered_pages(campaign: Campaign, numbers: Sequence[int], *, secrets: bool = False) -> list[NightPage]:
    """Every night that has begun has a page, if only a blank one."""
    stored = {each.number: each for each in campaign.nights.filter(number__in=numbers)}
    nights = [stored.get(number) or Night(campaign=campaign, number=number) for number in numbers]
    return pages_of(nights, secrets=secrets)


def printed_pages(campaign: Campaign, number: int | None = None) -> list[NightPage]:
    """Paper is handed round, so it has no secrets whoever prints it."""
    nights = with_something_public(campaign)
    return pages_of(list(nights if number is None else nights.filter(number=number)))
