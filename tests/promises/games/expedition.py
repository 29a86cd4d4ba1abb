from tests.live import Live
from tests.promises.games import Begun

FOR_ANY_MEMBER = "expeditions take-job take-any-job expedition affair"
MOVES = {
    "venture": {"who": "somebody else", "option": "scout"},
    "enlist": {"who": "somebody else"},
    "saddle": {"who": "somebody else", "steed": "hired"},
    "vote": {"option": "A"},
    "pack": {"supply": "food", "more": -1},
    "shift": {"bale": "1"},
    "physic": {"whom": "somebody else"},
    "decree": {"option": "A"},
    "tweak": {"figure": "noise", "more": 1},
    "contrive": {"what": "loose"},
    **{do: {} for do in ("arrange", "set-out", "hurry", "stand-down", "come-home")},
}


def begin(gm, ada, bo):
    """The sample's own, which is fitting out. Bo stays behind."""
    live = Live(gm, gm.campaign.matches.get(game="expedition"))
    for key in live.match.cast.seats_of(bo.player.id):
        live.move(bo, "enlist", who=key, going=False)
    live.move(ada, "set-out")
    trek = live.state
    others = {each.secret for each in gm.campaign.jobs.filter(taken=False)}
    names = [spot.name for spot in trek.spots.values() if spot.ground in ("place", "ruin")]
    return Begun(live.match, hidden=(trek.contract.secret, *others, *(it for it in names if "’" not in it)))
