"""Any live match, as the tests of its services and pages play it."""

import json
from html import unescape
from itertools import count

from cards.services.live import rewinding
from cards.services.live.moving import Envelope, make_move
from cards.services.live.showing import snapshot, state_of, turn_of

_ids = count()


class Live:
    def __init__(self, gm, match):
        self.gm, self.match = gm, match

    @property
    def state(self):
        self.match.refresh_from_db()
        return state_of(self.match)

    def key(self, character):
        self.match.refresh_from_db()
        return next(key for key, id in self.match.cast.characters.items() if id == character.id)

    @property
    def turn(self):
        state = self.state
        return turn_of(self.match, state)

    def move(self, person, do, turn=None, **fields):
        envelope = Envelope(f"m{next(_ids)}", turn or self.turn, {"do": do, **fields})
        make_move(self.match.pk, person.player.id, envelope, is_gm=person.player.is_gm)

    def form(self, move):
        return {"turn": self.turn, "move": json.dumps(move)}

    def seen_by(self, person):
        self.match.refresh_from_db()
        panels = snapshot(self.match).panels_for(person.player.id, person.player.is_gm)
        return {id: unescape(html) for id, html in panels.items()}

    def now(self):
        return self.match.events.exclude(lines="").filter(undone=False).last().version

    def rewind(self, version):
        self.match.refresh_from_db()
        rewinding.rewind(self.match, self.gm.player, version, self.match.version)
