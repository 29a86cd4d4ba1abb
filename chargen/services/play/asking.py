"""The GM asks for a check from a whole group, or for one that somebody opposes."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.play import Role
from chargen.rules.dice.check import Check
from chargen.rules.dice.stakes import Stake
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.play import calls, joints, rolling
from chargen.services.play.attempts import Attempt
from chargen.services.play.checks import skill_of
from chargen.services.play.rolling import Throw
from chargen.services.topics import Topic


class Asking(Struct, frozen=True):
    characters: Collection[int]
    skill: str
    small: int = 0
    large: int = 0
    reason: str = ""
    stakes: Sequence[Stake] = ()


class Sheetless(Struct, frozen=True):
    name: str
    check: Check


class Opposition(Struct, frozen=True):
    who: Character | Sheetless
    skill: str


def _call(gm: Player, asking: Asking, role: Role, joint: int) -> None:
    asked = (asking.characters, asking.skill, asking.small, asking.large, asking.reason, asking.stakes)
    calls.call_for_check(gm.campaign, *asked, role=role, joint=joint)


def check_sides(asking: Asking, opposition: Opposition) -> None:
    if isinstance(opposition.who, Character) and opposition.who.id in asking.characters:
        raise Refusal(f"{opposition.who} cannot be on both sides of a check.", "rival")


def ask_group(gm: Player, asking: Asking) -> None:
    with changing(gm.campaign):
        if gm.campaign.characters.filter(pk__in=asking.characters).count() < 2:
            raise Refusal("A group is at least two characters.", "characters")
        _call(gm, asking, Role.MEMBER, joints.new_joint(gm.campaign))


def ask_opposed(gm: Player, asking: Asking, opposition: Opposition, throw: Throw) -> None:
    """The GM's own side rolls at once. A player's character is asked like the others."""
    check_sides(asking, opposition)
    campaign, rival = gm.campaign, opposition.who
    with changing(campaign, Topic.PLAY):
        joint = joints.new_joint(campaign)
        _call(gm, asking, Role.CONTENDER, joint)
        if isinstance(rival, Character) and not rival.npc:
            if throw.entered or throw.secret:
                raise Refusal(f"{rival} is asked too, and rolls in the open with their own dice.", "rival")
            _call(gm, Asking([rival.id], opposition.skill, reason=asking.reason), Role.RIVAL, joint)
            return
        if isinstance(rival, Character):
            attempt = Attempt(skill_of(rival, opposition.skill, as_listed=True).name)
            roll = rolling.roll_for(gm, rival, attempt, throw, asking.reason)
        else:
            roll = rolling.roll_bare(gm, rival.name, opposition.skill, rival.check, throw, asking.reason)
        roll.role, roll.joint = Role.RIVAL, joint
        roll.save()
        joints.settle(campaign, joint)
