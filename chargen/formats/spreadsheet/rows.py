"""Rows of cells as templates, whether they come from a file or from the editor's form."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from chargen.formats.spreadsheet import figures
from chargen.formats.spreadsheet.cells import COLUMNS, Scribe
from chargen.formats.spreadsheet.vocabulary import Listing, Unknown, Vocabulary, kind_named, sentence
from chargen.rules.catalogue import Template
from chargen.rules.homebrew.limits import DESCRIPTION_LENGTH, NAME_LENGTH, check_text, label_of
from chargen.rules.homebrew.naming import new_id
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.refusal import Refusal
from chargen.rules.words import tidy

MOST_FAULTS = 50
CELL_LENGTH = 5000


class Row(Struct, frozen=True):
    """A column that `cells` lacks leaves an existing template's figure alone. `id` says which that is."""

    place: str
    cells: Mapping[str, str]
    id: str = ""

    def at(self, column: str) -> str:
        return f"{self.place}, column {column.title()}" if self.place else column.title()


class Fault(Struct, frozen=True):
    column: str
    sentence: str


class Reading:
    """Reads on past a fault, so that one look shows all that must be mended.

    `held` are the templates in characters' stacks, whose ids the rules may never have known.
    """

    def __init__(
        self,
        rules: OwnRules,
        rows: Sequence[Row],
        meant: Mapping[tuple[Listing, str], str] | None = None,
        held: Iterable[Template] = (),
    ) -> None:
        self.rules, self.scribe = rules, Scribe(rules)
        self._faults: list[tuple[int, int, Fault]] = []
        self._rows = rows
        named = dict(self._named(held))
        self.words = Vocabulary(rules, list(named.values()), meant or {})
        # Gains come first, so that a prerequisite may name a new skill that a later row gives.
        given = {at: self._with_gains(at, template) for at, template in named.items() if self._going}
        self.templates = [self._with_needs(at, template) for at, template in given.items() if self._going]

    @property
    def faults(self) -> list[Fault]:
        return [fault for *_, fault in sorted(self._faults, key=lambda each: each[:2])][:MOST_FAULTS]

    @property
    def unknown(self) -> list[Unknown]:
        return list(self.words.unknown.values())

    @property
    def _going(self) -> bool:
        return len(self._faults) < MOST_FAULTS

    def _fault(self, at: int, column: str, clause: str) -> None:
        fault = Fault(column, sentence(self._rows[at].at(column), clause))
        self._faults.append((at, COLUMNS.index(column), fault))

    @contextmanager
    def _cell(self, at: int, column: str) -> Iterator[str]:
        try:
            yield self._rows[at].cells.get(column, "")
        except Refusal as refusal:
            self._fault(at, column, str(refusal))

    def _named(self, held: Iterable[Template]) -> Iterator[tuple[int, Template]]:
        """Each row with its name, kind and id, on top of the template that it replaces."""
        everything, key = self.rules.everything, self.rules.name_key
        tiers = (*everything.templates, *self.rules.catalogue.templates)
        existing = {label_of(each, key): each for each in tiers}
        ids, places = {*everything.by_id, *self.rules.homebrew.retired}, dict[tuple[str, str], str]()
        strangers = {(each.id, label_of(each, key)) for each in held if each.id not in ids}
        for at, row in enumerate(self._rows):
            if not (fresh := self._blank(at)):
                continue
            if (label := label_of(fresh, key)) in places:
                twin = f"{places[label]} already has the {label[0]} '{fresh.name}'; rename or remove one"
                self._fault(at, "name", twin[0].lower() + twin[1:])
                continue
            places[label] = row.place
            if old := everything.by_id.get(row.id) or existing.get(label):
                yield at, replace(old, name=fresh.name, kind=fresh.kind)
            else:
                taken = ids | {id for id, other in strangers if other != label}
                ids.add(id := new_id(fresh.name, fresh.kind, taken))
                yield at, replace(fresh, id=id)

    def _blank(self, at: int) -> Template | None:
        name, kind = "", None
        for column, cell in self._rows[at].cells.items():
            with self._cell(at, column):
                check_text(cell, "it", DESCRIPTION_LENGTH if column == "description" else CELL_LENGTH, column)
        if self._faults and self._faults[-1][0] == at:
            return None
        with self._cell(at, "name") as cell:
            if not self.rules.name_key(cell):
                raise Refusal("it is empty, and every template needs a name")
            check_text(tidy(cell), "it", NAME_LENGTH, "name")
            name = tidy(cell)
        with self._cell(at, "kind") as cell:
            if not cell:
                raise Refusal("it is empty; write Background, Apprenticeship or Profession")
            kind = kind_named(cell)
        return Template("new", name, kind) if name and kind else None

    def _changed(self, at: int, column: str, written: Mapping[str, str]) -> bool:
        """A cell that says what the template already says keeps its figures exactly."""
        return column in (cells := self._rows[at].cells) and cells[column] != written[column]

    def _with_gains(self, at: int, template: Template) -> Template:
        row, written = self._rows[at], self.scribe.cells(template)
        is_new = template.id not in self.rules.everything.by_id
        if "cost" in row.cells or is_new:
            with self._cell(at, "cost") as cell:
                template = replace(template, cost=figures.cost(cell, template.kind))
        if self._changed(at, "attributes", written):
            with self._cell(at, "attributes") as cell:
                template = replace(template, attributes=figures.attributes(cell))
        if self._changed(at, "skills", written):
            with self._cell(at, "skills") as cell:
                ranks, choices = figures.skills(cell, self.words, row.at("skills"))
                template = replace(template, skills=ranks, choices=choices)
        if self._changed(at, "edges", written):
            with self._cell(at, "edges") as cell:
                template = replace(template, edges=figures.edges(cell, self.words, row.at("edges")))
        if self._changed(at, "lifestyle", written):
            with self._cell(at, "lifestyle") as cell:
                template = replace(template, lifestyle=figures.lifestyle(cell))
        return replace(template, description=row.cells.get("description", template.description))

    def _with_needs(self, at: int, template: Template) -> Template:
        row, written = self._rows[at], self.scribe.cells(template)
        # A hidden template may have a namesake on offer, and no words tell the two apart.
        follows_hidden = any(("templates", id) in self.rules.hidden for id in template.follows)
        if "requires" in row.cells and (self._changed(at, "requires", written) or not follows_hidden):
            with self._cell(at, "requires") as cell:
                needs = figures.requires(cell, self.words, row.at("requires"), template.id)
                if self.scribe.cells(fresh := replace(template, requires=needs)) != written:
                    return fresh
        return template
