"""Meeting a monster: fighting it, getting past it or running, and what a fight leaves."""

from cards.games.expedition import figures as f
from cards.games.expedition.days import pass_day
from cards.games.expedition.hauling import drop_heaviest
from cards.games.expedition.moves import Rejoin
from cards.games.expedition.state import Affair, Encounter
from cards.games.expedition.trail import Trail


def _encounter(trail: Trail) -> Encounter:
    assert trail.trek.encounter
    return trail.trek.encounter


def fight(trail: Trail, *, caught: bool = False) -> None:
    trek, encounter = trail.trek, _encounter(trail)
    distance = 0 if caught or encounter.surprised else 1 + trek.watched
    trek.affair = Affair("dogfight" if encounter.peril.flies else "fight", distance)
    trail.tell("It has seen you, and it is very close." if caught else "You make ready to fight.")


def be_rid(trail: Trail) -> None:
    if _encounter(trail).where == "lair":
        trail.here.peril = None
    trail.trek.encounter = None


def hide(trail: Trail, *, won: bool) -> None:
    if not won:
        return fight(trail, caught=True)
    trail.tell("Nobody breathes, and no bird stirs. It goes away, and does not come back.")
    return be_rid(trail)


def _fall_back(trail: Trail) -> None:
    trek = trail.trek
    if _encounter(trail).where == "lair":
        trek.at, trek.ground = trek.came_from, []
        trek.spots[trek.at].shut = True
    trek.encounter = None


def run(trail: Trail) -> None:
    if trail.has("smoke"):
        trail.trek.supplies["smoke"] -= 1
        trail.tell("You break a smoke pot, and are gone before it clears.")
    else:
        trail.tell("You run, and you get away.")
        if not drop_heaviest(trail):
            trail.tell("It is a day before you dare to stop.")
            pass_day(trail)
    _fall_back(trail)


def after_fight(trail: Trail, move: Rejoin) -> None:
    """A party that is beaten gets all of its fallen away but one."""
    trek, peril = trail.trek, _encounter(trail).peril
    trek.fought = (*trek.fought, peril.label)[-20:]
    if move.ending == "party":
        trail.tell("The fight is won, and the way is clear.")
        trail.make_noise(1)
        return be_rid(trail)
    trail.tell("You are beaten, and scatter." if move.ending == "foes" else "The fight breaks off.")
    if move.ending == "foes":
        if fallen := [each for each in trail.present if each.key in move.fallen]:
            trail.lose(trail.pick(fallen), f"left behind in the fight with {peril.label}"[:200])
        drop_heaviest(trail)
    trek.noise = min(trek.noise, f.LULL)
    return _fall_back(trail)
