"""The daily forage check, and what its points buy."""

import msgspec
from msgspec.structs import replace

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.play import Role, Roll
from chargen.models.satchel import Forage, Stock
from chargen.rules.alchemy import Ingredient, points_after_buying
from chargen.rules.dice.spending import EarlierForage
from chargen.rules.refusal import Refusal
from chargen.rules.words import recognised, spelling
from chargen.services.play import ingredients
from chargen.services.play.attempts import Attempt
from chargen.services.play.checks import foraging_skill
from chargen.services.play.nights import play_of
from chargen.services.play.rights import playing
from chargen.services.play.rolling import Throw, roll_for
from chargen.services.topics import Topic

MOST_KINDS = 300


def forage_of(character: Character) -> Forage | None:
    return Forage.objects.filter(character=character).first()


def latest_forage_roll(character: Character) -> Roll | None:
    return character.rolls.filter(role=Role.FORAGER, struck=False).first()


def forage(player: Player, character: Character, place: str, attempt: Attempt, throw: Throw) -> None:
    with playing(player, character, Topic.PLAY):
        day, last = play_of(player.campaign).day, forage_of(character)
        if last and last.day == day:
            raise Refusal(f"{character} has foraged today, and can again when the GM starts a new game day.")
        attempt = replace(attempt, skill=foraging_skill(character).name, call=None, helps=None, patient=None)
        throw = replace(throw, secret=False)
        roll = roll_for(player, character, attempt, throw, reason=f"Foraging: {place}")
        earlier = EarlierForage(last.day, last.place, last.points) if last else None
        roll.role, roll.spent = Role.FORAGER, msgspec.to_builtins(replace(roll.spending, forage=earlier))
        roll.save()
        found = {"day": day, "place": place, "points": roll.outcome.successes}
        Forage.objects.update_or_create(character=character, defaults=found)


def on_offer(character: Character) -> list[Ingredient]:
    """The lists, and this character's unique finds."""
    unique = (stock.ingredient for stock in character.satchel.filter(rarity="unique"))
    return [*unique, *ingredients.listed_ingredients(character.campaign)]


def within_reach(character: Character, forage: Forage) -> list[Ingredient]:
    here = [each for each in on_offer(character) if each.grows_at(forage.place)]
    affordable = [each for each in here if each.price <= forage.points]
    return sorted(affordable, key=lambda each: each.price)


def _latest(character: Character) -> Forage:
    if (latest := forage_of(character)) is None:
        raise Refusal(f"{character} has not foraged yet, and so has no points to spend.")
    return latest


def stow(character: Character, ingredient: Ingredient, count: int = 1) -> Stock:
    held = {spelling(stock.name): stock for stock in character.satchel.all()}
    stock = held.get(spelling(ingredient.name)) or Stock.of(character, ingredient)
    if stock.pk is None and len(held) >= MOST_KINDS:
        raise Refusal(f"A satchel holds at most {MOST_KINDS} kinds of ingredient.")
    stock.count += count
    stock.save()
    return stock


def _gather(character: Character, ingredient: Ingredient) -> None:
    latest = _latest(character)
    latest.points = points_after_buying(ingredient, latest.points, latest.place)
    latest.save()
    stock = stow(character, ingredient)
    if roll := latest_forage_roll(character):
        roll.spent = msgspec.to_builtins(replace(roll.spending, finds=(*roll.spending.finds, stock.name)))
        roll.save()


def gather(player: Player, character: Character, name: str) -> None:
    with playing(player, character, Topic.PLAY):
        offered = on_offer(character)
        meant = recognised(name, (each.name for each in offered))
        if (found := next((each for each in offered if each.name == meant), None)) is None:
            raise Refusal(f"There is no ingredient “{name}” to be found.")
        _gather(character, found)


def design(player: Player, character: Character, ingredient: Ingredient) -> None:
    """A rare one joins the campaign's list. A unique one belongs to the place, and stays off it."""
    with playing(player, character, Topic.PLAY):
        ingredients.check_unused(ingredient.name, list(ingredients.known_to(character).values()))
        if ingredient.rarity == "unique":
            ingredient = replace(ingredient, place=_latest(character).place)
        else:
            ingredients.add_to_list(player.campaign, ingredient)
        _gather(character, ingredient)
