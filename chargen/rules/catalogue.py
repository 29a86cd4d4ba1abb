"""Templates and the lists they draw on, in the shape that files give them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, listed, spelled

Kind = Literal["background", "apprenticeship", "profession"]
Standing = Literal["published", "borrowed", "ruling", "house", "homebrew"]
KINDS: tuple[Kind, ...] = ("background", "apprenticeship", "profession")
LIFESTYLES = ("Poor", "Middle", "Rich")

Name = Annotated[str, Meta(min_length=1, max_length=80)]
# The name that a skill, an Edge or a maneuver first had, once it has another.
Origin = Name | UnsetType
Figure = Annotated[int, Meta(ge=0, le=99)]
# A file may give these `words` in any case.
Attribute = Annotated[str, Meta(extra={"words": ATTRIBUTES})]
Lifestyle = Annotated[str, Meta(extra={"words": LIFESTYLES})]


class Requirement(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An attribute or a skill at `min`, a template, or any one of several requirements."""

    attribute: Attribute = ""
    skill: str = ""
    template: str = ""
    min: Figure | None = None
    any: tuple["Requirement", ...] = ()

    def __post_init__(self) -> None:
        if sum(map(bool, (self.attribute, self.skill, self.template, self.any))) != 1:
            raise ValueError("A requirement names one of attribute, skill, template and any")
        if self.attribute and self.attribute not in ATTRIBUTES:
            raise ValueError(f"There is no attribute {self.attribute}")

    @property
    def least(self) -> int:
        return 1 if self.min is None else self.min

    def leaves(self) -> Iterator["Requirement"]:
        if not self.any:
            yield self
        for option in self.any:
            yield from option.leaves()


class Template(Struct, frozen=True, omit_defaults=True):
    id: Name
    name: Name
    kind: Kind
    cost: Figure = 0
    requires: tuple[Requirement, ...] = ()
    attributes: Mapping[Attribute, Figure] = {}
    skills: Mapping[Name, Figure] = {}
    choices: tuple[Annotated[tuple[Name, ...], Meta(min_length=1)], ...] = ()
    edges: tuple[Name, ...] = ()
    lifestyle: Lifestyle | None = None
    description: Annotated[str, Meta(max_length=2000)] = ""
    standing: Standing = "homebrew"
    calling: str = ""

    def __post_init__(self) -> None:
        for name in self.attributes:
            if name not in ATTRIBUTES:
                raise ValueError(f"There is no attribute {name}")

    @property
    def price(self) -> int:
        return self.cost if self.kind == "profession" else 0

    @property
    def follows(self) -> tuple[str, ...]:
        """The ids of the templates that its prerequisites name."""
        return tuple(leaf.template for need in self.requires for leaf in need.leaves() if leaf.template)

    def picked(self, picks: Iterable[str]) -> tuple[str, ...]:
        """A full set of picks, spelled as the template spells them."""
        picks = tuple(picks)
        if len(picks) != len(self.choices):
            wanted = listed(f"a pick of {listed(choice, 'or')}" for choice in self.choices) or "no picks"
            raise Refusal(f"{self.name} takes {wanted}.", "picks")
        meant = []
        for pick, choice in zip(picks, self.choices, strict=True):
            if (skill := spelled(pick, choice)) is None:
                raise Refusal(f"{self.name} offers a pick of {listed(choice, 'or')}, not {pick}.", "picks")
            meant.append(skill)
        return tuple(meant)


class Skill(Struct, frozen=True):
    name: Name
    attribute: Attribute
    description: str = ""
    standing: Standing = "homebrew"
    origin: Origin = UNSET


class Edge(Struct, frozen=True):
    name: Name
    description: str = ""
    standing: Standing = "homebrew"
    origin: Origin = UNSET


class Maneuver(Struct, frozen=True):
    name: Name
    weapon: str = ""
    price: str = ""
    effect: str = ""
    description: str = ""
    standing: Standing = "homebrew"
    origin: Origin = UNSET


class Catalogue(Struct, frozen=True, dict=True):
    templates: tuple[Template, ...] = ()
    skills: tuple[Skill, ...] = ()
    edges: tuple[Edge, ...] = ()
    maneuvers: tuple[Maneuver, ...] = ()

    @cached_property
    def by_id(self) -> Mapping[str, Template]:
        return {template.id: template for template in self.templates}

    @cached_property
    def _by_kind(self) -> Mapping[Kind, tuple[Template, ...]]:
        return {kind: tuple(each for each in self.templates if each.kind == kind) for kind in KINDS}

    def of_kind(self, kind: Kind) -> tuple[Template, ...]:
        return self._by_kind[kind]

    @cached_property
    def easiest_first(self) -> tuple[Template, ...]:
        """The Professions, in the order that soonest shows whether a life can take any."""
        return tuple(sorted(self.of_kind("profession"), key=lambda each: (each.price, len(each.requires))))

    def template(self, id: str) -> Template:
        if (found := self.by_id.get(id) or self.by_id.get(fold(id))) is None:
            raise Refusal(f"There is no template “{id}”.", "template")
        return found

    def name_of(self, id: str) -> str:
        return self.by_id[id].name if id in self.by_id else id

    def wording(self, need: Requirement) -> str:
        if need.any:
            return listed(map(self.wording, need.any), "or")
        if need.template:
            return self.name_of(need.template)
        return f"{need.attribute or need.skill} {need.least}"
