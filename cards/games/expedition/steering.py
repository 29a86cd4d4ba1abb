"""The GM's hand on an expedition, and keeping up with its characters' sheets."""

from collections.abc import Callable

from cards.games.expedition import bots, course, fitting, homeward, options, perils
from cards.games.expedition import figures as f
from cards.games.expedition.days import look_around, rouse, scout_out
from cards.games.expedition.moves import Contrive, Decree, Depart, Hurry, Tweak
from cards.games.expedition.trail import Trail
from cards.games.fight.moves import Restat, SwitchMechanic
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.boxes import Boxes

# Each with its label and its range.
DIALS = {
    "food": ("Food", 0, 99),
    "noise": ("Noise", 0, f.LOUDEST),
    "ship": ("The ship’s drift", -4, 99),
    "day": ("Days gone", 0, 99),
    "capacity": ("What the birds carry", 0, 200),
    "regard": ("The tribe’s regard", -6, 6),
}
BELOW = ("way", "work", "scene", "peril", "away", "flight")


def _check_below(trail: Trail) -> None:
    if trail.trek.stage not in BELOW:
        raise Refusal("The party is not on the surface.")


def hurry(trail: Trail, move: Hurry) -> None:
    _check_below(trail)
    stage = trail.trek.stage
    if stage == "away":
        raise Refusal("The expedition is waiting for another game. That must be ended first.")
    trail.say("The party waits no longer.", kind="gm")
    if stage not in ("work", "flight"):
        return course.count_votes(trail)
    for who in options.undecided(trail):
        course.venture(trail, bots.work_for(trail, who))
    return None


def decree(trail: Trail, move: Decree) -> None:
    option = course.offered(trail, move.option)
    if trail.trek.stage in ("work", "flight"):
        raise Refusal("Everybody rolls for that. The GM can go on without them.")
    trail.say("The GM rules on it, with no dice: {}.", option.label, kind="gm")
    who = max(trail.up, key=lambda each: max(options.chances(trail, each, option).values(), default=0))
    course.take(trail, option, who if option.alone else None, won=move.won)


def dial_of(trail: Trail, figure: str) -> int:
    return trail.has(figure) if figure == "food" else int(getattr(trail.trek, figure))


def tweak(trail: Trail, move: Tweak) -> None:
    _check_below(trail)
    if move.figure not in DIALS:
        raise Refusal("An expedition has no such figure.")
    label, least, most = DIALS[move.figure]
    if not least <= (value := dial_of(trail, move.figure) + move.more) <= most:
        raise Refusal(f"{label} runs from {least} to {most}.")
    if move.figure == "food":
        trail.trek.supplies["food"] = value
    else:
        setattr(trail.trek, move.figure, value)
    trail.say("The GM sets a figure. {}: {}.", label, value, kind="gm")


def _spot(trail: Trail, move: Contrive) -> str:
    if move.about not in trail.trek.spots:
        raise Refusal("There is no such place on the map.")
    return move.about


def _at_a_halt(trail: Trail) -> None:
    if trail.trek.stage not in ("way", "scene", "peril") or trail.trek.leg is not None:
        raise Refusal("Wait until the party has a choice to make below.")


def _weather(trail: Trail, move: Contrive) -> None:
    trail.trek.sky = move.sky
    trail.say("The weather turns: {}.", f.SKIES[move.sky].label.lower(), kind="gm")


def _reveal(trail: Trail, move: Contrive) -> None:
    scout_out(trail, key := _spot(trail, move))
    trail.say("The GM shows you a place: {}.", trail.trek.spots[key].name, kind="gm")


def _clear(trail: Trail, move: Contrive) -> None:
    """With no line, since the players may not know that anything was there."""
    trail.trek.spots[_spot(trail, move)].peril = None


def _carry(trail: Trail, move: Contrive) -> None:
    _at_a_halt(trail)
    trek, key = trail.trek, _spot(trail, move)
    if key != trek.at:
        trek.came_from, trek.at, trek.ground = trek.at, key, []
    trek.encounter, trek.happening, trek.tale, trail.here.shut = None, None, [], False
    trail.say("The GM moves the party.", kind="gm")
    look_around(trail)
    course.go_on(trail)


def _loose(trail: Trail, move: Contrive) -> None:
    _at_a_halt(trail)
    rouse(trail)
    course.go_on(trail)


def _dismiss(trail: Trail, move: Contrive) -> None:
    if trail.trek.stage not in ("peril", "away"):
        raise Refusal("Nothing is in the party’s way.")
    trail.trek.affair = None
    if trail.trek.encounter:
        perils.be_rid(trail)
    trail.say("The GM settles that, and the expedition goes on.", kind="gm")
    course.go_on(trail)


def _restore(trail: Trail, move: Contrive) -> None:
    if not (who := trail.wayfarer(move.about)).lost or not who.going:
        raise Refusal(f"{trail.name(who)} is not lost.")
    who.lost = ""
    trail.tell("{} turns up after all.", who)


def _recall(trail: Trail, move: Contrive) -> None:
    trail.trek.tale, trail.trek.leg = [], f.EASY
    trail.say("The GM brings the party home.", kind="gm")
    homeward.land(trail)


def _tell(trail: Trail, move: Contrive) -> None:
    trail.trek.told = True
    trail.say("The truth of the job comes out. {}", trail.trek.contract.secret, kind="gm")


def _by_hand(trail: Trail, move: Contrive) -> None:
    trail.trek.by_hand = not trail.trek.by_hand


CONTRIVANCES: dict[str, Callable[[Trail, Contrive], None]] = {
    "weather": _weather,
    "reveal": _reveal,
    "clear": _clear,
    "carry": _carry,
    "loose": _loose,
    "dismiss": _dismiss,
    "restore": _restore,
    "recall": _recall,
    "tell": _tell,
    "by-hand": _by_hand,
}
WITH_NO_GM = ("dismiss", "recall")


def contrive(trail: Trail, move: Contrive) -> None:
    if move.what not in CONTRIVANCES:
        raise Refusal("The GM has no such lever.")
    if trail.briefing.leaderless and move.what not in WITH_NO_GM:
        raise Refusal("This expedition has no GM, so its secrets are kept from everybody.")
    if move.what not in ("tell", "by-hand"):
        _check_below(trail)
    CONTRIVANCES[move.what](trail, move)


def restat(trail: Trail, move: Restat) -> None:
    if not isinstance(move.block.wounds, Boxes):
        raise Refusal("A character’s wounds are kept in boxes.")
    trail.wayfarer(move.who).block = move.block
    course.settle_if_ready(trail)


def depart(trail: Trail, move: Depart) -> None:
    who = trail.wayfarer(move.who)
    if trail.trek.stage == "fitting" or not who.going:
        who.going, who.lost = False, "out of play"
    else:
        trail.lose(who, "out of play")
    if trail.trek.stage == "fitting":
        fitting.stay_within_load(trail)
    course.settle_if_ready(trail)


def switch(trail: Trail, move: SwitchMechanic) -> None:
    trail.trek.mechanic = mechanic_named(move.mechanic).ABOUT.key
