"""A catalogue's four lists, handled alike."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from chargen.rules.catalogue import Catalogue, Edge, Maneuver, Skill, Template

Shelf = Literal["templates", "skills", "edges", "maneuvers"]
Named = Skill | Edge | Maneuver
Entry = Template | Named
Key = tuple[Shelf, str]

NOUNS: dict[Shelf, str] = {
    "templates": "template",
    "skills": "skill",
    "edges": "Edge",
    "maneuvers": "maneuver",
}
_SHELVES: dict[type, Shelf] = {Template: "templates", Skill: "skills", Edge: "edges", Maneuver: "maneuvers"}


def key_of(entry: Entry) -> Key:
    return _SHELVES[type(entry)], entry.id if isinstance(entry, Template) else entry.name


def origin_of(entry: Entry) -> str:
    """What it is known by through all its renames."""
    if isinstance(entry, Template):
        return entry.id
    return entry.origin if isinstance(entry.origin, str) else entry.name


def entries_of(catalogue: Catalogue) -> dict[Key, Entry]:
    entries: list[Entry] = [*catalogue.templates, *catalogue.skills, *catalogue.edges, *catalogue.maneuvers]
    return {key_of(entry): entry for entry in entries}


def shelved(entries: Iterable[Entry]) -> Catalogue:
    entries = list(entries)
    return Catalogue(
        templates=tuple(each for each in entries if isinstance(each, Template)),
        skills=tuple(each for each in entries if isinstance(each, Skill)),
        edges=tuple(each for each in entries if isinstance(each, Edge)),
        maneuvers=tuple(each for each in entries if isinstance(each, Maneuver)),
    )


def overlaid(catalogue: Catalogue, over: Catalogue) -> Catalogue:
    return shelved((entries_of(catalogue) | entries_of(over)).values())


def as_homebrew(entry: Entry) -> Entry:
    return replace(entry, standing="homebrew")


def named_by(template: Template) -> list[Key]:
    """The skills, Edges and other templates that it gives or asks for."""
    asked = [leaf.skill for need in template.requires for leaf in need.leaves() if leaf.skill]
    offered = [skill for choice in template.choices for skill in choice]
    keys: list[Key] = [("skills", name) for name in (*template.skills, *offered, *asked)]
    keys += [("edges", name) for name in template.edges]
    keys += [("templates", id) for id in template.follows]
    return keys
