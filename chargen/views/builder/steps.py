"""What each step's template needs beyond the character itself."""

from collections.abc import Callable
from typing import Any

from chargen.models.character import Character
from chargen.rules import attributes, finishing
from chargen.rules.age import BANDS, OLDEST, YOUNGEST, band_of
from chargen.rules.arms import UNARMED, misfit, suited
from chargen.rules.catalogue import Catalogue
from chargen.rules.words import alphabetical, listed, spelled
from chargen.services.nation.reading import home_traits
from chargen.services.rolling import weapons_of
from chargen.services.setting import setting_of

Context = dict[str, Any]


def _age(character: Character, catalogue: Catalogue) -> Context:
    return {"bands": BANDS, "youngest": YOUNGEST, "oldest": OLDEST}


def _attributes(character: Character, catalogue: Catalogue) -> Context:
    rows = [
        {
            "name": name,
            "full_name": attributes.FULL_NAMES[name],
            "score": character.attributes.get(name, ""),
            "skills": [skill.name for skill in catalogue.skills if skill.attribute == name],
        }
        for name in attributes.ATTRIBUTES
    ]
    return {
        "rows": rows,
        "array": attributes.ARRAY,
        "total": attributes.TOTAL,
        "lowest": attributes.LOWEST,
        "highest": attributes.HIGHEST,
        "shared": bool(character.attributes) and set(character.attributes.values()) != set(attributes.ARRAY),
    }


def _aging(character: Character, catalogue: Catalogue) -> Context:
    scores = character.life_after(character.steps).attributes
    rows = [
        (name, attributes.FULL_NAMES[name], scores[name], scores[name] - character.aging.get(name, 0))
        for name in attributes.PHYSICAL
    ]
    return {"rows": rows, "left": band_of(character.age).loss - sum(character.aging.values())}


def _traits(character: Character, catalogue: Catalogue) -> Context:
    traits, home = dict(character.traits), home_traits(character)
    words = setting_of(character.campaign).trait_words
    return {
        "traits": [(word, points, "●" * points) for word, points in traits.items()],
        "left": finishing.TRAIT_POINTS - sum(traits.values()),
        "home_words": [word for word in home if not spelled(word, traits)],
        "words": [each for each in words if not spelled(each.word, [*traits, *home])],
    }


def _maneuvers(character: Character, catalogue: Catalogue) -> Context:
    setting = setting_of(character.campaign)
    held = weapons_of(character, setting)
    usual = {each.weapon.title() for each in catalogue.maneuvers if each.weapon}
    practised = {each.weapon for each in character.tied_maneuvers}
    offers = [
        (each, sorted(suited(each, held, setting.stand_ins), key=lambda weapon: weapon not in practised))
        for each in catalogue.maneuvers
    ]
    return {
        "maneuvers": [
            (each, (suits or [each.weapon.title()])[0], bool(suits))
            for each, suits in sorted(offers, key=lambda offer: misfit(offer[1]))
        ],
        "carried": held,
        "arms": listed(each.lower() for each in held if each != UNARMED),
        "weapons": sorted({*setting.weapons, *usual} - set(held), key=alphabetical),
        "left": band_of(character.age).maneuvers - len(character.maneuvers),
    }


CONTEXTS: dict[str, Callable[[Character, Catalogue], Context]] = {
    "age": _age,
    "attributes": _attributes,
    "aging": _aging,
    "traits": _traits,
    "maneuvers": _maneuvers,
}
