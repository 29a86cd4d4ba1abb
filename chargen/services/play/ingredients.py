"""The ingredients that a campaign knows."""

from chargen.content.ingredients import ingredients
from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.rules.alchemy import Ingredient
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, spelled
from chargen.services.changes import changing

MOST_RARE = 200


def listed_ingredients(campaign: Campaign) -> list[Ingredient]:
    """The standard ones and the rare list."""
    return [*ingredients(), *(rare.ingredient for rare in campaign.rare_ingredients.all())]


def known_to(character: Character) -> dict[str, Ingredient]:
    """Those on the lists and those in the satchel, by folded name."""
    held = [stock.ingredient for stock in character.satchel.all()]
    return {fold(each.name): each for each in (*listed_ingredients(character.campaign), *held)}


def check_unused(name: str, taken: list[Ingredient]) -> None:
    if same := spelled(name, (each.name for each in taken)):
        raise Refusal(f"There is already an ingredient called {same}.", "name")


def add_rare(campaign: Campaign, name: str, quality: str, description: str) -> None:
    with changing(campaign, "play"):
        check_unused(name, listed_ingredients(campaign))
        if campaign.rare_ingredients.count() >= MOST_RARE:
            raise Refusal(f"A campaign can add at most {MOST_RARE} ingredients to its rare list.")
        campaign.rare_ingredients.create(name=name, quality=quality, description=description)


def strike_rare(campaign: Campaign, rare_id: int) -> None:
    """Satchels keep what they hold of it."""
    with changing(campaign, "play"):
        campaign.rare_ingredients.filter(pk=rare_id).delete()
