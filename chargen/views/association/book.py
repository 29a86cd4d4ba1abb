"""The association on paper."""

from typing import Any

from chargen.models.campaign import Campaign
from chargen.services.association.charter import association_of


def association_pages(campaign: Campaign) -> dict[str, Any] | None:
    """What `association/pages.html` shows, as `charter`. None while there is nothing to print."""
    association = association_of(campaign)
    return {"association": association} if association.pk else None
