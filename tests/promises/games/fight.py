from random import Random

from cards.services.fight.mustering import Muster, Troop, open_fight
from chargen.rules.monsters.creature import Creature
from chargen.services.monsters.making import add_creature
from tests.promises.games import Begun

FOR_ANY_MEMBER = "fights fight fighter outside-fight join-fight"
MOVES = {
    "act": {"who": "somebody else", "action": "wait"},
    "move-damage": {"who": "somebody else", "source": "STR", "to": "AGY"},
    "override": {"who": "a foe", "figure": "small", "value": 1},
    "inflict": {"who": "a foe", "damage": 1},
    "afflict": {"who": "a foe", "condition": "pinned"},
    "declare": {"who": "a foe", "status": "dead"},
    "disclose": {"who": "a foe", "fact": "figures"},
    **{do: {"who": "somebody else"} for do in ("leave", "take", "skip", "conceal")},
    **{do: {} for do in ("delegate", "survey", "end")},
}


def begin(gm, ada, bo):
    lurker = add_creature(gm.campaign, Creature("Thing in the Rafters", dice={"Body": 8}))
    party = [each.player.characters.earliest("id").id for each in (ada, bo)]
    troops = [Troop("watchman"), Troop(lurker.key, hidden=True)]
    return Begun(open_fight(gm.campaign, Muster(party, troops), rng=Random(1)), hidden=("in the Rafters",))
