"""The versions of the fight's rules. One is played and replayed by the version that it began under.

To change what any move does, name the next number here, make it `NEWEST`, and keep the old rule for fights
that are not `room.since(THAT_NAME)`.
"""

from cards.games.game import FIRST_RULES

NEWEST = FIRST_RULES
