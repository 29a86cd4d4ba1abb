"""Bringing characters into a campaign."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from chargen.content import builtin, kits, names
from chargen.models.batch import Batch
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character, StackEntry
from chargen.rules import surprise
from chargen.rules.life import Step, born
from chargen.rules.refusal import Refusal
from chargen.services.catalogues import catalogue_of
from chargen.services.changes import changing

MOST_CHARACTERS = 500
USUAL_AGE = 30


def begin_character(campaign: Campaign, owner: Player | None, batch: Batch | None = None) -> Character:
    """An empty character, or the one that this player already has in a batch that is to use cards."""
    with changing(campaign, "characters"):
        if batch and batch.cards_ahead and (begun := batch.characters.filter(owner=owner).first()):
            return begun
        if campaign.characters.count() >= MOST_CHARACTERS:
            raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} characters.")
        return campaign.characters.create(owner=owner, batch=batch, age=batch.age if batch else USUAL_AGE)


def write_steps(character: Character, steps: Iterable[Step], start: int = 0) -> None:
    """Replace the stack from `start` on."""
    StackEntry.objects.filter(character=character, position__gte=start).delete()
    StackEntry.objects.bulk_create(
        StackEntry.of(character.id, at, step) for at, step in enumerate(steps, start)
    )


def roll_character(
    campaign: Campaign,
    rng: Random,
    *,
    owner: Player | None = None,
    batch: Batch | None = None,
    age: int = USUAL_AGE,
    calling: str = "",
) -> Character:
    """A legal character by chance: finished, unless its batch has cards ahead. No owner makes an NPC."""
    catalogue = catalogue_of(campaign)
    scores = surprise.scores(rng)
    steps = surprise.rest_of_life(catalogue, born(age, scores), rng, calling)
    if len(steps) < 2:
        raise Refusal("This campaign's rules have no Background and Apprenticeship that fit.")
    with changing(campaign, "characters"):
        character = begin_character(campaign, owner, batch)
        character.name, character.age, character.attributes = names.suggest_name(rng), age, scores
        character.npc = owner is None
        write_steps(character, islice(steps, 2 if character.awaits_cards else None))
        if not character.awaits_cards:
            character.stack_closed = True
            roll_finishing_touches(character, rng)
        character.save()
        return character


def roll_finishing_touches(character: Character, rng: Random) -> None:
    """Fills whatever is still empty, and leaves saving to the caller."""
    steps, life = character.steps, character.life
    assert life is not None
    words = [each.word for each in builtin.trait_words()]
    known = catalogue_of(character.campaign).maneuvers or builtin.catalogue().maneuvers
    lifestyle = next((step.template.lifestyle for step in reversed(steps) if step.template.lifestyle), None)
    # The dearest template, and the latest of those, is what the character is known for.
    trade = max(reversed(steps), key=lambda step: step.template.price).template
    character.aging = character.aging or surprise.aging(life, rng)
    character.traits = character.traits or list(surprise.traits(words, rng).items())
    character.maneuvers = character.maneuvers or [
        (each.name, each.weapon) for each in surprise.maneuvers(known, character.age, rng)
    ]
    character.occupation = character.occupation or trade.name
    character.gear = character.gear or "\n".join(kits.kit(lifestyle, trade.calling))
