"""Reading a campaign's rules. Caches are keyed by content, so no process can hold a stale one."""

from collections.abc import Callable
from functools import lru_cache

import msgspec

from chargen.content import builtin
from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.models.homebrew import CampaignRules, KeptRules
from chargen.models.rulebook import Rulebook, frozen_catalogue
from chargen.rules.catalogue import Catalogue
from chargen.rules.homebrew.own import Homebrew, OwnRules
from chargen.rules.homebrew.shelves import overlaid


@lru_cache(maxsize=128)
def _composed(edition: str, homebrew: str) -> OwnRules:
    return OwnRules(frozen_catalogue(edition), msgspec.json.decode(homebrew, type=Homebrew))


def rules_of(campaign: Campaign) -> OwnRules:
    """The first look pins the campaign to today's built-in content, so that an upgrade leaves it alone."""
    row, _ = CampaignRules.objects.get_or_create(
        campaign_id=campaign.pk, defaults={"edition": lambda: Rulebook.freeze(builtin.catalogue())}
    )
    return _composed(row.edition_id, row.homebrew)


def catalogue_of(campaign: Campaign) -> Catalogue:
    """What this campaign's players choose from."""
    return rules_of(campaign).catalogue


def catalogues_for(campaign: Campaign) -> Callable[[Character], Catalogue]:
    """Where each character's sheet looks up its skills, Edges and maneuvers, in two queries for them all."""
    present = catalogue_of(campaign)
    kept = {row.character_id: row for row in KeptRules.objects.filter(character__campaign=campaign)}
    return lambda each: overlaid(present, kept[each.pk].catalogue) if each.pk in kept else present


def catalogue_for(character: Character) -> Catalogue:
    return catalogues_for(character.campaign)(character)
