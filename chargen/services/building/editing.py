from collections.abc import Iterator
from contextlib import contextmanager

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.life import Life
from chargen.rules.refusal import Refusal
from chargen.services import signals
from chargen.services.changes import changing
from chargen.services.topics import Topic


def editable(me: Player, character_id: int) -> Character:
    character = me.campaign.characters.get(pk=character_id)
    if not character.may_be_edited_by(me):
        raise Refusal("Only its player or the GM can change this character.")
    return character


@contextmanager
def editing(me: Player, character_id: int) -> Iterator[Character]:
    """The character as it stands under the campaign's lock, saved on the way out."""
    with changing(me.campaign, Topic.CHARACTERS):
        character = editable(me, character_id)
        had, owner_id = str(character), character.owner_id
        yield character
        character.save()
        if str(character) != had:
            character.rolls.update(who=str(character))
            signals.character_renamed.send(Character, character=character, had=had)
        if character.owner_id != owner_id:
            signals.hands_changed.send(Character, campaign_id=me.campaign_id)


def check_off_table(character: Character) -> None:
    if character.at_table:
        raise Refusal(f"{character} is at the card table, so that must wait until the cards are done.")


def life_of(character: Character) -> Life:
    if (life := character.life) is None:
        raise Refusal("Set the attributes first.")
    return life
