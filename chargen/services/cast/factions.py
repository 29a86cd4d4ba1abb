"""Moving a faction's standing and its clock. Each returns how far it moved, for moving it back."""

from chargen.models.campaign import Campaign
from chargen.rules.cast.factions import shifted, ticked
from chargen.services.cast.revising import revising


def shift_standing(campaign: Campaign, dossier_id: int, by: int) -> int:
    with revising(campaign, dossier_id) as faction:
        was, faction.standing = faction.standing, shifted(faction.standing, by)
    return faction.standing - was


def tick(campaign: Campaign, dossier_id: int, by: int = 1) -> int:
    with revising(campaign, dossier_id) as faction:
        was, faction.clock = faction.clock, ticked(faction.clock, faction.clock_size, by)
    return faction.clock - was
