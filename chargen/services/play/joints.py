"""Calls and rolls that belong together share a joint number. Each roll says in words what they came to."""

from django.db.models import Max, QuerySet

from chargen.models.association import OUT_OF_PLAY
from chargen.models.campaign import Campaign
from chargen.models.play import Call, Role, Roll
from chargen.rules.dice.together import contest_told, group_told
from chargen.rules.words import listed
from chargen.services.cast.sight import name_for


def new_joint(campaign: Campaign) -> int:
    tables = (campaign.rolls.all(), Call.objects.filter(character__campaign=campaign))
    return 1 + max(int(rows.aggregate(last=Max("joint"))["last"] or 0) for rows in tables)


def joint_rolls(campaign: Campaign, joint: int) -> list[Roll]:
    return list(campaign.rolls.filter(joint=joint, struck=False).reverse())


def joint_calls(campaign: Campaign, joint: int) -> QuerySet[Call]:
    calls = Call.objects.filter(character__campaign=campaign, joint=joint).select_related("character")
    return calls.exclude(character__membership__status__in=OUT_OF_PLAY)


def _contest_verdict(roll: Roll, rolls: list[Roll], calls: list[Call]) -> str:
    """A public roll says nothing of a secret one, not even who won."""
    is_rival = roll.role == Role.RIVAL
    others = [other for other in rolls if (other.role == Role.RIVAL) != is_rival]
    awaited = [name_for(None, call.character) for call in calls if (call.role == Role.RIVAL) != is_rival]
    told = [
        contest_told(roll.outcome.successes, other.outcome.successes, other.who)
        if roll.secret or not other.secret
        else "Opposed in secret"
        for other in others
    ]
    return " · ".join(
        dict.fromkeys([*told, *([f"Against {listed(awaited)}, yet to roll"] if awaited else [])])
    )


def settle(campaign: Campaign, joint: int) -> None:
    """Call it whenever one of the joint's checks is rolled, struck or withdrawn."""
    if not joint:
        return
    rolls, calls = joint_rolls(campaign, joint), list(joint_calls(campaign, joint))
    for roll in rolls:
        if roll.role != Role.MEMBER:
            roll.verdict = _contest_verdict(roll, rolls, calls)
        elif calls:
            roll.verdict = "One of a group, with more to roll"
        else:
            roll.verdict = group_told([each.outcome.grade for each in rolls])
    Roll.objects.bulk_update(rolls, ["verdict"])
