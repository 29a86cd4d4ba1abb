from chargen.models.character import Character
from chargen.rules.prose.guise import looks_for, pronouns_for
from chargen.services.setting import setting_of


def roll_guise(character: Character) -> None:
    """Whichever of pronouns and looks it lacks. Saving is left to the caller."""
    setting = setting_of(character.campaign)
    character.pronouns = character.pronouns or pronouns_for(character.name, character.lot, setting)
    character.looks = character.looks or looks_for(character.lot, setting)
