"""Random tables, and random moves that are often wrong."""

from cards.games.meddling import moves
from cards.games.meddling.deck import full_deck, shuffled
from cards.games.meddling.state import Entrant, Options, Setup
from chargen.content import builtin
from chargen.rules import surprise
from chargen.rules.life import born

CATALOGUE = builtin.catalogue()


def any_entrant(rng, number, age):
    scores = surprise.scores(rng)
    steps = surprise.rest_of_life(CATALOGUE, born(15, scores), rng)
    return Entrant(f"Seat {number}", f"Life {number}", age, scores, tuple(steps))


def any_options(rng):
    redraw = rng.choice(["none", "last-card", "each-round"])
    return Options(rng.randint(1, 5), redraw, rng.random() < 0.5, rng.choice(["holder", "creator"]))


def setup_of(rng, options, ages):
    entrants = tuple(any_entrant(rng, number, age) for number, age in enumerate(ages))
    return Setup(
        options, entrants, shuffled(full_deck(jokers=options.jokers), rng.random()), str(rng.random())
    )


def any_move(rng, table):
    seat, target = rng.choice(table.seats), rng.choice(table.characters)
    held = table.character(seat.holds)

    def template_for(character):
        return rng.choice([*character.legal(CATALOGUE), rng.choice(CATALOGUE.templates)])

    roll = rng.random()
    if roll < (0.8 if table.phase == "announce" else 0.15):
        template = template_for(held)
        return moves.Announce(template.id, surprise.picks(template, rng), seat=seat.key)
    if roll < 0.55 or roll > 0.9:
        card = rng.choice(seat.hand or ["AS"])
        on = rng.choice(table.plays).card if table.plays else ""
        template = template_for(target).id if card.endswith("H") else ""
        return moves.PlayCard(card, target.name, template, on, "A story.", seat=seat.key)
    if roll < 0.8:
        return moves.Pass(standing=rng.random() < 0.5, seat=seat.key)
    forced = [
        CATALOGUE.by_id[play.template]
        for play in table.plays
        if play.character == held.name and play.template
    ]
    if forced and roll < 0.87:
        return moves.Pick(surprise.picks(rng.choice(forced), rng), seat=seat.key)
    others = [moves.Stop(seat=seat.key), moves.Shield(rng.random() < 0.3, seat=seat.key)]
    return rng.choice([*others, *(moves.TakeBack(play.card, seat=play.seat) for play in table.plays[-1:])])


def every_card(table):
    hands = [card for seat in table.seats for card in seat.hand]
    return sorted([*hands, *table.stack, *table.discards, *(play.card for play in table.plays)])
