"""The course of a life: age, attributes and the stack, where each choice rests on those before it.

A change that would cost templates or disturb finishing touches is made only if `losing` holds all the
templates' ids, and the sentence that warned of each touch.
"""

from collections.abc import Collection, Sequence
from random import Random

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.age import band_of
from chargen.rules.attributes import Scores
from chargen.rules.catalogue import KINDS, Template
from chargen.rules.life import Step, born, check_legal, is_finished
from chargen.rules.refusal import Refusal
from chargen.rules.revision import WouldLose, bearable_aging, disturbed_aging, disturbed_maneuvers, sift
from chargen.services.building.editing import check_off_table, editing, life_of
from chargen.services.catalogues import offered_to
from chargen.services.characters import write_steps
from chargen.services.rolling import fresh_name

FIRST_PROFESSION = KINDS.index("profession")
Losing = Collection[str]


def check_unfixed(character: Character, position: int) -> None:
    check_off_table(character)
    if position < character.played_to:
        raise Refusal("That was settled at the card table, and cannot be changed.")


def check_goes_alone(character: Character) -> None:
    check_off_table(character)
    if character.awaits_cards:
        raise Refusal("This character's Professions are taken at the card table.")
    if not character.is_apprenticed:
        raise Refusal("Choose a Background and an Apprenticeship first.")


def check_warned(lost: Sequence[Step], losing: Losing, touches: Sequence[str] = ()) -> None:
    if any(each not in losing for each in (*(step.template.id for step in lost), *touches)):
        raise WouldLose(lost, touches)


def restack(
    character: Character,
    start: int,
    steps: Sequence[Step],
    losing: Losing = (),
    *,
    age: int = 0,
    giving_up: Sequence[Step] = (),
) -> None:
    """Puts `steps` from `start` on, as far as they qualify, and brings the rest of the character in line.

    One warning names all that goes: what a new `age` costs, and the steps that the caller is `giving_up`.
    """
    was, character.age = character.age, age or character.age
    before = character.steps
    kept, lost = sift(character.life_after(before[:start]), steps)
    if fixed := [step.template for step in lost if step in before[: character.played_to]]:
        raise Refusal(f"{fixed[0].name} was settled at the card table, and would be lost.", "age")
    life = character.life_after([*before[:start], *kept])
    touches = disturbed_aging(was, character.aging, life)
    touches += disturbed_maneuvers(was, len(character.maneuvers), character.age)
    check_warned([*giving_up, *lost], losing, touches)
    write_steps(character, kept, start)
    character.aging = bearable_aging(life, character.aging)
    if character.awaits_cards:
        if character.is_apprenticed:
            character.name = character.name or fresh_name(character, Random())
        return
    # Whoever stopped with points left stays stopped while the Professions are the same.
    stopped = character.stack_closed and character.steps[FIRST_PROFESSION:] == before[FIRST_PROFESSION:]
    finished = is_finished(offered_to(character), life)
    character.stack_closed = character.is_apprenticed and (stopped or finished)


def change_age(character: Character, age: int, losing: Losing) -> None:
    check_off_table(character)
    gained = band_of(age).points - band_of(character.age).points
    if gained and character.attributes:
        character.stack_closed &= gained < 0
        start = len(character.steps) if gained > 0 else 0
        restack(character, start, character.steps[start:], losing, age=age)
    character.age = age


def change_scores(character: Character, scores: Scores, losing: Losing) -> None:
    check_unfixed(character, 0)
    character.attributes = born(character.age, scores).attributes
    restack(character, 0, character.steps, losing)


def position_of(character: Character, template_id: str) -> int:
    for position, step in enumerate(character.steps):
        if step.template.id == template_id:
            check_unfixed(character, position)
            return position
    raise Refusal("That template is no longer part of this life.")


def put_step(character: Character, step: Step, losing: Losing) -> None:
    """A Profession is added. A Background or an Apprenticeship takes the place of the last one."""
    life_of(character)
    steps, position = character.steps, KINDS.index(step.template.kind)
    if position == FIRST_PROFESSION:
        check_goes_alone(character)
        position = len(steps)
    check_unfixed(character, position)
    life = character.life_after(steps[:position])
    check_legal(offered_to(character), life, step.template, allowed=step.allowed)
    step = Step(step.template, step.picks, allowed=not life.may_take(step.template))
    restack(character, position, [step, *steps[position + 1 :]], losing)


def set_age(me: Player, character_id: int, age: int, losing: Losing = ()) -> None:
    with editing(me, character_id) as character:
        change_age(character, age, losing)


def set_scores(me: Player, character_id: int, scores: Scores, losing: Losing = ()) -> None:
    with editing(me, character_id) as character:
        change_scores(character, scores, losing)


def take_template(
    me: Player,
    character_id: int,
    id: str,
    picks: Sequence[str],
    losing: Losing = (),
    *,
    allowed: bool = False,
) -> Template:
    with editing(me, character_id) as character:
        if allowed and not me.is_gm:
            raise Refusal("Only the GM can allow a template whose prerequisites are unmet.")
        template = offered_to(character).template(id)
        put_step(character, Step(template, template.picked(picks), allowed), losing)
        return template


def change_picks(me: Player, character_id: int, id: str, picks: Sequence[str], losing: Losing = ()) -> None:
    with editing(me, character_id) as character:
        position = position_of(character, id)
        step, *later = character.steps[position:]
        repicked = Step(step.template, step.template.picked(picks), step.allowed)
        restack(character, position, [repicked, *later], losing)


def drop_template(me: Player, character_id: int, id: str, losing: Losing = ()) -> None:
    with editing(me, character_id) as character:
        position = position_of(character, id)
        restack(character, position, character.steps[position + 1 :], losing)


def stop(me: Player, character_id: int) -> None:
    """With any points left, since they can still be spent. Only a card table sets a limit."""
    with editing(me, character_id) as character:
        check_goes_alone(character)
        character.stack_closed = True
