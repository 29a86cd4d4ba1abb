"""The templates, skills, Edges, maneuvers and trait words that every campaign starts with."""

from functools import cache
from typing import Any, TypeVar

import msgspec

from chargen.content.loader import load
from chargen.rules.arms import StandIns
from chargen.rules.catalogue import Catalogue, Edge, Maneuver, Skill, Template
from chargen.rules.setting import TraitWord

T = TypeVar("T")

PROFESSION_FILES = (
    "alchemists",
    "artisans",
    "assassins",
    "healers",
    "merchants",
    "officers",
    "priests",
    "riders",
    "sailors",
    "scholars",
    "scouts",
    "scroungers",
    "soldiers",
    "thieves",
)


def _entries(file: str, shape: type[T], key: str, **shared: str) -> tuple[T, ...]:
    """A file's tables, each under its `key`. House is the default, so an omission never credits the book."""
    return tuple(
        msgspec.convert({key: heading, "standing": "house", **shared, **table}, shape)
        for heading, table in load(file, dict[str, dict[str, Any]]).items()
    )


@cache
def catalogue() -> Catalogue:
    templates = [
        *_entries("backgrounds", Template, "id", kind="background"),
        *_entries("apprenticeships", Template, "id", kind="apprenticeship"),
    ]
    for file in PROFESSION_FILES:
        templates += _entries(f"professions/{file}", Template, "id", kind="profession")
    return Catalogue(
        templates=tuple(templates),
        skills=_entries("skills", Skill, "name"),
        edges=_entries("edges", Edge, "name"),
        maneuvers=_entries("maneuvers", Maneuver, "name"),
    )


@cache
def trait_words() -> tuple[TraitWord, ...]:
    return _entries("traits", TraitWord, "word")


@cache
def weapons() -> tuple[str, ...]:
    return load("weapons", dict[str, tuple[str, ...]])["weapons"]


@cache
def stand_ins() -> StandIns:
    return load("stand_ins", dict[str, tuple[str, ...]])


@cache
def callings() -> tuple[str, ...]:
    return tuple(sorted({template.calling for template in catalogue().templates if template.calling}))
