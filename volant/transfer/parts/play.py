"""The log, and what play has left on characters: spent traits, decks, satchels and potions."""

from typing import Annotated

from django.db.models import QuerySet
from msgspec import Meta

from chargen.models.campaign import Campaign
from chargen.models.play import ActionDeck, Call, FightingDeck, Play, Role, Roll, SpentTrait
from chargen.models.satchel import AddedIngredient, Forage, Potion, Stock
from chargen.rules.alchemy import FEWEST_PARTS, MOST_PARTS
from chargen.rules.dice.check import MOST_LARGE, MOST_SMALL
from chargen.rules.dice.combat_deck import CombatResult, check_combat_deck
from chargen.rules.dice.deck import RESULTS, USUAL_PILE, check_deck
from chargen.rules.dice.mechanics import MECHANICS, mechanic_named
from chargen.rules.dice.outcome import Outcome
from chargen.rules.dice.spending import MOST_JOINT, Spending
from chargen.rules.dice.stakes import MOST_STAKES, Stake
from chargen.rules.finishing import TRAIT_POINTS
from chargen.rules.refusal import Refusal
from chargen.rules.words import spelling
from chargen.rules.wounds.effects import PotionEffect, check_effect
from chargen.services.characters import MOST_CHARACTERS
from chargen.services.play.calls import MOST_CALLS
from chargen.services.play.foraging import MOST_KINDS
from chargen.services.play.ingredients import MOST_ADDED
from chargen.services.play.potions import MOST_RECIPES
from chargen.services.play.rolling import MOST_ROLLS
from volant.transfer.part import Departure, M
from volant.transfer.rows import Row, Rows

Ordinal = Annotated[int, Meta(ge=1, le=100_000)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Words = Annotated[str, Meta(max_length=2000)]
Joint = Annotated[int, Meta(ge=0, le=MOST_JOINT // 2)]
Stakes = Annotated[list[Stake], Meta(max_length=2 * MOST_STAKES)]


class OfCharacters(Rows[M]):
    via = "character__campaign"


class PlayRow(Row):
    mechanic_key: Annotated[str, Meta(extra={"words": [each.ABOUT.key for each in MECHANICS]})]
    night: Ordinal = 1
    day: Ordinal = 1
    struck_ingredients: Annotated[list[Words], Meta(max_length=MOST_ADDED)] = []


class Plays(Rows[Play]):
    key, model, row, most = "play", Play, PlayRow, 1

    def check_row(self, instance: Play) -> None:
        mechanic_named(instance.mechanic_key)


def _check_joint(check: Call | Roll) -> None:
    together = check.role in (Role.MEMBER, Role.CONTENDER, Role.RIVAL)
    if check.role != Role.HELPER and together != bool(check.joint):
        raise Refusal("The checks of a group or a contest have a joint number, and no others do.")


class CallRow(Row):
    character: int
    skill: str
    small: Annotated[int, Meta(ge=-MOST_SMALL, le=MOST_SMALL)] = 0
    large: Annotated[int, Meta(ge=-MOST_LARGE, le=MOST_LARGE)] = 0
    reason: str = ""
    stakes: Stakes = []
    role: str = "alone"
    joint: Joint = 0


class Calls(OfCharacters[Call]):
    key, model, row, most = "calls", Call, CallRow, MOST_CHARACTERS * MOST_CALLS

    def check_row(self, instance: Call) -> None:
        _check_joint(instance)
        if instance.role in (Role.HELPER, Role.FORAGER):
            raise Refusal("The GM cannot ask for help or for foraging.")


class RollRow(Row):
    night: Ordinal
    who: str
    rolled_by: str
    terms: Words
    mechanic: str
    result: Outcome
    character: int | None = None
    skill: str = ""
    reason: str = ""
    stakes: Stakes = []
    entered: bool = False
    secret: bool = False
    buying: bool = False
    role: str = "alone"
    joint: Joint = 0
    helps: int | None = None
    verdict: Annotated[str, Meta(max_length=100 * MOST_CHARACTERS)] = ""
    spent: Spending = Spending()
    struck: bool = False
    in_match: bool = False
    patient: int | None = None


class Rolls(Rows[Roll]):
    key, model, row, most = "rolls", Roll, RollRow, MOST_ROLLS

    def leaving(self, departure: Departure) -> QuerySet[Roll]:
        rolls = super().leaving(departure)
        return rolls if departure.for_gm else rolls.filter(secret=False)

    def check_row(self, instance: Roll) -> None:
        _check_joint(instance)
        if instance.buying and (instance.secret or instance.outcome.successes < 1):
            raise Refusal("Only a public roll with a success can have stakes still to buy.")


class SpentRow(Row):
    character: int
    word: Words


class SpentTraits(OfCharacters[SpentTrait]):
    # A trait that was renamed after being spent leaves its rows behind until the next night.
    key, model, row, most = "spent_traits", SpentTrait, SpentRow, 4 * MOST_CHARACTERS * TRAIT_POINTS


class DeckRow(Row):
    character: int
    chosen: list[Annotated[str, Meta(extra={"words": RESULTS})]]
    strength: str
    flaw: str
    drawn: Annotated[list[int], Meta(max_length=len(USUAL_PILE) - 1)] = []


class Decks(OfCharacters[ActionDeck]):
    key, model, row, most = "action_decks", ActionDeck, DeckRow, MOST_CHARACTERS

    def check_row(self, instance: ActionDeck) -> None:
        check_deck(instance.chosen, instance.strength, instance.flaw)


class FightingDeckRow(Row):
    character: int
    chosen: list[CombatResult]
    strength: str
    flaw: str


class FightingDecks(OfCharacters[FightingDeck]):
    key, model, row, most = "combat_decks", FightingDeck, FightingDeckRow, MOST_CHARACTERS
    added = True

    def check_row(self, instance: FightingDeck) -> None:
        check_combat_deck(instance.deck.chosen, instance.strength, instance.flaw)


class AddedRow(Row):
    name: str
    quality: str
    rarity: str = "rare"
    description: str = ""


class Added(Rows[AddedIngredient]):
    key, model, row, most = "ingredients", AddedIngredient, AddedRow, MOST_ADDED


class StockRow(Row):
    character: int
    name: str
    quality: str
    rarity: str
    standing: str
    count: Count
    description: str = ""
    place: str = ""


class Satchels(OfCharacters[Stock]):
    key, model, row, most = "satchels", Stock, StockRow, MOST_CHARACTERS * MOST_KINDS

    def check(self, campaign: Campaign) -> None:
        held = Stock.objects.filter(character__campaign=campaign).values_list("character", "name")
        if len({(character, spelling(name)) for character, name in held}) < len(held):
            raise Refusal("A satchel in the file lists an ingredient twice.")


class ForageRow(Row):
    character: int
    day: Ordinal
    place: str
    points: Count


class Forages(OfCharacters[Forage]):
    key, model, row, most = "forages", Forage, ForageRow, MOST_CHARACTERS


class PotionRow(Row):
    character: int
    name: str
    effect: str
    parts: Annotated[list[tuple[Words, Words]], Meta(min_length=FEWEST_PARTS, max_length=MOST_PARTS)]
    verdict: str = "waiting"
    remark: str = ""
    revision: Ordinal = 1
    doses: Count = 0
    applies: PotionEffect | None = None


class Potions(OfCharacters[Potion]):
    key, model, row, most = "potions", Potion, PotionRow, MOST_CHARACTERS * MOST_RECIPES

    def check_row(self, instance: Potion) -> None:
        if instance.applied:
            check_effect(instance.applied)


PARTS = [
    Plays(),
    Calls(),
    Rolls(),
    SpentTraits(),
    Decks(),
    FightingDecks(),
    Added(),
    Satchels(),
    Forages(),
    Potions(),
]
STAYS: dict[str, str] = {}
