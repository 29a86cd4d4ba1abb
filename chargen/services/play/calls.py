"""The GM asks for checks."""

from collections.abc import Collection, Sequence

import msgspec
from django.db.models import Q, QuerySet

from chargen.models.association import OUT_OF_PLAY
from chargen.models.campaign import Campaign, Player
from chargen.models.play import Call, Role
from chargen.rules.dice.stakes import Stake
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.play.checks import skill_of
from chargen.services.play.joints import settle
from chargen.services.play.rights import check_finished, check_in_play
from chargen.services.topics import Topic

MOST_CALLS = 5


def open_calls(campaign: Campaign) -> QuerySet[Call]:
    """Those to a character whose table has been rewound wait until it can roll again."""
    calls = Call.objects.filter(character__campaign=campaign, character__at_table=False)
    return calls.exclude(character__membership__status__in=OUT_OF_PLAY).select_related("character__owner")


def calls_to(player: Player) -> QuerySet[Call]:
    """The GM answers for characters that have no player."""
    unowned = Q(character__owner=None) if player.is_gm else Q()
    return open_calls(player.campaign).filter(Q(character__owner=player) | unowned)


def call_for_check(
    campaign: Campaign,
    character_ids: Collection[int],
    skill: str,
    small: int = 0,
    large: int = 0,
    reason: str = "",
    stakes: Sequence[Stake] = (),
    role: Role = Role.ALONE,
    joint: int = 0,
) -> None:
    with changing(campaign, Topic.PLAY, Topic.CALLS):
        characters = campaign.characters.filter(pk__in=character_ids).prefetch_related("stack", "calls")
        if not characters:
            raise Refusal("Choose at least one character to ask.", "characters")
        for character in characters:
            check_in_play(character)
            check_finished(character)
            if len(character.calls.all()) >= MOST_CALLS:
                raise Refusal(f"{character} already has {MOST_CALLS} checks to roll.", "characters")
            character.calls.create(
                skill=skill_of(character, skill, as_listed=True).name,
                small=small,
                large=large,
                reason=reason,
                stakes=msgspec.to_builtins(stakes),
                role=role,
                joint=joint,
            )


def withdraw_call(campaign: Campaign, call_id: int) -> None:
    with changing(campaign, Topic.PLAY, Topic.CALLS):
        for call in open_calls(campaign).filter(pk=call_id):
            call.delete()
            settle(campaign, call.joint)
