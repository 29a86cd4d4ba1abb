"""Tables that bots play out, for their stories."""

from random import Random

from cards.games.meddling.deck import full_deck, shuffled
from cards.games.meddling.state import Entrant, Setup
from cards.models import Cast, Sitter
from cards.services.live.sitting import open_match
from cards.services.table.dealing import options_of
from chargen.models.batch import Batch
from chargen.services import seats
from chargen.services.catalogues import catalogue_of
from chargen.services.characters import roll_character

PRONOUNS = ("she/her", "he/him", "they/them", "xe/xem")


def played_by_bots(campaign, seed, ages, prepare=lambda character: None, **options):
    """The finished batch of one character for each age."""
    rng, batch = Random(seed), Batch.objects.create(campaign=campaign, name=f"Table {seed}", **options)
    sitters, ids, entrants = {}, {}, []
    for number, age in enumerate(ages):
        bot = seats.add_player(campaign, f"Bot {seed}-{number}", is_bot=True)
        character = roll_character(campaign, rng, owner=bot, batch=batch, age=age)
        character.pronouns = PRONOUNS[number % len(PRONOUNS)]
        prepare(character)
        character.save()
        sitters[bot.name], ids[character.name] = Sitter(bot.id, bot.name, bot=True), character.id
        entrants.append(Entrant(bot.name, character.name, age, character.attributes, tuple(character.steps)))
    deck = shuffled(full_deck(jokers=batch.jokers), str(seed))
    setup = Setup(options_of(batch), tuple(entrants), deck, str(seed))
    open_match(campaign, "meddling", catalogue_of(campaign), Cast(sitters, ids), setup, batch)
    return Batch.objects.get(pk=batch.pk)
