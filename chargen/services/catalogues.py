"""Reading a campaign's rules."""

from collections.abc import Callable

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.models.homebrew import KeptRules
from chargen.rules.catalogue import Catalogue
from chargen.rules.homebrew.lineage import Renames, in_old_names, renames_of
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import entries_of, overlaid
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


def kept_catalogue(character: Character) -> Catalogue:
    row = KeptRules.objects.filter(character=character.pk).first()
    return row.catalogue if row else Catalogue()


def renames_under(rules: OwnRules, kept: Catalogue, character: Character) -> Renames:
    maneuvers = (name for name, _ in character.maneuvers)
    return renames_of(rules, entries_of(kept), character.steps, maneuvers, character.studied_skills)


def renames_for(campaign: Campaign) -> Callable[[Character], Renames]:
    """What the campaign now calls the things on each sheet, in two queries for them all."""
    rules, rows = rules_of(campaign), KeptRules.objects.filter(character__campaign=campaign)
    kept = {row.character_id: row for row in rows}
    return lambda each: renames_under(
        rules, kept[each.pk].catalogue if each.pk in kept else Catalogue(), each
    )


def offered_to(character: Character) -> Catalogue:
    """What the campaign's players choose from, with skills, Edges and maneuvers named as on this sheet."""
    rules = rules_of(character.campaign)
    return in_old_names(rules, renames_under(rules, kept_catalogue(character), character))
