"""The versions of negotiation's rules. One is played and replayed by the version that it was opened under.

To change what any move does, name the next number here, make it `NEWEST`, and keep the old rule for games
that are not `room.since(THAT_NAME)`.
"""

# Two wordings are one whatever the shapes of their quotes, and letters that do not show are no words.
WORDS_AS_SEEN = 2
# A rewind returns the trait points and cards of the checks that it undoes.
POINTS_RETURNED = 3
NEWEST = POINTS_RETURNED
