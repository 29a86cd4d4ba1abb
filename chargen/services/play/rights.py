from collections.abc import Iterator
from contextlib import contextmanager

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing


def check_finished(character: Character) -> None:
    if not character.is_finished:
        raise Refusal(f"{character} is not finished yet, and can play once the sheet is complete.")


def check_in_play(character: Character) -> None:
    if character.departure:
        raise Refusal(
            f"{character} is {character.departure}, and out of play. The GM can change that on the roster."
        )


def check_plays(player: Player, character: Character) -> None:
    if not character.may_be_edited_by(player):
        raise Refusal(f"{character} is not your character, so you cannot play for them.")
    check_in_play(character)
    check_finished(character)


@contextmanager
def playing(player: Player, character: Character, *topics: str) -> Iterator[None]:
    """A change that only the character's player, or the GM, may make."""
    with changing(player.campaign, *topics):
        character.refresh_from_db()
        check_plays(player, character)
        yield
