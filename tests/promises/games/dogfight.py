from random import Random

from cards.services.dogfight.scrambling import Scramble, Squad, open_dogfight
from tests.live import Live
from tests.promises.games import Begun

FOR_ANY_MEMBER = "dogfights dogfight flier"
MOVES = {
    "choose": {"who": "somebody else", "manoeuvre": "level"},
    "unchoose": {"who": "somebody else"},
    "move-damage": {"who": "somebody else", "source": "STR", "to": "AGY"},
    "inflict": {"who": "a foe", "damage": 1},
    "declare": {"who": "a foe", "status": "dead"},
    **{do: {} for do in ("fly-on", "delegate", "end")},
}


def begin(gm, ada, bo):
    hers, his = (each.player.characters.earliest("id") for each in (ada, bo))
    live = Live(gm, open_dogfight(gm.campaign, Scramble({hers.id: "", his.id: ""}, Squad(1)), Random(1)))
    dice = " ".join(["19", *["17"] * live.state.fight.find(live.key(hers)).block.knack("Ride").rank])
    live.move(ada, "choose", who=live.key(hers), manoeuvre="zoom", effort={"entered": dice})
    return Begun(live.match, sealed=(dice,))
