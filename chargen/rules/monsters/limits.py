"""What a creature must be before it is stored."""

from collections.abc import Collection, Sequence

from msgspec.structs import asdict

from chargen.rules.belongings.arms import MOST_BANDS, MOST_DAMAGE
from chargen.rules.monsters.creature import Creature, check_points
from chargen.rules.monsters.plates.codes import check_anatomy
from chargen.rules.monsters.workshop import PLACES
from chargen.rules.powers import POWERS, WEAKNESSES
from chargen.rules.refusal import Refusal
from chargen.rules.stats import MOST_HIDE
from chargen.rules.words import fold, listed

NAME_LENGTH, WORD_LENGTH, DESCRIPTION_LENGTH, LORE_LENGTH = 60, 40, 200, 600
MOST_SKILLS, MOST_ONSLAUGHTS, MOST_SPOILS = 20, 4, 4


def _check_words(what: str, text: str, most: int, field: str = "", *, required: bool = True) -> None:
    if required and not fold(text):
        raise Refusal(f"{what} cannot be empty.", field)
    if len(text) > most:
        raise Refusal(f"{what} can have {most} characters at most, and has {len(text)}.", field)


def _check_among(what: str, chosen: Sequence[str], offered: Collection[str]) -> None:
    for each in chosen:
        if each not in offered:
            raise Refusal(f"{what} must be {listed(offered, 'or')}, not “{each[:40]}”.")
    _check_apart(what, chosen)


def _check_apart(what: str, names: Sequence[str]) -> None:
    folded = list(map(fold, names))
    if twice := next((name for name in names if folded.count(fold(name)) > 1), ""):
        raise Refusal(f"{what} is given twice: {twice}.")


def _check_attacks(creature: Creature) -> None:
    for each in creature.attacks:
        _check_words("An attack’s name", each.name, WORD_LENGTH)
        _check_words(f"The skill of {each.name}", each.skill, WORD_LENGTH)
        if not 0 <= each.range <= MOST_BANDS:
            raise Refusal(f"The range of {each.name} must be from 0 to {MOST_BANDS} bands.")
        if not 0 <= (each.damage or 0) <= MOST_DAMAGE:
            raise Refusal(f"The damage of {each.name} must be from 0 to {MOST_DAMAGE}.")
    _check_apart("An attack", [each.name for each in creature.attacks])


def _check_harvest(creature: Creature) -> None:
    for each in creature.harvest:
        _check_words("An ingredient’s name", each.name, NAME_LENGTH)
        _check_words(f"The quality of {each.name}", each.quality, WORD_LENGTH)
        _check_words(f"The description of {each.name}", each.description, DESCRIPTION_LENGTH, required=False)
    _check_apart("An ingredient", [each.name for each in creature.harvest])


def check_creature(creature: Creature) -> None:
    _check_words("The name", creature.name, NAME_LENGTH, "name")
    for things, most, what in (
        (creature.skills, MOST_SKILLS, "skills"),
        (creature.attacks, MOST_ONSLAUGHTS, "attacks"),
        (creature.harvest, MOST_SPOILS, "ingredients to harvest"),
        (creature.powers, len(POWERS), "powers"),
        (creature.weaknesses, len(WEAKNESSES), "weaknesses"),
        (creature.places, len(PLACES), "places"),
    ):
        if len(things) > most:
            raise Refusal(f"A creature can have at most {most} {what}.")
    for skill in creature.skills:
        _check_words("A skill’s name", skill, WORD_LENGTH)
    check_points(creature)
    if not 0 <= creature.armour <= MOST_HIDE:
        raise Refusal(f"Its armour must be from 0 to {MOST_HIDE}.", "armour")
    _check_attacks(creature)
    _check_harvest(creature)
    _check_among("A power", creature.powers, POWERS)
    _check_among("A weakness", creature.weaknesses, WEAKNESSES)
    _check_among("A place", creature.places, PLACES)
    for part, words in asdict(creature.lore).items():
        _check_words(f"Its {part}", words, LORE_LENGTH, part, required=False)
    _check_words("Its credit", creature.credit, DESCRIPTION_LENGTH, required=False)
    if creature.anatomy:
        check_anatomy(creature.anatomy)
