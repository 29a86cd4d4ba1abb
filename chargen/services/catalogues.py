"""Reading a campaign's rules."""

from collections.abc import Callable

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.models.homebrew import KeptRules
from chargen.rules.catalogue import Catalogue
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import overlaid
from chargen.services.setting import own_rules, pinned


def rules_of(campaign: Campaign) -> OwnRules:
    row = pinned(campaign)
    return own_rules(row.edition_id, row.homebrew)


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
