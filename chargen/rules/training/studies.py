"""Training, from the Barking Alien blog's Traveller house rules. Raises follow from the points kept."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.catalogue import Name
from chargen.rules.refusal import Refusal

PointKind = Literal["active", "passive"]
POINT_KINDS: tuple[PointKind, ...] = ("active", "passive")
SKILL_PRICES = {"active": 5, "passive": 10}
ATTRIBUTE_PRICE = 20
MOST_AWARDED = 3
POINTS_A_WEEK = 5
MOST_STUDIES, MOST_POINTS = 300, 2_000

Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]


class Study(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Every point ever earned in a skill or an attribute. `lacked`: its first raise went on rank 0."""

    name: Name
    active: Points = 0
    passive: Points = 0
    lacked: bool = False

    @property
    def is_attribute(self) -> bool:
        return self.name in ATTRIBUTES

    def price(self, kind: PointKind) -> int:
        return ATTRIBUTE_PRICE if self.is_attribute else SKILL_PRICES[kind]

    def points(self, kind: PointKind) -> int:
        return self.active if kind == "active" else self.passive

    def raises_by(self, kind: PointKind) -> int:
        return self.points(kind) // self.price(kind)

    def spare(self, kind: PointKind) -> int:
        return self.points(kind) % self.price(kind)

    @property
    def raises(self) -> int:
        return sum(map(self.raises_by, POINT_KINDS))

    @property
    def gain(self) -> int:
        return self.raises - self.lacked


Training = Sequence[Study]
Studies = Annotated[tuple[Study, ...], Meta(max_length=MOST_STUDIES)]


def check_training(training: Training) -> None:
    """For what comes from a file."""
    if len({study.name for study in training}) < len(training):
        raise Refusal("Its training lists something twice.")
    for study in training:
        if study.lacked and (study.is_attribute or not study.raises):
            raise Refusal(f"Its training marks {study.name} as lacked, which only a raised skill can be.")


def trained_skills(training: Training) -> dict[str, int]:
    """Those at rank 0 too."""
    return {study.name: study.gain for study in training if study.raises and not study.is_attribute}


def trained_attributes(training: Training) -> dict[str, int]:
    return {study.name: study.gain for study in training if study.is_attribute}


def study_of(training: Training, name: str) -> Study:
    return next((study for study in training if study.name == name), None) or Study(name)


def usable(study: Study, kind: PointKind, points: int, room: int) -> int:
    """As many of the points as can still raise something that has `room` left below its limit."""
    return max(0, min(points, room * study.price(kind) - study.spare(kind), MOST_POINTS - study.points(kind)))


def credited(training: Training, name: str, kind: PointKind, points: int, *, lacks: bool) -> list[Study]:
    """`points` is negative to take some back. `lacks` says that no template has given the skill."""
    was = study_of(training, name)
    earned = max(0, was.points(kind) + points)
    now = replace(was, active=earned) if kind == "active" else replace(was, passive=earned)
    if not (was.raises and now.raises):
        now = replace(now, lacked=lacks and bool(now.raises) and not now.is_attribute)
    studies = {study.name: study for study in training} | {name: now}
    if len(studies) > MOST_STUDIES:
        raise Refusal(f"A character can train at most {MOST_STUDIES} things.")
    return [study for study in studies.values() if study.active or study.passive]


def renamed_studies(training: Iterable[Study], names: Mapping[str, str]) -> list[Study]:
    """Two that have come to share a name share their points."""
    studies: dict[str, Study] = {}
    for study in training:
        name = names.get(study.name, study.name)
        had = studies.get(name, Study(name))
        active, passive = (min(had.points(kind) + study.points(kind), MOST_POINTS) for kind in POINT_KINDS)
        studies[name] = Study(name, active, passive, had.lacked or study.lacked)
    return list(studies.values())
