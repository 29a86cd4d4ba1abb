"""Part of a game night: a few mechanics tried, a forage, and a potion."""

from random import Random

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.alchemy import FORAGING_SKILL, Ingredient
from chargen.rules.dice.check import Check
from chargen.rules.dice.combat_deck import CombatDeck
from chargen.rules.dice.deck import RESULTS
from chargen.rules.dice.stakes import named_stakes
from chargen.services.play import calls, decks, foraging, nights, potions, rolling
from chargen.services.play.attempts import Attempt
from chargen.services.play.checks import skill_of, skills_of
from chargen.services.play.rolling import Throw


def furnish(gm: Player, rng: Random) -> None:
    campaign = gm.campaign
    party = {each.owner.name: each for each in nights.finished_characters(campaign) if each.owner}
    _brew(gm, party["Chidi"], rng)
    decks.edit_deck(gm, party["Bo"], RESULTS, "Born in the rigging", "One drink too many")
    decks.edit_combat_deck(gm, party["Bo"], CombatDeck(strength="Off the yardarm", flaw="Plays to the crowd"))
    for mechanic, name in (("action-deck", "Bo"), ("starnova", "Dagny"), ("step-dice", "Ada")):
        character = party[name]
        nights.switch_mechanic(campaign, mechanic)
        attempt = Attempt(skills_of(character)[0].name, traits=[character.traits[0][0]])
        rolling.roll_for(character.owner or gm, character, attempt, Throw(rng))

    nights.switch_mechanic(campaign, "starworm")
    rolling.roll_bare(gm, "Something below", "Sneak", Check(3, 9), Throw(rng, secret=True))
    stakes = named_stakes(["A bird is lamed", "The beast wakes"], ["A glint of bronze in the ferns"])
    ada, skill = party["Ada"], skills_of(party["Ada"])[0].name
    calls.call_for_check(campaign, [ada.id], skill, reason="Down through the canopy", stakes=stakes)
    roll = rolling.roll_for(ada.owner or gm, ada, Attempt(skill, call=ada.calls.get().id), Throw(rng))
    if roll.buying:
        rolling.buy_stakes(gm, roll, range(min(len(stakes), roll.outcome.successes)))
    nights.switch_mechanic(campaign, "starpool")
    calls.call_for_check(campaign, [party["Dagny"].id], "Notice", small=-1, reason="A speck against the sun")


def _brew(gm: Player, alchemist: Character, rng: Random) -> None:
    player = alchemist.owner or gm
    # Real dice, five of them low, so that there are points to spend whatever the seed.
    others = [rng.randint(1, 20) for _ in range(skill_of(alchemist, FORAGING_SKILL).rank)]
    faces = " ".join(map(str, [3, 1, *others, 4, 2, 3]))
    attempt = Attempt(FORAGING_SKILL, small=2, large=4)
    foraging.forage(player, alchemist, "The overgrown physic garden", attempt, Throw(rng, entered=faces))
    for name in ("Fire Flower", "Brain Fruit", "Cloud Moss"):
        foraging.gather(player, alchemist, name)
    thistle = Ingredient("Moon Thistle", "dreams", "Opens only in another skyland's shadow.", "rare")
    foraging.design(player, alchemist, thistle)
    effect = "Heat without flame, enough to keep a rider alive for a night above the clouds."
    hearth = potions.write_recipe(
        player, alchemist, None, "Pocket Hearth", effect, ["Fire Flower", "Brain Fruit"]
    )
    potions.judge_recipe(gm.campaign, hearth.id, hearth.revision, "", approve=True)
    potions.brew(player, alchemist, hearth.id)
    effect = "The drinker sleeps, and drifts a few feet above the bed."
    potions.write_recipe(player, alchemist, None, "Light Sleep", effect, ["Cloud Moss", "Moon Thistle"])
