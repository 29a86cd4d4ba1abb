"""Changes to people and characters that live games must follow. `chargen` knows nothing of who listens.

Each is sent inside the change's own transaction, once it is written.
"""

from django.dispatch import Signal

# With `campaign_id`. A character has a new player or none, or has left play; or someone's role has changed.
hands_changed = Signal()
# With `player`, and the name that they `had`.
player_renamed = Signal()
# With `character`, and the name that it `had`.
character_renamed = Signal()
# With `campaign_id`. Wounds or the mechanic have changed, which a fight must take into account.
play_changed = Signal()
# With `campaign_id`. This one only asks: each listener returns a `Seating` for the characters that it knows.
tables_recalled = Signal()
