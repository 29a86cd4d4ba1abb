"""The actions that move somebody, or take them out of the fight."""

from cards.games.fight.conditions import Condition
from cards.games.fight.ground import FLIGHT, RUN, check_can_move, check_way, short_move
from cards.games.fight.harm import retire
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.plans import Intention, friend_of, taking, weapon_of
from cards.games.fight.state import Fighter
from cards.games.fight.striking import strike
from cards.games.fight.swings import Swing
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted

SNAGS = {
    Condition.PINNED: "{} tears free.",
    Condition.HELD: "{} breaks free.",
    Condition.TANGLED: "{} is cut loose.",
    Condition.BLINDED: "{} can see again.",
}


def _moving(melee: Melee, who: Fighter, act: Act, most: int, *, free: bool) -> Intention:
    band = act.band
    if band is None or band == who.band:
        raise Refusal("Choose another band to move to.")
    if abs(band - who.band) > most:
        raise Refusal(f"That is too far: {melee.name(who)} can move {counted(most, 'band')}.")
    check_way(melee, who, band)

    def carry_out() -> None:
        def gap(at: int) -> int:
            return min((abs(each.band - at) for each in melee.enemies(who)), default=0)

        way = "closes in" if gap(band) < gap(who.band) else "breaks off" if who.engaged else "falls back"
        melee.say(f"{{}} {way}{'' if free else ' at a run'}.", who, kind="" if free else "play")
        melee.place(who, band)
        melee.turn.stepped = True

    return Intention(carry_out, free=free)


def step(melee: Melee, who: Fighter, act: Act) -> Intention:
    check_can_move(melee, who)
    if not (most := short_move(melee, who)):
        why = "has made this turn’s short move" if melee.turn.stepped else "must spend the action to get away"
        raise Refusal(f"{melee.name(who)} {why}.")
    return _moving(melee, who, act, most, free=True)


def running_reach(who: Fighter) -> int:
    return RUN + FLIGHT if who.flying else 1 if who.engaged else RUN


def run(melee: Melee, who: Fighter, act: Act) -> Intention:
    check_can_move(melee, who)
    return _moving(melee, who, act, running_reach(who), free=False)


def climb(melee: Melee, who: Fighter, act: Act) -> Intention:
    check_can_move(melee, who)
    if who.engaged or Condition.ABOVE in who.conditions:
        raise Refusal(f"{melee.name(who)} is {'engaged' if who.engaged else 'above the fight already'}.")
    return taking(melee, who, Condition.ABOVE, "{} climbs above the fight.")


def wield(melee: Melee, who: Fighter, act: Act) -> Intention:
    if (weapon := weapon_of(melee, who, act)) == who.weapon:
        raise Refusal(f"{weapon.name} is already in hand.")

    def carry_out() -> None:
        who.wielded = weapon.name

    return Intention(carry_out, free=True)


def free(melee: Melee, who: Fighter, act: Act) -> Intention:
    """One action undoes one snag, their own or a friend's."""
    target = friend_of(melee, who, act)
    snag = next((each for each in SNAGS if each in target.conditions), None)
    if snag is None or (Condition.PINNED in who.conditions and target is not who):
        raise Refusal(f"{melee.name(target)} does not need freeing.")

    def carry_out() -> None:
        del target.conditions[snag]
        if snag == Condition.HELD:
            melee.release(target)
        if target is not who:
            melee.say("{} goes to help {}.", who, target)
        melee.say(SNAGS[snag], target, kind="play")

    return Intention(carry_out)


def flee(melee: Melee, who: Fighter, act: Act) -> Intention:
    """Everyone engaged with them has a parting blow, unless they can fly."""
    check_can_move(melee, who)

    def carry_out() -> None:
        chasers = [] if who.flying else [melee.by_key[key] for key in who.engaged]
        if chasers:
            melee.say("{} turns to run.", who)
        for each in chasers:
            if who.up and each.key in who.engaged and not each.weapon.shoots:
                strike(melee, each, who, Swing("Parting blow", each.weapon), each.band)
        if who.up and not who.rooted:
            retire(melee, who, "fled")
            melee.say("{} flees.", who, kind="play")

    return Intention(carry_out)


def give_up(melee: Melee, who: Fighter, act: Act) -> Intention:
    def carry_out() -> None:
        retire(melee, who, "yielded")
        melee.say("{} cowers, beaten." if who.block.beast else "{} yields.", who, kind="play")

    return Intention(carry_out)
