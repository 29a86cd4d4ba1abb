"""The further keys with which a `volant-character` file holds all of a character, finished or not."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from chargen.formats.character import CharacterFile, by_attribute, judging_catalogue
from chargen.formats.details import PlayedCard, Position, Prose, Touches, check_card
from chargen.formats.lives import Subjects
from chargen.formats.reading import shaped
from chargen.rules.age import band_of
from chargen.rules.catalogue import Catalogue
from chargen.rules.homebrew.limits import check_entry
from chargen.rules.homebrew.shelves import entries_of
from chargen.rules.life import Step
from chargen.rules.pronouns import read_pronouns
from chargen.rules.refusal import Refusal
from chargen.rules.ties.bonds import MOST_TIES_EACH, Attachment
from chargen.rules.words import spelling, tidy


class ToldStory(Struct, frozen=True, omit_defaults=True):
    position: Position
    kind: Literal["block", "romance", "upheaval", "escape", "joker"]
    card: PlayedCard
    played_by: str
    template: str = ""
    text: str = ""
    cancelled: bool = False
    struck: bool = False
    about: Subjects | None = None


class Faith(Struct, frozen=True):
    religion: str
    rank: Annotated[int, Meta(ge=0, le=2)] = 0


class Draft(Struct, frozen=True):
    """Marks a character that is still being made, and so may lack its later parts."""

    stack_closed: bool = False


class WholeCharacter(CharacterFile, frozen=True, kw_only=True, omit_defaults=True):
    draft: Draft | None = None
    played_to: Position = 0
    gear: Prose = ""
    notes: Prose = ""
    pronouns: str = ""
    looks: str = ""
    lot: int = 0
    prose: Prose = ""
    prose_stamp: str = ""
    stories: Annotated[tuple[ToldStory, ...], Meta(max_length=2000)] = ()
    home: str = ""
    belief: Faith | None = None
    glossary: Catalogue = Catalogue()
    status: Literal["active", "retired", "dead"] = "active"
    epitaph: str = ""
    ties: Annotated[tuple[Attachment, ...], Meta(max_length=2 * MOST_TIES_EACH)] = ()

    def touches(self) -> Touches:
        given = {
            "aging": by_attribute(self.aging),
            "traits": [(tidy(word), points) for word, points in self.traits.items()],
            "maneuvers": [(tidy(each.name), tidy(each.weapon)) for each in self.maneuvers],
        }
        return shaped(given, Touches)

    def checked_steps(self) -> list[Step]:
        """Its stack, once the whole file has been held against the rules."""
        catalogue = judging_catalogue(self.templates, self.edition)
        steps = self.steps(catalogue)
        band_of(self.age)
        read_pronouns(self.pronouns)
        if not spelling(self.name):
            raise Refusal("The character in the file has no name.")
        if self.draft is None:
            self.finished_life(catalogue)
        elif self.attributes or steps:
            self.life_so_far(catalogue)
        if self.played_to > len(steps) or (self.draft and self.draft.stack_closed and len(steps) < 2):
            raise Refusal(f"Some of the stack of {self.name} is missing.")
        for story in self.stories:
            check_card(story.kind, story.card)
        if self.glossary.templates:
            raise Refusal("A character's templates go under 'templates', and not in its glossary.")
        for entry in entries_of(self.glossary).values():
            check_entry(entry)
        return steps
