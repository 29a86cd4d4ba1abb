"""The `volant-character` file."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from chargen.content import editions
from chargen.formats.reading import Document, shaped
from chargen.rules.attributes import aged, check_aging
from chargen.rules.catalogue import Catalogue, Template
from chargen.rules.finishing import TiedManeuver, check_maneuvers, check_traits
from chargen.rules.life import Life, Step, born, take
from chargen.rules.refusal import Refusal
from chargen.rules.training.studies import Studies, Training, check_training

Templates = Annotated[tuple[Template, ...], Meta(max_length=2000)]


class Entry(Struct, frozen=True, omit_defaults=True):
    template: str
    picks: tuple[str, ...] = ()
    allowed: bool = False


class Beginnings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """As much of a character as a table needs."""

    name: Annotated[str, Meta(min_length=1, max_length=200)]
    age: int
    attributes: Mapping[str, int]
    stack: Annotated[tuple[Entry, ...], Meta(max_length=200)]

    @property
    def studies(self) -> Training:
        return ()

    def steps(self, catalogue: Catalogue) -> list[Step]:
        found = ((catalogue.template(entry.template), entry) for entry in self.stack)
        return [Step(template, template.picked(entry.picks), entry.allowed) for template, entry in found]

    def life_so_far(self, catalogue: Catalogue) -> Life:
        life = born(self.age, by_attribute(self.attributes), self.studies)
        for step in self.steps(catalogue):
            life = take(catalogue, life, step)
        return life

    def life(self, catalogue: Catalogue) -> Life:
        life = self.life_so_far(catalogue)
        if life.next_kind != "profession":
            raise Refusal(f"{self.name} has no {life.next_kind.title()}.")
        return life


class CharacterFile(Beginnings, frozen=True, kw_only=True, omit_defaults=True):
    templates: Templates | None = None
    aging: Mapping[str, int] = {}
    traits: Mapping[str, int] = {}
    maneuvers: tuple[TiedManeuver, ...] = ()
    occupation: str = ""
    edition: int = editions.FIRST_EDITION
    training: Studies = ()

    @property
    def studies(self) -> Training:
        check_training(self.training)
        return self.training

    def finished_life(self, catalogue: Catalogue) -> Life:
        life = self.life(catalogue)
        check_aging(self.age, life.attributes, by_attribute(self.aging))
        check_traits(self.traits)
        check_maneuvers(self.age, self.maneuvers)
        return life


def by_attribute(figures: Mapping[str, int]) -> dict[str, int]:
    tidied = {name.strip().upper(): figure for name, figure in figures.items()}
    if len(tidied) < len(figures):
        raise Refusal("An attribute is listed twice.")
    return tidied


def judging_catalogue(
    templates: Iterable[Template] | None, edition: int = editions.FIRST_EDITION
) -> Catalogue:
    """A file with templates is judged by those alone. One that names no edition is older than the second."""
    if templates is None:
        return editions.edition(edition)
    catalogue = Catalogue(tuple(templates))
    for template in catalogue.templates:
        if catalogue.by_id[template.id] is not template:
            raise Refusal(f"Two templates have the id {template.id}.")
    return catalogue


def judge(document: Document) -> Document:
    file = shaped(document, CharacterFile)
    life = file.finished_life(judging_catalogue(file.templates, file.edition))
    return {
        "name": file.name,
        "attributes": aged(life.attributes, by_attribute(file.aging)),
        "skills": life.skills,
        "edges": life.edges,
        "points_left": life.points,
    }
