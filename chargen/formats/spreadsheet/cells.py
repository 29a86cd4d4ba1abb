"""A template as a row of cells, in the notation that people type."""

from collections import Counter
from collections.abc import Iterable

from chargen.formats.spreadsheet.terms import has_and, is_plain
from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.catalogue import Requirement, Template
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import Entry
from chargen.rules.words import fold

COLUMNS = ("name", "kind", "cost", "requires", "attributes", "skills", "edges", "lifestyle", "description")


def quoted(name: str) -> str:
    return name if is_plain(name) and not has_and(name) else '"{}"'.format(name.replace('"', '""'))


class Scribe:
    """Writes a rank or a kind only where a bare name could mean two things."""

    def __init__(self, rules: OwnRules) -> None:
        self.templates = rules.everything.by_id
        on_offer: list[Entry] = [*rules.catalogue.templates, *rules.catalogue.skills]
        self.meanings = Counter(map(fold, [*ATTRIBUTES, *(each.name for each in on_offer)]))
        self.hidden = rules.hidden

    def need(self, need: Requirement) -> str:
        if template := self.templates.get(need.template):
            alone = self.meanings[fold(template.name)] == 1 and ("templates", template.id) not in self.hidden
            return quoted(template.name) + ("" if alone else f" ({template.kind.title()})")
        name = need.template or need.skill or need.attribute
        bare = need.template or (need.skill and need.least == 1 and self.meanings[fold(name)] == 1)
        return quoted(name) if bare else f"{quoted(name)} {need.least}"

    def cells(self, template: Template) -> dict[str, str]:
        choices = (" or ".join(_raised((skill, 1) for skill in choice)) for choice in template.choices)
        return {
            "name": template.name,
            "kind": template.kind.title(),
            "cost": str(template.cost) if template.kind == "profession" else "",
            "requires": ", ".join(" or ".join(map(self.need, need.leaves())) for need in template.requires),
            "attributes": ", ".join(_raised(template.attributes.items())),
            "skills": ", ".join([*_raised(template.skills.items()), *choices]),
            "edges": ", ".join(
                quoted(edge) + (f"+{ranks}" if ranks > 1 else "")
                for edge, ranks in Counter(template.edges).items()
            ),
            "lifestyle": template.lifestyle or "",
            "description": template.description,
        }


def _raised(figures: Iterable[tuple[str, int]]) -> list[str]:
    return [f"{quoted(name)}+{figure}" for name, figure in figures]
