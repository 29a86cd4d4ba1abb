from random import Random

from cards.services.battle.mustering import Squadron, open_battle
from tests.live import Live
from tests.promises.games import Begun

FOR_ANY_MEMBER = "battles battle warship sortie"
MOVES = {
    "order": {"post": "somebody else", "order": "seam"},
    "belay": {"post": "somebody else"},
    "station": {"post": "somebody else", "station": "mason"},
    "hole": {"ship": "a foe", "on": "Am1"},
    **{do: {"ship": "a foe"} for do in ("dispose", "command")},
    **{do: {} for do in ("sail-on", "end")},
}


def begin(gm, ada, bo):
    hers, his = (each.player.characters.earliest("id") for each in (ada, bo))
    squadron = Squadron(["gunboat"], ["gunboat"], {hers.id: "lookout", his.id: "helm"})
    live = Live(gm, open_battle(gm.campaign, squadron, rng=Random(1)))
    sailor = next(each for each in live.state.sailors if each.station == "lookout")
    dice = " ".join(["19", *["17"] * sailor.block.knack("Notice").rank])
    live.move(ada, "order", post=sailor.key, order="seam", effort={"entered": dice})
    return Begun(live.match, sealed=(dice,))
