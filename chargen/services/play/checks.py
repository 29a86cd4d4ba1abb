"""From a sheet to a check. Nothing here writes."""

from collections import Counter

from msgspec import Struct

from chargen.models.character import Character
from chargen.rules.alchemy import FORAGING_SKILL
from chargen.rules.dice.check import MOST_RANK, Check
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold
from chargen.services.catalogues import catalogue_for
from chargen.services.play.decks import deck_of
from chargen.services.setting import current_setting

# For a skill that is on a sheet but no longer in the campaign's rules.
FALLBACK_ATTRIBUTE = "INT"


class SheetSkill(Struct, frozen=True):
    name: str
    rank: int
    attribute: str
    score: int

    def __str__(self) -> str:
        return f"{f'Rank {self.rank}' if self.rank else 'Unskilled'}, {self.attribute} {self.score}"


class Trait(Struct, frozen=True):
    word: str
    points: int
    left: int

    @property
    def pips(self) -> list[bool]:
        """For each point, whether it is still there to spend."""
        return [point < self.left for point in range(self.points)]


def skills_of(character: Character) -> list[SheetSkill]:
    """Every skill of the campaign, best first, with the unskilled ones at rank 0."""
    life, scores = character.life, character.final_attributes
    if life is None:
        return []
    offered = catalogue_for(character).skills
    governing = {
        fold(skill.name): skill.attribute
        for skill in (*current_setting().catalogue.skills, *offered)
        if skill.attribute in scores
    }
    names = {fold(name): name for name in (FORAGING_SKILL, *life.skills, *(skill.name for skill in offered))}
    ranks: Counter[str] = Counter()
    for name, rank in life.skills.items():
        ranks[fold(name)] += rank
    skills = []
    for key, name in names.items():
        attribute = governing.get(key, FALLBACK_ATTRIBUTE)
        skills.append(SheetSkill(name, min(ranks[key], MOST_RANK), attribute, scores[attribute]))
    return sorted(skills, key=lambda skill: (-skill.rank, fold(skill.name)))


def skill_of(character: Character, name: str) -> SheetSkill:
    for skill in skills_of(character):
        if fold(skill.name) == fold(name):
            return skill
    raise Refusal(f"There is no skill “{name}”.", "skill")


def check_for(character: Character, skill: str, small: int = 0, large: int = 0) -> Check:
    found = skill_of(character, skill)
    return Check(found.rank, found.score, small, large, pile=deck_of(character).pile)


def traits_of(character: Character) -> list[Trait]:
    spent = Counter(fold(each.word) for each in character.spent_traits.all())
    return [Trait(word, points, max(0, points - spent[fold(word)])) for word, points in character.traits]
