"""Every action, with the words that offer it. Those of Action Cards are theirs, and their figures too."""

from typing import Literal

from msgspec import Struct

from cards.games.fight import attacks, footwork, maneuvers, potions, wits
from cards.games.fight.conditions import Condition
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.plans import Intention, Plans
from cards.games.fight.state import Fighter
from chargen.rules.refusal import Refusal

Drawer = Literal["attack", "all-out", "maneuver", "potion", "tactic", "move", "other"]


class Deed(Struct, frozen=True):
    """An `occasional` one is not shown at all while it cannot be taken."""

    plan: Plans
    group: Drawer
    aims: Literal["", "foe", "friend", "band"]
    label: str
    text: str
    occasional: bool = False


ACTIONS: dict[str, Deed] = {
    "attack": Deed(attacks.attack, "attack", "foe", "Attack", "Close in if need be, and strike."),
    "breath": Deed(attacks.breathe, "attack", "foe", "Breath", "A burst on the target’s band.", True),
    "twice": Deed(
        attacks.all_out_twice, "all-out", "foe", "All out: twice", "Two attacks at Small −1, and no defence."
    ),
    "sure": Deed(
        attacks.all_out_sure, "all-out", "foe", "All out: sure", "One attack at Small +2, and no defence."
    ),
    "hard": Deed(
        attacks.all_out_hard,
        "all-out",
        "foe",
        "All out: hard",
        "One attack for 1 more damage, and no defence.",
    ),
    "maneuver": Deed(maneuvers.maneuver, "maneuver", "foe", "Maneuver", ""),
    "drink": Deed(potions.drink, "potion", "friend", "Drink or give", ""),
    "throw": Deed(potions.throw, "potion", "foe", "Throw", ""),
    "exploit": Deed(wits.exploit, "attack", "foe", "Use its weakness", "", True),
    "free": Deed(footwork.free, "attack", "friend", "Get free", "Of a pin, a grip, a net or a hood.", True),
    "reload": Deed(wits.reload, "attack", "", "Reload", "You take aim as you do.", True),
    "aim": Deed(
        wits.aim, "tactic", "", "Aim", "2 Large bonuses to your next attack, unless you are wounded."
    ),
    "feint": Deed(
        attacks.feint,
        "tactic",
        "foe",
        "Feint",
        "At Small +2. The foe has no defence against the next attack, and yours has a Large bonus.",
    ),
    "defend": Deed(
        wits.defend, "tactic", "", "All-out defence", "2 Large bonuses to your defence, and parry every tie."
    ),
    "study": Deed(wits.study, "tactic", "foe", "Study", "A success finds its weakness, and two its powers."),
    "tend": Deed(wits.tend, "tactic", "friend", "First aid", "Heal a box for each success.", True),
    "step": Deed(footwork.step, "move", "band", "Short move", "One band, and your action is still to come."),
    "run": Deed(footwork.run, "move", "band", "Move", "Two bands, or one if you must break off."),
    "climb": Deed(footwork.climb, "move", "", "Climb", "Get above the fight, for Small +1 to shoot."),
    "wield": Deed(footwork.wield, "other", "", "Take up", "It costs no action.", True),
    "long": Deed(wits.long_action, "other", "", "Long action", "Anything else that takes your whole turn."),
    "wait": Deed(wits.wait, "other", "", "Wait", "End your turn."),
    "flee": Deed(footwork.flee, "other", "", "Flee", "Whoever is engaged with you has a parting blow."),
    "yield": Deed(footwork.give_up, "other", "", "Yield", "Throw down your arms, and hope."),
}
WHILE_ATTACKING = ("attack", "wait")
WHILE_PINNED = ("free", "wait", "yield")


def intend(melee: Melee, who: Fighter, act: Act) -> Intention:
    if (deed := ACTIONS.get(act.action)) is None:
        raise Refusal("There is no such action.")
    if melee.turn.more and act.action not in WHILE_ATTACKING:
        raise Refusal(f"{melee.name(who)} has another attack to make, or can end the turn.")
    if Condition.PINNED in who.conditions and act.action not in WHILE_PINNED:
        raise Refusal(f"{melee.name(who)} is pinned, and must tear free first.")
    return deed.plan(melee, who, act)
