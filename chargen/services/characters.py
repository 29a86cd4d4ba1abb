"""Bringing characters into a campaign."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from chargen.models.association import OUT_OF_PLAY
from chargen.models.batch import Batch
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character, StackEntry
from chargen.rules.life import Step
from chargen.rules.lot import next_lot
from chargen.rules.refusal import Refusal
from chargen.services.cast.enrolling import enrol
from chargen.services.changes import changing
from chargen.services.guises import roll_guise
from chargen.services.rolling import fresh_name, roll_finishing_touches, roll_life
from chargen.services.topics import Topic

MOST_CHARACTERS = 2000
USUAL_AGE = 30


def begin_character(campaign: Campaign, owner: Player | None, batch: Batch | None = None) -> Character:
    """An empty character, or the one that this player already has in a batch that is to use cards."""
    with changing(campaign, Topic.CHARACTERS):
        in_play = campaign.characters.exclude(membership__status__in=OUT_OF_PLAY)
        if batch and batch.cards_ahead and (begun := in_play.filter(batch=batch, owner=owner).first()):
            return begun
        if campaign.characters.count() >= MOST_CHARACTERS:
            raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} characters.")
        age = batch.age if batch else USUAL_AGE
        return campaign.characters.create(
            owner=owner, batch=batch, age=age, lot=fresh_lot(campaign, campaign.pk)
        )


def fresh_lot(campaign: Campaign, word: str = "", but: int = 0) -> int:
    return next_lot(word, list(campaign.characters.exclude(pk=but).values_list("lot", flat=True)))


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
    with changing(campaign, Topic.CHARACTERS):
        character = begin_character(campaign, owner, batch)
        character.age, character.attributes, character.npc = age, {}, owner is None
        write_steps(character, ())
        character.attributes, steps = roll_life(character, rng, calling)
        character.name = fresh_name(character, rng)
        # By its name, so that the same rolls give the same life.
        character.lot = fresh_lot(campaign, character.name, but=character.pk)
        roll_guise(character)
        write_steps(character, islice(steps, 2 if character.awaits_cards else None))
        if not character.awaits_cards:
            character.stack_closed = True
            roll_finishing_touches(character, rng)
        character.save()
        enrol(character)
        return character
