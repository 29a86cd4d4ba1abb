"""Characters at any stage of their making, with their stacks and stories."""

from django.db.models import QuerySet

from chargen.formats.details import Aging, Maneuvers, PlayedCard, Position, Prose, Traits, check_card
from chargen.models.campaign import Campaign
from chargen.models.character import Character, StackEntry, StoryLine
from chargen.rules.attributes import check_scores
from chargen.rules.cast.veil import Veil
from chargen.rules.catalogue import Attribute, Catalogue, Template
from chargen.rules.life import born, check_legal
from chargen.rules.pronouns import read_pronouns
from chargen.rules.refusal import Refusal
from chargen.rules.training.studies import Studies, check_training
from chargen.services.cast.sight import may_read
from chargen.services.characters import MOST_CHARACTERS, fresh_lot
from volant.transfer.part import Departure, fault_at
from volant.transfer.parts.campaign import Age
from volant.transfer.parts.lives import StoryPeople, WorldEvents
from volant.transfer.rows import Row, Rows
from volant.transfer.stories import settled_stories


class CharacterRow(Row):
    name: str
    age: Age
    owner: int | None = None
    batch: int | None = None
    npc: bool = False
    attributes: dict[Attribute, int] = {}
    played_to: Position = 0
    stack_closed: bool = False
    aging: Aging = {}
    traits: Traits = []
    maneuvers: Maneuvers = []
    occupation: str = ""
    gear: Prose = ""
    notes: Prose = ""
    pronouns: str = ""
    looks: str = ""
    lot: int = 0
    prose: Prose = ""
    prose_stamp: str = ""
    veil: str = Veil.SHOWN.value
    training: Studies = ()


class Characters(Rows[Character]):
    key, model, row, most = "characters", Character, CharacterRow, MOST_CHARACTERS

    def is_secret(self, instance: Character) -> bool:
        return not may_read(None, instance)

    def check_row(self, instance: Character) -> None:
        if instance.veil != Veil.SHOWN and (instance.owner or instance.batch or not instance.npc):
            raise Refusal("Only a non-player character, with no player and no batch, can be hidden.")
        read_pronouns(instance.pronouns)
        check_training(instance.studies)
        instance.lot = instance.lot or fresh_lot(instance.campaign, instance.name)
        if instance.attributes:
            check_scores(instance.attributes)


class EntryRow(Row):
    character: int
    position: Position
    template: Template
    picks: list[str] = []
    allowed: bool = False


class Stacks(Rows[StackEntry]):
    key, model, row, most = "stacks", StackEntry, EntryRow, 40 * MOST_CHARACTERS
    via = "character__campaign"

    def leaving(self, departure: Departure) -> QuerySet[StackEntry]:
        return super().leaving(departure).order_by("character_id", "position")

    def check_row(self, instance: StackEntry) -> None:
        instance.picks = list(instance.step.template.picked(instance.picks))

    def check(self, campaign: Campaign) -> None:
        for character in campaign.characters.prefetch_related("stack"):
            with fault_at(f"the stack of {character}"):
                _check_stack(character)


def _check_stack(character: Character) -> None:
    """Prerequisites are not judged again: the rules under which a step was taken may have changed."""
    entries = character.stack.all()
    if [entry.position for entry in entries] != list(range(len(entries))):
        raise Refusal("Its positions must count up from 0.")
    if character.played_to > len(entries) or (character.stack_closed and not character.is_apprenticed):
        raise Refusal("Some of it is missing.")
    if entries:
        life = born(character.age, character.attributes)
        for step in character.steps:
            check_legal(Catalogue(), life, step.template, allowed=True)
            life = life.after(step)


class StoryRow(Row):
    character: int
    position: Position
    kind: str
    card: PlayedCard
    played_by: str
    author: int | None = None
    template: str = ""
    text: str = ""
    cancelled: bool = False
    struck: bool = False
    batch: int | None = None
    beat: int = 0
    person: int | None = None
    dies: bool = False
    event: int | None = None
    frame: str = ""


class Stories(Rows[StoryLine]):
    key, model, row, most = "stories", StoryLine, StoryRow, 20_000
    via = "character__campaign"

    def leaving(self, departure: Departure) -> QuerySet[StoryLine]:
        return settled_stories(departure.campaign).order_by("id")

    def amend(self, instance: StoryLine, departure: Departure) -> None:
        if instance.struck and not departure.for_gm:
            instance.text, instance.person, instance.dies, instance.frame = "", None, False, ""

    def check_row(self, instance: StoryLine) -> None:
        check_card(instance.kind, instance.card)


PARTS = [Characters(), Stacks(), StoryPeople(), WorldEvents(), Stories()]
STAYS = {
    "StoryOffer": "It was only suggested, and names a card in someone's hand.",
    "Share": "It is a link.",
}
