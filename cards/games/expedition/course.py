"""Deciding things, by vote or by one who steps up, and finding what comes next."""

from collections import Counter

from cards.games.expedition import homeward, options, parleys, perils, scenes
from cards.games.expedition.days import end_day, look_around, warn
from cards.games.expedition.moves import Rejoin, Venture, Vote
from cards.games.expedition.options import Alternative
from cards.games.expedition.state import VISITED, Encounter, Wayfarer
from cards.games.expedition.trail import HEADING, Trail
from cards.games.fight.marks import Shown
from cards.games.throws import spent, throw
from chargen.rules.refusal import Refusal
from chargen.rules.words import spelled


def go_on(trail: Trail) -> None:
    """What is on the road comes first, then what guards a place, then the place."""
    trek = trail.trek
    if trek.affair:
        trail.marks.append(trek.affair)
        return trail.turn_to("away")
    if not trail.up:
        return homeward.rout(trail)
    if trek.leg is not None and not trek.encounter:
        return trail.turn_to("flight") if trek.leg else homeward.land(trail)
    if not (trek.encounter or trek.happening):
        _reach(trail)
    if trek.encounter:
        trail.marks.append(Shown(trek.encounter.peril.species))
        trail.say("Before you: {}.", trek.encounter.peril.label, kind="taken")
        return trail.turn_to("peril")
    if scene := options.scene_of(trail):
        if scene.name not in trek.met:
            trek.met = (*trek.met, scene.name)
            trail.say("{}. {}", scene.name, scene.text, kind="taken")
        return trail.turn_to("scene")
    warn(trail)
    return trail.turn_to("way")


def _reach(trail: Trail) -> None:
    spot = trail.here
    spot.sight = VISITED
    look_around(trail)
    if spot.peril:
        trail.trek.encounter = Encounter(spot.peril, "lair")


def offered(trail: Trail, key: str) -> Alternative:
    found = next((each for each in options.options(trail) if each.key == key), None)
    if found is None:
        no_way = trail.trek.stage == "way"
        raise Refusal(
            "There is no such way from here." if no_way else "That is not among the things to do now."
        )
    if found.why_not:
        raise Refusal(found.why_not)
    return found


def take(trail: Trail, option: Alternative, who: Wayfarer | None = None, *, won: bool = True) -> None:
    trek, key = trail.trek, option.key
    trek.tale = []
    if trek.stage == "way" and key != options.HOME:
        trek.bound_for = trek.at if key == options.CAMP else key
        trail.say("Day {}", trek.day + 1, kind=HEADING)
        trail.say("The party chooses: {}.", option.label)
        return trail.turn_to("work")
    if trek.stage == "way":
        homeward.turn_home(trail)
    elif key == options.FIGHT:
        perils.fight(trail)
    elif key == options.HIDE:
        perils.hide(trail, won=won)
    elif key == options.RUN:
        perils.run(trail)
    elif key == options.PARLEY:
        parleys.open_parley(trail, who or trail.up[0])
    elif key == options.LEAVE:
        scenes.leave(trail)
    else:
        scenes.attempt(trail, int(key), who, won=won)
    return go_on(trail)


def count_votes(trail: Trail) -> None:
    """A tie is tossed for."""
    open_to_them = {each.key for each in options.options(trail) if not each.why_not}
    votes = Counter(each.vote for each in trail.present if each.vote in open_to_them)
    if not votes:
        raise Refusal("Nobody has voted for anything yet.")
    leading = [key for key, count in votes.items() if count == max(votes.values())]
    if leading[1:]:
        trail.say("The vote is tied, so somebody tosses a coin.")
    take(trail, offered(trail, trail.pick(leading)))


def settle_if_ready(trail: Trail) -> None:
    """A vote lapses if what it was for can no longer be done."""
    stage, barred = trail.trek.stage, {each.key for each in options.options(trail) if each.why_not}
    for each in trail.present:
        each.vote = "" if each.vote in barred else each.vote
    if stage not in ("way", "work", "scene", "peril", "flight") or (trail.up and options.undecided(trail)):
        return
    if stage == "flight":
        homeward.arrive(trail)
    elif not trail.up:
        go_on(trail)
    elif stage == "work":
        end_day(trail)
        go_on(trail)
    else:
        count_votes(trail)


def vote(trail: Trail, move: Vote) -> None:
    """A GM with no character there decides."""
    if (option := offered(trail, move.option)).alone:
        raise Refusal("That is for one of you to take on, and needs no vote.")
    if not (voters := [each for each in trail.present if each.key in move.by]):
        trail.say("The GM decides for the party.", kind="gm")
        return take(trail, option)
    for each in voters:
        each.vote = option.key
    return settle_if_ready(trail)


def check_venture(trail: Trail, move: Venture) -> tuple[Wayfarer, Alternative, str]:
    who, option = trail.wayfarer(move.who), offered(trail, move.option)
    if not who.present:
        raise Refusal(f"{trail.name(who)} is not with the party.")
    if not who.up:
        raise Refusal(f"{trail.name(who)} is out with wounds, and can do nothing until tended.")
    if not option.alone:
        raise Refusal("That is for the whole party to vote on.")
    if who.chore and trail.trek.stage in ("work", "flight"):
        raise Refusal(f"{trail.name(who)} has rolled already.")
    skill = (
        spelled(move.skill, option.skills)
        if move.skill
        else next(iter(options.chances(trail, who, option)), "")
    )
    if skill is None:
        raise Refusal(f"{move.skill} will not serve for that.")
    return who, option, skill


def venture(trail: Trail, move: Venture) -> None:
    trek, (who, option, skill) = trail.trek, check_venture(trail, move)
    if not option.skills:
        return take(trail, option, who)
    result = throw(trail.room, trek.mechanic, options.check_for(who, option, skill), move.effort)
    trail.marks += spent(who.key, move.effort, result)
    trail.say(
        "{}, {}: {} with {} ({}).",
        who,
        option.label[:1].lower() + option.label[1:],
        result.grade.label.lower(),
        skill,
        result.reading,
    )
    if trek.stage in ("work", "flight"):
        who.chore, who.result = option.key, result
        return settle_if_ready(trail)
    trek.throw = trek.count, who.key, option.label, result
    return take(trail, option, who, won=result.grade.succeeded)


def rejoin(trail: Trail, move: Rejoin) -> None:
    trek = trail.trek
    if (affair := trek.affair) is None:
        raise Refusal("The expedition is not waiting for another game.")
    trek.affair, trek.tale = None, []
    if affair.kind == "negotiation":
        parleys.close_parley(trail, affair, move)
    else:
        perils.after_fight(trail, move)
    go_on(trail)
