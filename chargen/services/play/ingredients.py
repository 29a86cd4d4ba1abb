"""The ingredients that a campaign knows."""

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.rules.alchemy import Ingredient
from chargen.rules.refusal import Refusal
from chargen.rules.words import spelled, telling_apart
from chargen.services.changes import changing
from chargen.services.play.nights import play_of
from chargen.services.setting import setting_of
from chargen.services.topics import Topic

MOST_ADDED = 200


def listed_ingredients(campaign: Campaign) -> list[Ingredient]:
    """The standard ones and the rare list."""
    struck = play_of(campaign).struck_ingredients
    built_in = (each for each in setting_of(campaign).ingredients if each.name not in struck)
    return [*built_in, *(added.ingredient for added in campaign.added_ingredients.all())]


def known_to(character: Character) -> dict[str, Ingredient]:
    """Those on the lists and those in the satchel, by folded name."""
    held = [stock.ingredient for stock in character.satchel.all()]
    known = [*listed_ingredients(character.campaign), *held]
    key = telling_apart(each.name for each in known)
    return {key(each.name): each for each in known}


def check_unused(name: str, taken: list[Ingredient]) -> None:
    if same := spelled(name, (each.name for each in taken)):
        raise Refusal(f"There is already an ingredient called {same}.", "name")


def add_to_list(campaign: Campaign, new: Ingredient) -> None:
    with changing(campaign, Topic.PLAY):
        check_unused(new.name, listed_ingredients(campaign))
        if campaign.added_ingredients.count() >= MOST_ADDED:
            raise Refusal(f"A campaign can add at most {MOST_ADDED} ingredients to its lists.")
        campaign.added_ingredients.create(
            name=new.name, quality=new.quality, description=new.description, rarity=new.rarity
        )


def strike_from_list(campaign: Campaign, name: str) -> None:
    """Satchels keep what they hold of it."""
    with changing(campaign, Topic.PLAY):
        if (listed := spelled(name, (each.name for each in listed_ingredients(campaign)))) is None:
            raise Refusal(f"There is no ingredient “{name}” on the lists.", "name")
        deleted, _ = campaign.added_ingredients.filter(name=listed).delete()
        if not deleted:
            play = play_of(campaign)
            play.struck_ingredients.append(listed)
            play.save()
