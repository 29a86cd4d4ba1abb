"""An action that the rules allow and that is not yet taken. Offers, odds, bots and moves all start here."""

from collections.abc import Callable

from msgspec import Struct

from cards.games.fight.conditions import Condition
from cards.games.fight.ground import approach, at_range, check_way
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.rolls import roll
from cards.games.fight.state import Blow, Fighter
from cards.games.fight.striking import strike
from cards.games.fight.swings import Swing
from chargen.rules.belongings.arms import Weapon
from chargen.rules.dice.check import Check
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.refusal import Refusal


class Intention(Struct, frozen=True):
    """It has a `swing` at a `target` from a `band`, or a `check` that nobody opposes, or no roll at all.

    A `free` one leaves the turn as it was.
    """

    carry_out: Callable[[], object]
    swing: Swing | None = None
    target: Fighter | None = None
    band: int = 0
    check: Check | None = None
    free: bool = False


# Refuses, or else changes nothing until the intention is carried out.
Plans = Callable[[Melee, Fighter, Act], Intention]


def foe_of(melee: Melee, who: Fighter, act: Act) -> Fighter:
    target = melee.fighter(act.target)
    if target.side == who.side:
        raise Refusal(f"{melee.name(target)} is on the same side as {melee.name(who)}.")
    if not target.up:
        state = "is already down" if target.status in ("out", "dead") else f"has {target.status}"
        raise Refusal(f"{melee.name(target)} {state}.")
    return target


def friend_of(melee: Melee, who: Fighter, act: Act) -> Fighter:
    """Themselves, or somebody of their side in their band, who may be down."""
    target = melee.fighter(act.target or who.key)
    if target.side != who.side or target.status not in ("fighting", "out"):
        raise Refusal(f"{melee.name(who)} can do nothing for {melee.name(target)}.")
    if target.band != who.band:
        raise Refusal(f"{melee.name(target)} is out of reach: {melee.name(who)} must be in the same band.")
    return target


def weapon_of(melee: Melee, who: Fighter, act: Act) -> Weapon:
    if not act.weapon:
        return who.weapon
    for weapon in who.block.arms.weapons:
        if weapon.name == act.weapon:
            return weapon
    raise Refusal(f"{melee.name(who)} has no weapon called {act.weapon}.")


def check_within(melee: Melee, who: Fighter, target: Fighter, bands: int) -> None:
    if abs(target.band - who.band) > bands:
        raise Refusal(f"{melee.name(target)} is out of reach.")


def swinging(
    melee: Melee,
    who: Fighter,
    act: Act,
    swing: Swing,
    before: Callable[[], object] | None = None,
    after: Callable[[bool], object] | None = None,
) -> Intention:
    """`after` is told whether it hit."""
    target, weapon = foe_of(melee, who, act), swing.weapon
    ranged = at_range(who, target, weapon)
    if ranged and weapon.slow and Condition.UNLOADED in who.conditions:
        raise Refusal(f"{weapon.name} must be reloaded first.")
    if (band := approach(melee, who, target, weapon, swing.further)) is None:
        why = f", since {melee.name(who)} is engaged" if who.engaged and not ranged else ""
        raise Refusal(f"{melee.name(target)} is out of reach{why}.")
    if not swing.leaps:
        check_way(melee, who, band, None if ranged else target)

    def carry_out() -> None:
        if weapon in who.block.arms.weapons:
            who.wielded = weapon.name
        if before:
            before()
        hit = strike(melee, who, target, swing, band, act.effort)
        if after:
            after(hit)

    return Intention(carry_out, swing, target, band)


def trying(
    melee: Melee, who: Fighter, act: Act, label: str, check: Check, then: Callable[[Result], str]
) -> Intention:
    """A check that nobody opposes. `then` says in a word what came of it."""

    def carry_out() -> None:
        result = roll(melee, who, check, act.effort)
        effect = then(result)
        whom = act.target if act.target in melee.by_key and not melee.by_key[act.target].hidden else ""
        melee.blow = Blow(
            who.key, whom, label, result, hit=bool(result.successes), effect=effect, count=melee.count
        )

    return Intention(carry_out, check=check)


def taking(melee: Melee, who: Fighter, condition: Condition, text: str) -> Intention:
    """An action that only gives them a condition."""

    def carry_out() -> None:
        who.conditions[condition] = 1
        melee.say(text, who, kind="play")

    return Intention(carry_out)
