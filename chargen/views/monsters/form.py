"""A creature as the designer's fields, and those fields as a creature. A row that is left empty is no row."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.http import HttpRequest
from msgspec.structs import asdict, replace

from chargen.rules.belongings.arms import HARMS, MOST_BANDS, MOST_DAMAGE
from chargen.rules.monsters import limits
from chargen.rules.monsters.creature import (
    FACULTIES,
    MOST_POINTS,
    SIDES,
    SIZES,
    Anatomy,
    Creature,
    Lore,
    Onslaught,
    Spoil,
)
from chargen.rules.monsters.plates.codes import MOST_SEED, parts_for
from chargen.rules.monsters.plates.people import PERSON
from chargen.rules.monsters.workshop import PLACES
from chargen.rules.powers import POWERS, WEAKNESSES
from chargen.rules.refusal import Refusal
from chargen.rules.stats import MOST_HIDE
from chargen.rules.words import spelled
from chargen.views.fields import Line, OneOf, Text, Tick, Whole, posted

BEAST = Anatomy("prowler", "wolf", "fur", "whip")
SOMEBODY = Anatomy(PERSON, "hood", "skin", feature="knife")
PARTS = {
    **parts_for(BEAST.frame),
    "frame": [each for each in parts_for(BEAST.frame)["frame"] if each != PERSON],
    "headgear": parts_for(PERSON)["head"],
    "held": parts_for(PERSON)["feature"],
}
TICKED: Mapping[str, Mapping[Any, str]] = {"powers": POWERS, "weaknesses": WEAKNESSES, "places": PLACES}

Fields = dict[str, forms.Field]


def _word(label: str, most: int = limits.WORD_LENGTH) -> Line:
    return Line(label, most, required=False)


def _skill_row() -> Fields:
    return {"skill": _word("A skill’s name"), "rank": Whole("A rank", 0, MOST_POINTS, required=False)}


def _attack_row() -> Fields:
    return {
        "attack": _word("An attack’s name"),
        "uses": _word("An attack’s skill"),
        "harm": OneOf("The kind of harm", HARMS, required=False),
        "range": Whole("The range", 0, MOST_BANDS, required=False),
        "damage": Whole("The damage", 0, MOST_DAMAGE, required=False),
    }


def _spoil_row() -> Fields:
    return {
        "spoil": _word("An ingredient’s name", limits.NAME_LENGTH),
        "quality": _word("An ingredient’s quality"),
        "description": _word("An ingredient’s description", limits.DESCRIPTION_LENGTH),
    }


def _rows(request: HttpRequest, row: Callable[[], Fields], most: int) -> Iterator[tuple[int, list[Any]]]:
    for at in range(most):
        yield at, list(posted(request, **{f"{name}{at}": each for name, each in row().items()}).values())


def _skills(request: HttpRequest) -> dict[str, int]:
    skills: dict[str, int] = {}
    for at, (name, rank) in _rows(request, _skill_row, limits.MOST_SKILLS):
        if rank and not name:
            raise Refusal("A skill with a rank needs a name.", f"skill{at}")
        if spelled(name, skills):
            raise Refusal(f"The skill {name} is given twice.", f"skill{at}")
        if name:
            skills[name] = rank or 0
    return skills


def _attacks(request: HttpRequest, skills: Mapping[str, int]) -> Iterator[Onslaught]:
    """One that names no skill uses the skill of its own name, or else Melee."""
    for at, (name, uses, harm, bands, damage) in _rows(request, _attack_row, limits.MOST_ONSLAUGHTS):
        if name:
            yield Onslaught(
                name, uses or spelled(name, skills) or "Melee", harm or HARMS[0], bands or 0, damage
            )
        elif uses or bands or damage is not None:
            raise Refusal("That attack needs a name.", f"attack{at}")


def _harvest(request: HttpRequest) -> Iterator[Spoil]:
    for at, (name, quality, description) in _rows(request, _spoil_row, limits.MOST_SPOILS):
        if name and quality:
            yield Spoil(name, quality, description)
        elif name or quality or description:
            raise Refusal(
                "An ingredient needs a name and a quality.", f"{'quality' if name else 'spoil'}{at}"
            )


def _ticked(request: HttpRequest, name: str) -> tuple[str, ...]:
    sent = (request.POST if request.method == "POST" else request.GET).getlist(name)
    return tuple(each for each in dict.fromkeys(sent) if each in TICKED[name])


def anatomy_in(request: HttpRequest) -> Anatomy:
    form = posted(
        request,
        human=Tick(),
        seed=Whole("The pose", 0, MOST_SEED, required=False),
        **{part: OneOf(f"Its {part}", offered, required=False) for part, offered in PARTS.items()},
    )
    seed, hide = form["seed"] or 0, form["hide"] or BEAST.hide
    if form["human"]:
        return Anatomy(PERSON, form["headgear"] or SOMEBODY.head, hide, feature=form["held"], seed=seed)
    frame, head = form["frame"] or BEAST.frame, form["head"] or BEAST.head
    return Anatomy(frame, head, hide, form["tail"], form["wings"], form["feature"], seed)


def figures_in(request: HttpRequest) -> Creature:
    """All but its words. Its points are not judged."""
    sides = [str(each) for each in SIDES]
    dice = posted(request, **{str(each): OneOf(each, sides, required=False) for each in FACULTIES})
    form = posted(
        request,
        size=OneOf("The size", SIZES, required=False),
        armour=Whole("The armour", 0, MOST_HIDE, required=False),
        human=Tick(),
        minor=Tick(),
    )
    skills = _skills(request)
    return Creature(
        "",
        size=form["size"] or SIZES[0],
        dice={each: int(dice[each]) for each in FACULTIES if dice[each] not in ("", sides[0])},
        skills=skills,
        attacks=tuple(_attacks(request, skills)),
        armour=form["armour"] or 0,
        powers=_ticked(request, "powers"),
        weaknesses=_ticked(request, "weaknesses"),
        human=form["human"],
        minor=form["minor"],
        places=_ticked(request, "places"),
        anatomy=anatomy_in(request),
        standing="homebrew",
    )


def creature_in(request: HttpRequest) -> Creature:
    name = posted(request, name=Line("The name", limits.NAME_LENGTH))["name"]
    lore = posted(
        request, **{part: Text(f"Its {part}", limits.LORE_LENGTH) for part in Lore.__struct_fields__}
    )
    return replace(figures_in(request), name=name, lore=Lore(**lore), harvest=tuple(_harvest(request)))


def _numbered(
    row: Callable[[], Fields], rows: Sequence[tuple[Any, ...]], blank: tuple[Any, ...], most: int
) -> dict[str, Any]:
    padded = [*rows, *[blank] * (most - len(rows))]
    return {
        f"{name}{at}": value
        for at, each in enumerate(padded)
        for name, value in zip(row(), each, strict=True)
    }


def values_of(creature: Creature) -> dict[str, Any]:
    """What each field shows."""
    anatomy = creature.anatomy or (SOMEBODY if creature.human else BEAST)
    beast, person = (BEAST, anatomy) if anatomy.frame == PERSON else (anatomy, SOMEBODY)
    attacks = [(each.name, each.skill, each.harm, each.range, each.damage) for each in creature.attacks]
    spoils = [(each.name, each.quality, each.description) for each in creature.harvest]
    return {
        **{name: getattr(creature, name) for name in ("name", "size", "armour", "human", "minor")},
        **{name: list(getattr(creature, name)) for name in TICKED},
        **{each: creature.die(each) for each in FACULTIES},
        **asdict(replace(beast, hide=anatomy.hide, seed=anatomy.seed)),
        "headgear": person.head,
        "held": person.feature,
        **asdict(creature.lore),
        **_numbered(_skill_row, creature.best_skills, ("", None), limits.MOST_SKILLS),
        **_numbered(_attack_row, attacks, ("", "", HARMS[0], 0, None), limits.MOST_ONSLAUGHTS),
        **_numbered(_spoil_row, spoils, ("", "", ""), limits.MOST_SPOILS),
    }


def rows_of(values: Mapping[str, Any]) -> dict[str, list[dict[str, Any]]]:
    """The same values, row by row."""
    kinds = {
        "skills": (_skill_row, limits.MOST_SKILLS),
        "attacks": (_attack_row, limits.MOST_ONSLAUGHTS),
        "spoils": (_spoil_row, limits.MOST_SPOILS),
    }
    return {
        kind: [{"at": at, **{name: values[f"{name}{at}"] for name in row()}} for at in range(most)]
        for kind, (row, most) in kinds.items()
    }
