from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import QuerySet

from chargen.models.belongings import Belonging, Purse
from chargen.models.campaign import Player
from chargen.models.character import Character, StackEntry
from chargen.rules.life import Life
from chargen.rules.refusal import Refusal
from chargen.services import signals
from chargen.services.changes import changing
from chargen.services.lives.following import follow_character
from chargen.services.topics import Topic
from chargen.services.undoing import Scope


def editable(me: Player, character_id: int) -> Character:
    character = me.campaign.characters.get(pk=character_id)
    if not character.may_be_edited_by(me):
        raise Refusal("Only its player or the GM can change this character.")
    return character


def _follow_name(character: Character, had: str, pronouns: str) -> None:
    if (str(character), character.pronouns) != (had, pronouns):
        follow_character(character, had)
    if str(character) != had:
        character.rolls.update(who=str(character))
        signals.character_renamed.send(Character, character=character, had=had)


@contextmanager
def editing(me: Player, character_id: int) -> Iterator[Character]:
    """The character as it stands under the campaign's lock, saved on the way out."""
    with changing(me.campaign, Topic.CHARACTERS):
        character = editable(me, character_id)
        had, pronouns, owner_id = str(character), character.pronouns, character.owner_id
        yield character
        character.save()
        _follow_name(character, had, pronouns)
        if character.owner_id != owner_id:
            signals.hands_changed.send(Character, campaign_id=me.campaign_id)


def character_at_stake(me: Player, character_id: int) -> Scope:
    """A deal writes the stack afresh, and so ends every undo from before it."""
    was = editable(me, character_id)
    rows: list[QuerySet[Any]] = [
        Character.objects.filter(pk=character_id),
        StackEntry.objects.filter(character=character_id),
    ]
    # Once its owner deals, the kit drops out of these rows, and so can no longer be taken back.
    rows += [
        Purse.objects.filter(character=character_id, dealt=False),
        Belonging.objects.filter(character=character_id, character__purse__dealt=False),
    ]
    return Scope(
        rows,
        [Topic.CHARACTERS, Topic.BELONGINGS],
        lambda: _follow_name(editable(me, character_id), str(was), was.pronouns),
    )


def check_off_table(character: Character) -> None:
    if character.at_table:
        raise Refusal(f"{character} is at the card table, so that must wait until the cards are done.")


def life_of(character: Character) -> Life:
    if (life := character.life) is None:
        raise Refusal("Set the attributes first.")
    return life
