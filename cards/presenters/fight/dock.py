"""The buttons of whoever has the turn: the likeliest under the thumb, and all of them in a drawer."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

import msgspec
from msgspec import Struct

from cards.games.fight.choices import Aim, Choice
from cards.games.fight.view import FightPanel

# The all-out attacks are ways to attack, which the dice dialog offers.
DRAWERS = {
    "attack": "Attack",
    "maneuver": "Maneuvers",
    "potion": "Potions",
    "tactic": "Tactics",
    "move": "Move",
    "other": "Or else",
}
AT_HAND = 5
GRAVE = {"flee": "Flee from the fight?", "yield": "Yield, and take no more part in the fight?"}


class Button(Struct, frozen=True):
    """It lights the targets in `aim`, or takes `wager` to the dice, or sends `move`. Each is JSON."""

    key: str
    label: str
    text: str
    group: str
    odds: str = ""
    aim: str = ""
    ask: str = ""
    wager: str = ""
    move: str = ""
    confirm: str = ""
    why_not: str = ""
    wants_words: bool = False


class Deeds(Struct, frozen=True):
    name: str
    first: Button
    at_hand: tuple[Button, ...]
    drawers: tuple[tuple[str, tuple[Button, ...]], ...]


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _chance(aim: Aim) -> float | None:
    if aim.prospect is None:
        return None
    return aim.prospect.success if aim.prospect.hit is None else aim.prospect.hit


def _odds(aims: Sequence[Aim]) -> str:
    """The best of them, never rounded to a certainty that is not one."""
    chances = [chance for each in aims if (chance := _chance(each)) is not None]
    if not chances:
        return ""
    best = round(max(chances), 6)
    return f"{best:.0%}" if best in (0, 1) else f"{min(max(best, 0.01), 0.99):.0%}"


def _target(aim: Aim) -> dict[str, object]:
    move = aim.move
    at = f"fighter-{move.target}" if move.target else f"band-{move.band}"
    return {"at": at, "move": move, "rolls": bool(aim.prospect), "hint": _odds([aim])}


def _button(choice: Choice) -> Button:
    words = choice.key, choice.label, choice.text, choice.group
    if not choice.aims:
        return Button(*words, why_not=choice.why_not)
    only, odds = choice.aims[0], _odds(choice.aims)
    if only.prospect and len(choice.aims) == 1:
        return Button(*words, odds, wager=as_json(only.move))
    if only.label:
        ask = f"{choice.label}. Tap {'whom' if only.move.target else 'where to'}."
        return Button(*words, odds, aim=as_json([_target(each) for each in choice.aims]), ask=ask)
    action = only.move.action
    return Button(
        *words, move=as_json(only.move), confirm=GRAVE.get(action, ""), wants_words=action == "long"
    )


def _doing(choices: Iterable[Choice], *actions: str) -> list[Choice]:
    return [
        each for action in actions for each in choices if each.aims and each.aims[0].move.action == action
    ]


def _likeliest(choices: Sequence[Choice]) -> list[Choice]:
    """A maneuver, a potion and another weapon take turns, so that a small screen has one of each."""
    attacks = _doing(choices, "attack")
    first = attacks[:1] or _doing(choices, "reload", "free", "run")[:1]
    pressing = _doing(choices, "free", "reload", "exploit", "breath")
    kinds = _doing(choices, "maneuver"), _doing(choices, "drink", "throw"), attacks[1:-1]
    mixed = filter(None, chain.from_iterable(zip_longest(*kinds)))
    usual = _doing(choices, "study", "defend", "aim", "wait")
    return list({each.key: each for each in (*first, *pressing, *mixed, *usual)}.values())


def deeds_of(panel: FightPanel) -> Deeds | None:
    if panel.me is None or not (likeliest := _likeliest(panel.choices)):
        return None
    buttons = {each.key: _button(each) for each in panel.choices if each.group in DRAWERS}
    first, *others = (buttons[each.key] for each in likeliest)
    drawers = (
        (title, tuple(it for it in buttons.values() if it.group == key)) for key, title in DRAWERS.items()
    )
    return Deeds(panel.me.name, first, tuple(others[:AT_HAND]), tuple(each for each in drawers if each[1]))
