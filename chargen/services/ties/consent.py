"""Whose word a tie waits for, and what stands meanwhile."""

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.ties import Tie


def has_a_voice(character: Character) -> bool:
    return character.owner is not None and not character.owner.is_bot


def agreed(tie: Tie) -> list[Character]:
    return [each for each, has in zip(tie.ends, (tie.one_agrees, tie.other_agrees), strict=False) if has]


def awaited(tie: Tie) -> list[Character]:
    """Bots, and characters that nobody plays, agree to anything."""
    if tie.declined or not tie.proposal:
        return []
    return [each for each in tie.ends if has_a_voice(each) and each not in agreed(tie)]


def settle(tie: Tie) -> Tie:
    """Done on reading too, since the player who was waited for may have left. Saving is for the caller."""
    if tie.proposal and not tie.declined and agreed(tie) and not awaited(tie):
        tie.text, tie.bond, tie.proposal = tie.proposal, tie.proposed_bond, ""
        tie.one_agrees = tie.other_agrees = False
    return tie


def spoken_for(tie: Tie, me: Player) -> list[Character]:
    """A GM who plays neither speaks for both."""
    own = [each for each in tie.ends if each.owner_id == me.id]
    return own or (tie.ends if me.is_gm else [])
