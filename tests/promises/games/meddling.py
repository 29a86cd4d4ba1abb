from tests.promises.games import Begun
from tests.tables import Dealt

FOR_ANY_MEMBER = """
    table sit-down announce-dialog pick-dialog card-dialog story-dialog set-table-goal plan-dialog route
    finale turn-finale
"""
MOVES = {
    "announce": {"seat": "Ada", "template": "thief"},
    "stop": {"seat": "Ada"},
    "pick": {"seat": "Ada", "picks": ["Sneak"]},
    "pass": {"seat": "Ada"},
    "play": {"seat": "Ada", "card": "7S"},
    "take-back": {"seat": "Ada", "card": "7S"},
    "shield": {"seat": "Ada"},
    "allow": {"character": "Birch", "template": "burglar-advanced"},
    "reorder": {"seats": ["Bo", "Ada"]},
    "stop-redraws": {},
    "last-round": {},
    "finish": {},
}


def begin(gm, ada, bo):
    return Begun(Dealt({ada: "7S 2C", bo: "KD 9H"}, redraw="last-card").match, sealed=("held-7S",))
