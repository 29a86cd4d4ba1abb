"""Giving a character training points, and taking them back."""

from contextlib import suppress

import msgspec

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.rules.attributes import ATTRIBUTES, HIGHEST
from chargen.rules.dice.check import MOST_RANK
from chargen.rules.life import Step, lived
from chargen.rules.refusal import Refusal
from chargen.rules.revision import bearable_aging, sift
from chargen.rules.training.studies import PointKind, credited, study_of, usable
from chargen.rules.words import recognised
from chargen.services.building.editing import life_of
from chargen.services.calendar.clock import calendar_of
from chargen.services.play.checks import skill_of
from chargen.services.play.rights import check_in_play


def trainee(campaign: Campaign, character_id: int) -> Character:
    """Call it under the campaign's lock."""
    if not calendar_of(campaign).training:
        raise Refusal("Training is off in this campaign. The GM can turn it on.")
    character = campaign.characters.get(pk=character_id, npc=False)
    check_in_play(character)
    if character.at_table or not character.is_apprenticed:
        raise Refusal(f"{character} is still being made, and can train afterwards.")
    return character


def subject_named(character: Character, name: str) -> str:
    """An attribute, or a skill as this sheet names it."""
    try:
        return recognised(name, ATTRIBUTES) or skill_of(character, name).name
    except Refusal as refusal:
        raise Refusal(str(refusal), "subject") from None


def subject_now(character: Character, name: str) -> str:
    """For one that was chosen earlier, and that the rules may since have renamed or dropped."""
    with suppress(Refusal):
        return subject_named(character, name)
    return name


def room_in(character: Character, subject: str) -> int:
    life = life_of(character)
    if subject in ATTRIBUTES:
        return HIGHEST - life.attributes[subject]
    return MOST_RANK - life.skills.get(subject, 0)


def check_room(character: Character, subject: str) -> None:
    if room_in(character, subject) < 1:
        limit = HIGHEST if subject in ATTRIBUTES else MOST_RANK
        raise Refusal(f"{character} has reached {limit} in {subject}, and can go no higher.", "subject")


def _store(character: Character, subject: str, kind: PointKind, points: int) -> None:
    lacks = not any(subject in step.ranks for step in character.steps)
    character.training = msgspec.to_builtins(credited(character.studies, subject, kind, points, lacks=lacks))


def earn(character: Character, subject: str, kind: PointKind, points: int) -> tuple[int, str]:
    """The points that could be used, and the words for any raise. The caller saves the character."""
    before = study_of(character.studies, subject)
    points = usable(before, kind, points, room_in(character, subject))
    _store(character, subject, kind, points)
    if study_of(character.studies, subject).raises == before.raises:
        return points, ""
    if before.is_attribute:
        return points, f"{subject} rises to {character.final_attributes[subject]}"
    rank = life_of(character).skills.get(subject, 0)
    return points, f"{subject} rises to {rank}" if rank else f"{subject} is learnt, at rank 0"


def _unearned(character: Character) -> list[Step]:
    return sift(lived(character.age, character.attributes, (), character.studies), character.steps)[1]


def forfeit(character: Character, subject: str, kind: PointKind, points: int) -> None:
    """Refused if something has been built on the raise. The caller saves the character."""
    before = _unearned(character) if character.attributes else []
    _store(character, subject, kind, -points)
    if not character.attributes:
        return
    if lost := [step for step in _unearned(character) if step not in before]:
        name = lost[0].template.name
        raise Refusal(f"{character} needs that training in {subject} for {name}, so drop {name} first.")
    if bearable_aging(life_of(character), character.aging) != {k: v for k, v in character.aging.items() if v}:
        raise Refusal(
            f"Age has since taken those points of {subject} from {character}, so move its loss first."
        )
