"""One character rolls to help another, whose next check that night takes the result."""

from collections.abc import Sequence

from django.db.models import QuerySet

from chargen.models.character import Character
from chargen.models.play import Role, Roll
from chargen.rules.dice.together import MOST_HELPERS
from chargen.rules.refusal import Refusal
from chargen.services.cast.sight import may_read
from chargen.services.play.joints import new_joint
from chargen.services.play.nights import party_in_play, play_of


def help_for(character: Character) -> QuerySet[Roll]:
    """Help that has been given and not yet used."""
    night = play_of(character.campaign).night
    return character.help_given.filter(role=Role.HELPER, joint=0, struck=False, night=night).reverse()


def companions_of(character: Character) -> list[Character]:
    """Help is given in the open, to one of the party."""
    if not may_read(None, character):
        return []
    return [each for each in party_in_play(character.campaign) if each != character]


def to_be_helped(helper: Character, character_id: int) -> Character:
    whom = next((each for each in companions_of(helper) if each.id == character_id), None)
    if whom is None:
        raise Refusal("Only another character of the party, who is in play, can be helped.", "helps")
    given = list(help_for(whom))
    if any(roll.character_id == helper.id for roll in given):
        raise Refusal(f"{helper} has already helped with the next check of {whom}.", "helps")
    if len(given) >= MOST_HELPERS:
        raise Refusal(f"{whom} has {MOST_HELPERS} helpers already, and more would be in the way.", "helps")
    return whom


def use_help(character: Character, given: Sequence[Roll]) -> int:
    """Gives the joint number that they now have, or 0."""
    if not given:
        return 0
    joint = new_joint(character.campaign)
    Roll.objects.filter(pk__in=[roll.pk for roll in given]).update(joint=joint)
    return joint
