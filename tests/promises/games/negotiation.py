from cards.games.negotiation.moves import Write
from tests.negotiating import Meeting
from tests.promises.games import Begun

FOR_ANY_MEMBER = """
    negotiations open-negotiation summons negotiation negotiation-check negotiation-odds negotiation-roll
    agreement agreements
"""
MOVES = {
    **{do: {"side": "first"} for do in ("write", "push", "rebut", "revive", "yield", "drop", "walk-away")},
    **{"bonus": {"to": "first"}, "conclude": {}, "call-off": {}},
}


def begin(gm, ada, bo):
    demands = "A mooring for life", "The pick of the chicks"
    meeting = Meeting(gm, ada.rolls(), written=[Write("first", demands[:1], demands[1:])])
    return Begun(meeting.match, sealed=demands)
