"""The exact odds of what a check is part of: a help, a contest or a group. Nothing here writes."""

from fractions import Fraction

from msgspec import Struct

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.play import Call, Role
from chargen.rules.dice import together
from chargen.rules.dice.check import Check
from chargen.rules.dice.outcome import Spread
from chargen.rules.dice.protocol import Mechanic
from chargen.rules.refusal import Refusal
from chargen.services.cast.sight import may_read
from chargen.services.play import joints
from chargen.services.play.asking import Asking, Opposition, check_sides
from chargen.services.play.attempts import Attempt, Prepared, prepare
from chargen.services.play.checks import skill_of
from chargen.services.play.helping import help_for
from chargen.services.play.nights import mechanic_of
from chargen.services.play.rights import check_finished


class Prospect(Struct, frozen=True):
    subject: str
    chances: list[tuple[str, Fraction]]


def _as_called(call: Call) -> Check:
    """Before its player has added anything."""
    return prepare(call.character, Attempt(call.skill, call=call.id, helped=True)).check


def _as_asked(character: Character, skill: str, small: int = 0, large: int = 0) -> Check:
    check_finished(character)
    name = skill_of(character, skill, as_listed=True).name
    return prepare(character, Attempt(name, small, large, helped=True)).check


def _contest(subject: str, ours: Spread, theirs: Spread) -> Prospect:
    odds = together.contest_odds(ours, theirs)
    return Prospect(subject, [("Win", odds.win), ("Tie", odds.tie), ("Lose", odds.lose)])


def _of_help(mechanic: Mechanic, prepared: Prepared, whom: Character) -> Prospect:
    """With the check that is asked of them, or else one of the helper's own skill."""
    call = whom.calls.first()
    skill = skill_of(whom, call.skill if call else prepared.skill.listed_as, as_listed=not call)
    check = prepare(whom, Attempt(skill.name, call=call.id if call else None)).check
    given = [roll.outcome.grade for roll in help_for(whom)]
    without = mechanic.odds(together.helped(check, given)).success_or_better
    with_help = together.chance_with_help(mechanic, check, prepared.check, given)
    return Prospect(f"{whom} at {skill.name}", [("Without you", without), ("With you", with_help)])


def prospects_of(viewer: Player, prepared: Prepared) -> list[Prospect]:
    """Odds that rest on a secret roll or on hidden figures are left out, since they would give them away."""
    mechanic, call = mechanic_of(viewer.campaign), prepared.call
    if prepared.helps:
        return [_of_help(mechanic, prepared, prepared.helps)]
    if not call or not call.joint:
        return []
    all_rolls = joints.joint_rolls(viewer.campaign, call.joint)
    all_calls = list(joints.joint_calls(viewer.campaign, call.joint).exclude(pk=call.pk))
    rolls = [roll for roll in all_rolls if viewer.is_gm or not roll.secret]
    calls = [each for each in all_calls if may_read(viewer, each.character) and each.character.is_finished]
    if call.role == Role.MEMBER:
        if (rolls, calls) != (all_rolls, all_calls):
            return []
        waiting = [mechanic.odds(check) for check in (prepared.check, *map(_as_called, calls))]
        chance = together.group_chance(waiting, [roll.outcome.grade for roll in rolls])
        return [_of_group(len(waiting) + len(rolls), chance)]
    is_rival = call.role == Role.RIVAL
    sides = [
        *(
            (roll.who, together.certain(roll.outcome.successes))
            for roll in rolls
            if (roll.role == Role.RIVAL) != is_rival
        ),
        *(
            (str(each.character), mechanic.spread(_as_called(each)))
            for each in calls
            if (each.role == Role.RIVAL) != is_rival
        ),
    ]
    return [_contest(f"Against {who}", mechanic.spread(prepared.check), theirs) for who, theirs in sides]


def _of_group(members: int, chance: Fraction) -> Prospect:
    return Prospect(f"The group needs {together.needed_of(members)} of {members}", [("It succeeds", chance)])


def prospects_of_asking(
    gm: Player, asking: Asking, way: str, opposition: Opposition | None
) -> list[Prospect]:
    mechanic = mechanic_of(gm.campaign)
    characters = gm.campaign.characters.filter(pk__in=asking.characters).prefetch_related("stack")
    checks = [(str(each), _as_asked(each, asking.skill, asking.small, asking.large)) for each in characters]
    if not checks:
        raise Refusal("Choose whom to ask, and their odds will stand here.")
    if opposition:
        check_sides(asking, opposition)
        rival = opposition.who
        theirs = mechanic.spread(
            _as_asked(rival, opposition.skill) if isinstance(rival, Character) else rival.check
        )
        return [_contest(who, mechanic.spread(check), theirs) for who, check in checks]
    each = Prospect("", [(who, mechanic.odds(check).success_or_better) for who, check in checks])
    if way != "group" or len(checks) < 2:
        return [each]
    return [
        each,
        _of_group(len(checks), together.group_chance([mechanic.odds(check) for _, check in checks])),
    ]
