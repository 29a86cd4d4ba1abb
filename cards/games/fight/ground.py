"""Who can get where. The party's rear is the first band, and the foes' the last."""

from cards.games.fight.conditions import ROOTING, SHOWN, Condition
from cards.games.fight.melee import Melee
from cards.games.fight.state import BANDS, Fighter
from chargen.rules.belongings.arms import Weapon
from chargen.rules.refusal import Refusal

RUN, FLIGHT = 2, 2


def rearward(who: Fighter) -> int:
    return -1 if who.side == "party" else 1


def short_move(melee: Melee, who: Fighter) -> int:
    """How many bands they can still cross this turn without spending their action."""
    if melee.turn.stepped or who.rooted or Condition.HOLDING in who.conditions:
        return 0
    return FLIGHT if who.flying else 0 if who.engaged else 1


def at_range(who: Fighter, target: Fighter, weapon: Weapon) -> bool:
    """A weapon that can be thrown is thrown at anyone in another band."""
    return weapon.range > 0 and (not weapon.thrown or who.band != target.band)


def guard_against(melee: Melee, who: Fighter, band: int, target: Fighter | None = None) -> Fighter | None:
    """Whoever holds the way to that band, or to a `target` in their own."""
    for guard in melee.order:
        if Condition.HOLDING in guard.conditions and guard.side != who.side and guard.up:
            behind = rearward(guard)
            if guard.key in who.past or who.flying or (who.band - guard.band) * behind > 0:
                continue
            if (band - guard.band) * behind > 0 or (band == guard.band and target not in (None, guard)):
                return guard
    return None


def check_way(melee: Melee, who: Fighter, band: int, target: Fighter | None = None) -> None:
    if guard := guard_against(melee, who, band, target):
        raise Refusal(f"{melee.name(guard)} holds the way, and must be hit before anyone gets past.")


def check_can_move(melee: Melee, who: Fighter) -> None:
    for condition in ROOTING:
        if condition in who.conditions:
            raise Refusal(f"{melee.name(who)} is {SHOWN[condition][0].lower()}, and cannot move.")


def approach(melee: Melee, who: Fighter, target: Fighter, weapon: Weapon, further: int = 0) -> int | None:
    """The band from which they strike, after any short move. None if the target is out of reach."""
    gap = target.band - who.band
    beyond = abs(gap) - (weapon.range if at_range(who, target, weapon) else 0)
    if beyond <= 0:
        return who.band
    if beyond > short_move(melee, who) + (0 if who.rooted else further):
        return None
    return who.band + (beyond if gap > 0 else -beyond)


def knock_back(melee: Melee, who: Fighter, by: Fighter) -> None:
    melee.part(who)
    away = rearward(who) if who.band == by.band else 1 if who.band > by.band else -1
    melee.place(who, min(max(who.band + away, 0), BANDS - 1))
