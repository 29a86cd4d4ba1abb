"""From a sheet to a check. Nothing here writes."""

from collections import Counter

from msgspec import Struct

from chargen.models.character import Character
from chargen.rules.alchemy import FORAGING_SKILL
from chargen.rules.dice.check import MOST_RANK, Check
from chargen.rules.refusal import Refusal
from chargen.rules.words import alphabetical, recognised, telling_apart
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
    key_of = telling_apart((*life.skills, *(skill.name for skill in offered)))
    governing = {
        key_of(skill.name): skill.attribute
        for skill in (*current_setting().catalogue.skills, *offered)
        if skill.attribute in scores
    }
    names = {
        key_of(name): name for name in (FORAGING_SKILL, *life.skills, *(skill.name for skill in offered))
    }
    ranks: Counter[str] = Counter()
    for name, rank in life.skills.items():
        ranks[key_of(name)] += rank
    skills = []
    for key, name in names.items():
        attribute = governing.get(key, FALLBACK_ATTRIBUTE)
        skills.append(SheetSkill(name, min(ranks[key], MOST_RANK), attribute, scores[attribute]))
    return sorted(skills, key=lambda skill: (-skill.rank, alphabetical(skill.name)))


def skill_of(character: Character, name: str) -> SheetSkill:
    skills = {skill.name: skill for skill in skills_of(character)}
    if (meant := recognised(name, skills)) is None:
        raise Refusal(f"There is no skill “{name}”.", "skill")
    return skills[meant]


def check_for(character: Character, skill: str, small: int = 0, large: int = 0) -> Check:
    found = skill_of(character, skill)
    return Check(found.rank, found.score, small, large, pile=deck_of(character).pile)


def traits_of(character: Character) -> list[Trait]:
    key = telling_apart(word for word, _ in character.traits)
    spent = Counter(key(each.word) for each in character.spent_traits.all())
    return [Trait(word, points, max(0, points - spent[key(word)])) for word, points in character.traits]
