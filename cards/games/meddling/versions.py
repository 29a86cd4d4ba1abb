"""The versions of the card round's rules. A game is played and replayed by the version it was dealt under.

To change what any move does, name the next number here, make it `NEWEST`, and keep the old rule for games
that are not `room.since(THAT_NAME)`.
"""

from cards.games.game import FIRST_RULES

# A pick answers a heart, but is no card or announcement, so the heart can still be taken back.
TAKE_BACK_AFTER_PICK = FIRST_RULES + 1
NEWEST = TAKE_BACK_AFTER_PICK
