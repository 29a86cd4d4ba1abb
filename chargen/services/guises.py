"""Pronouns and looks by chance, where a character has none. Saving is left to the caller."""

from chargen.models.character import Character
from chargen.rules.prose.guise import looks_for, pronouns_for
from chargen.services.setting import setting_of


def roll_pronouns(character: Character) -> None:
    """Not once a table's stories have called it "they"."""
    if not (character.pronouns or character.played_to):
        character.pronouns = pronouns_for(character.name, character.lot, setting_of(character.campaign))


def roll_looks(character: Character) -> None:
    character.looks = character.looks or looks_for(character.lot, setting_of(character.campaign))


def roll_guise(character: Character) -> None:
    roll_pronouns(character)
    roll_looks(character)
