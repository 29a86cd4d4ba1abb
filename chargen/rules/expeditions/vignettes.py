"""What is met on the surface: a few words, and the ways in which a party can take it."""

from collections.abc import Collection, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from chargen.rules.monsters.creature import Spoil

Mood = Literal["frightening", "beautiful", "sad", "strange", "wry"]
Gear = Literal["", "rope", "lantern", "goods"]
Prose = Annotated[str, Meta(max_length=600)]
Label = Annotated[str, Meta(max_length=120)]
WHO = "{who}"


class Trove(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something to sell. Its price is its `worth`, multiplied by how far in it was found."""

    name: Label
    worth: Annotated[int, Meta(ge=1, le=4)]
    load: Annotated[int, Meta(ge=1, le=4)]


class Sequel(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What comes of an approach. In its `text`, `{who}` is whoever tried."""

    text: Prose
    trove: Trove | None = None
    item: Label = ""
    ingredient: Spoil | None = None
    food: Annotated[int, Meta(ge=-4, le=4)] = 0
    noise: Annotated[int, Meta(ge=-4, le=4)] = 0
    days: Annotated[int, Meta(ge=0, le=1)] = 0
    hurt: Annotated[int, Meta(ge=0, le=6)] = 0
    hurt_all: Annotated[int, Meta(ge=0, le=3)] = 0
    heal: Annotated[int, Meta(ge=0, le=4)] = 0
    regard: Annotated[int, Meta(ge=-1, le=1)] = 0
    reveals: bool = False
    rouses: bool = False
    drops: bool = False

    @property
    def gains(self) -> list[str]:
        found = {
            "something to sell": self.trove,
            "something to keep": self.item,
            "an ingredient": self.ingredient,
            "food": self.food > 0,
            "quiet": self.noise < 0,
            "healing": self.heal,
            "the tribe’s regard": self.regard > 0,
            "a view ahead": self.reveals,
        }
        return [words for words, has in found.items() if has]

    @property
    def costs(self) -> list[str]:
        found = {
            "a monster": self.rouses,
            "a bad wound" if self.hurt > 3 else "a wound": self.hurt,
            "wounds all round": self.hurt_all,
            "a day": self.days,
            "part of the haul": self.drops,
            "food": self.food < 0,
            "noise": self.noise > 0,
            "the tribe’s anger": self.regard < 0,
        }
        return [words for words, has in found.items() if has]


class Approach(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Any of its `skills` serves, and its `gear` helps. With no skills it cannot fail, but needs the gear."""

    label: Label
    win: Sequel
    skills: Annotated[tuple[Label, ...], Meta(max_length=3)] = ()
    lose: Sequel | None = None
    gear: Gear = ""
    hard: bool = False


class Vignette(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`sign` is all that shows of it from a day away. `leave` is told if the party lets it be."""

    name: Label
    text: Prose = ""
    mood: Mood = "strange"
    sign: Prose = ""
    leave: Prose = ""
    approaches: Annotated[tuple[Approach, ...], Meta(max_length=4)] = ()

    @property
    def sequels(self) -> list[Sequel]:
        return [each for it in self.approaches for each in (it.win, it.lose) if each]


def faults_of(vignette: Vignette, skills: Collection[str], items: Collection[str]) -> Iterator[str]:
    rolled = [each for each in vignette.approaches if each.skills]
    if len(vignette.approaches) < 2 or len({skill for each in rolled for skill in each.skills}) < 3:
        yield "It needs two approaches, and three skills between them."
    if not (vignette.text and vignette.leave):
        yield "It needs its text, and words for leaving it."
    for approach in vignette.approaches:
        if strays := set(approach.skills) - set(skills):
            yield f"There is no skill {min(strays)}."
        if bool(approach.skills) != bool(approach.lose and approach.lose.costs):
            yield f"“{approach.label}” must cost something to lose if it is rolled, and only then."
        if not approach.skills and (WHO in approach.win.text or approach.win.hurt):
            yield f"Nobody rolls for “{approach.label}”, so it cannot single anyone out."
    for sequel in vignette.sequels:
        if sequel.item and sequel.item not in items:
            yield f"There is no item {sequel.item}."
        if "{" in sequel.text.replace(WHO, ""):
            yield f"Only {WHO} can be filled in."
