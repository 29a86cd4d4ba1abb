"""A character's name and finishing touches."""

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules import touches
from chargen.rules.finishing import TiedManeuver
from chargen.rules.pronouns import read_pronouns
from chargen.rules.refusal import Refusal
from chargen.services.building.editing import check_off_table, editing, life_of
from chargen.services.rolling import give_kit

GEAR_LENGTH, NOTES_LENGTH, WORD_LENGTH = 4000, 10_000, 80


def rename(me: Player, character_id: int, name: str) -> None:
    with editing(me, character_id) as character:
        if not name and (character.at_table or (character.awaits_cards and character.is_apprenticed)):
            raise Refusal("A character needs a name for the card table.", "name")
        character.name = name


def describe(me: Player, character_id: int, **texts: str) -> None:
    read_pronouns(texts.get("pronouns", ""))
    with editing(me, character_id) as character:
        for field, text in texts.items():
            setattr(character, field, text)


def pack_kit(me: Player, character_id: int) -> None:
    """As items, with a purse. Whatever is written in its gear stays."""
    with editing(me, character_id) as character:
        if not character.is_apprenticed:
            raise Refusal("A kit follows from a life: choose a Background and an Apprenticeship first.")
        give_kit(character)


def lose_point(me: Player, character_id: int, attribute: str) -> None:
    with editing(me, character_id) as character:
        check_off_table(character)
        character.aging = touches.with_loss(life_of(character), character.aging, attribute)


def regain_point(me: Player, character_id: int, attribute: str) -> None:
    with editing(me, character_id) as character:
        check_off_table(character)
        character.aging = touches.less_one(character.aging, attribute)


def raise_trait(me: Player, character_id: int, word: str) -> None:
    with editing(me, character_id) as character:
        character.traits = list(touches.with_trait_point(dict(character.traits), word).items())


def lower_trait(me: Player, character_id: int, word: str) -> None:
    with editing(me, character_id) as character:
        character.traits = list(touches.less_one(dict(character.traits), word).items())


def tie(character: Character, maneuvers: list[TiedManeuver]) -> None:
    character.maneuvers = [[each.name, each.weapon] for each in maneuvers]


def learn_maneuver(me: Player, character_id: int, maneuver: TiedManeuver) -> None:
    with editing(me, character_id) as character:
        tie(character, touches.with_maneuver(character.age, character.tied_maneuvers, maneuver))


def forget_maneuver(me: Player, character_id: int, maneuver: TiedManeuver) -> None:
    with editing(me, character_id) as character:
        tie(character, touches.without_maneuver(character.tied_maneuvers, maneuver))
