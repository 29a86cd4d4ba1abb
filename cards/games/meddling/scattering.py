"""How a joker falls."""

from cards.games.game import chance
from cards.games.meddling.deck import shuffled
from cards.games.meddling.state import Scatter, Table


def scatter_of(table: Table, beat: int) -> Scatter:
    """For the joker that is played at that beat."""
    # A file could seat someone between a joker's recall and its play.
    if table.recalled and len(table.recalled.drawn) == len(table.seats):
        return table.recalled
    rivals, throw = [seat.key for seat in table.seats], 0
    while throw == 0 or len(rivals) > 1:
        rolls = {key: 1 + chance(table.seed, beat, throw, key) % 20 for key in rivals}
        rivals = [key for key in rivals if rolls[key] == max(rolls.values())]
        throw += 1
    [first] = rivals
    drawn = shuffled((each.name for each in table.characters), table.seed, beat, "sheets")
    return Scatter(first, rolls[first], drawn)
