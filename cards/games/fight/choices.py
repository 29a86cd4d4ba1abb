"""What somebody can do on their turn: each action with its targets and odds, or the reason why not."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from cards.games.fight.actions import ACTIONS, WHILE_ATTACKING, Drawer, intend
from cards.games.fight.maneuvers import GAMBITS
from cards.games.fight.melee import NOWHERE, Melee
from cards.games.fight.moves import Act
from cards.games.fight.odds import Prospect, prospect_of
from cards.games.fight.state import BANDS, Fight, Fighter
from cards.games.fight.wits import EXPLOITS
from cards.games.game import Room
from chargen.rules.belongings.arms import Weapon
from chargen.rules.powers import WEAKNESSES
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted
from chargen.rules.wounds.effects import Dose


class Aim(Struct, frozen=True):
    """One way to take an action, ready to send. `label` is empty for an action with no target."""

    label: str
    move: Act
    prospect: Prospect | None = None


class Choice(Struct, frozen=True):
    """`key` is its own among a turn's choices. It has `aims`, or else it says `why_not`."""

    key: str
    group: Drawer
    label: str
    text: str
    aims: tuple[Aim, ...] = ()
    why_not: str = ""


class _Form(Struct):
    act: Act
    label: str
    text: str
    aims: str


def choices(fight: Fight, key: str, room: Room = NOWHERE, *, gm: bool = False) -> tuple[Choice, ...]:
    """None unless it is their turn."""
    if not key or fight.turn.who != key:
        return ()
    melee = Melee(fight, room)
    who = melee.by_key[key]
    offered = []
    for action in WHILE_ATTACKING if fight.turn.more else ACTIONS:
        for place, form in enumerate(_forms(melee, who, action)):
            choice = _choice(melee, who, f"{action}-{place}", form, gm)
            if choice.aims or not ACTIONS[action].occasional:
                offered.append(choice)
    return tuple(offered)


def _choice(melee: Melee, who: Fighter, key: str, form: _Form, gm: bool) -> Choice:
    aims, reasons = [], []
    for label, act in _aimed(melee, who, form):
        try:
            aims.append(Aim(label, act, prospect_of(melee, who, act, intend(melee, who, act), gm)))
        except Refusal as refusal:
            reasons.append(str(refusal))
    why_not = "" if aims else next(iter(reasons), "There is nobody to use it on.")
    return Choice(key, ACTIONS[form.act.action].group, form.label, form.text, tuple(aims), why_not)


def _aimed(melee: Melee, who: Fighter, form: _Form) -> Iterator[tuple[str, Act]]:
    """The nearest first."""
    if form.aims == "band":
        for band in sorted(set(range(BANDS)) - {who.band}, key=lambda each: abs(each - who.band)):
            way = "forward" if (band > who.band) == (who.side == "party") else "back"
            yield f"{counted(abs(band - who.band), 'band')} {way}", replace(form.act, band=band)
    elif form.aims:
        friends = [each for each in melee.order if each.side == who.side and not each.hidden]
        people = melee.enemies(who) if form.aims == "foe" else friends
        people.sort(
            key=lambda each: (each is not who, each.key not in who.engaged, abs(each.band - who.band))
        )
        for each in people:
            yield melee.name(each), replace(form.act, target=each.key)
    else:
        yield "", form.act


def weapon_words(weapon: Weapon) -> str:
    reach = f"up to {counted(weapon.range, 'band')} away" if weapon.range else "hand to hand"
    return f"Damage +{weapon.damage}, {weapon.harm}, {reach}."


def _dose_words(dose: Dose) -> str:
    return f"{dose.effect.words if dose.effect else dose.words} {dose.count} left.".strip()


def _forms(melee: Melee, who: Fighter, action: str) -> Iterator[_Form]:
    deed, act, block = ACTIONS[action], Act(who.key, action), who.block
    if action in ("attack", "wield"):
        for weapon in sorted(block.arms.weapons, key=lambda each: each != who.weapon):
            text = weapon_words(weapon) if action == "attack" else deed.text
            yield _Form(replace(act, weapon=weapon.name), f"{deed.label}: {weapon.name}", text, deed.aims)
    elif action in ("drink", "throw"):
        for dose in block.potions:
            if dose.effect is None or dose.effect.thrown == (action == "throw"):
                label = f"{deed.label}: {dose.name}"
                yield _Form(replace(act, potion=dose.key), label, _dose_words(dose), deed.aims)
    elif action == "exploit":
        for weakness, text in WEAKNESSES.items():
            if weakness in EXPLOITS:
                yield _Form(replace(act, option=weakness), EXPLOITS[weakness][0], text, deed.aims)
    elif action == "maneuver":
        yield from _maneuvers(who)
    elif action == "wait" and melee.turn.more:
        yield _Form(act, "End the turn", "Let the next attack go.", "")
    else:
        yield _Form(act, deed.label, deed.text, deed.aims)


def _maneuvers(who: Fighter) -> Iterator[_Form]:
    for place, technique in enumerate(who.block.maneuvers):
        act, gambit = Act(who.key, "maneuver", maneuver=place), GAMBITS.get(technique.rule)
        text = " ".join(filter(None, (technique.price and f"{technique.price}.", technique.effect)))
        if gambit is None:
            yield _Form(act, technique.name, text, "")
        elif technique.rule == "Flask Lob" and who.block.potions:
            for dose in who.block.potions:
                yield _Form(replace(act, potion=dose.key), f"{technique.name}: {dose.name}", text, "foe")
        else:
            for option, way in gambit.options:
                label = f"{technique.name}: {way}" if way else technique.name
                yield _Form(replace(act, option=option), label, text, "foe" if gambit.aimed else "")
