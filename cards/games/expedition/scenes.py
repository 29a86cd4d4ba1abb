"""Taking an approach to a place or a happening, and what comes of it."""

from cards.games.expedition import figures as f
from cards.games.expedition.days import look_around, pass_day, rouse
from cards.games.expedition.hauling import add_food, bale_of, drop_heaviest, gain
from cards.games.expedition.options import is_decisive, scene_of
from cards.games.expedition.state import Bale, Wayfarer
from cards.games.expedition.trail import Trail, boxes_of
from chargen.rules.alchemy import Ingredient
from chargen.rules.expeditions.vignettes import Sequel
from chargen.rules.words import counted, listed

WINDFALL = Bale("", "A strongbox that the patron did not mention", 2, 12)


def _in_figures(sequel: Sequel, food: int, who: str) -> list[str]:
    found = {
        f"{who} takes {sequel.hurt} damage": sequel.hurt,
        f"everybody takes {sequel.hurt_all} damage": sequel.hurt_all,
        f"everybody heals {counted(sequel.heal, 'box', 'boxes')}": sequel.heal,
        f"{counted(abs(food), 'load')} of food {'gained' if food > 0 else 'gone'}": food,
        f"noise {'up' if sequel.noise > 0 else 'down'} by {abs(sequel.noise)}": sequel.noise,
        "a day gone": sequel.days,
        "the way ahead is scouted": sequel.reveals,
        f"the tribe thinks {'better' if sequel.regard > 0 else 'worse'} of you": sequel.regard,
    }
    return [words for words, has in found.items() if has]


def befall(trail: Trail, sequel: Sequel, who: Wayfarer | None, where: str) -> None:
    trail.narrate(sequel.text, who)
    if figures := _in_figures(sequel, add_food(trail, sequel.food), trail.name(who) if who else "someone"):
        trail.tell("So: {}.", listed(figures))
    trail.make_noise(sequel.noise)
    for each in trail.present:
        trail.set_wounds(each, boxes_of(each).healed(sequel.heal))
        trail.hurt(each, sequel.hurt_all + sequel.hurt * (each is who))
    if sequel.drops:
        drop_heaviest(trail)
    if sequel.days:
        pass_day(trail)
    if sequel.regard:
        trail.please(sequel.regard, f"you behaved {'well' if sequel.regard > 0 else 'badly'} {where}")
    if sequel.reveals:
        look_around(trail, scouted=2)
    if sequel.rouses:
        rouse(trail)


def _gather(trail: Trail, sequel: Sequel, who: Wayfarer | None) -> None:
    if sequel.trove:
        gain(trail, bale_of(sequel.trove, trail.here.depth), who)
    if sequel.item in trail.briefing.items:
        gain(trail, Bale("", trail.briefing.items[sequel.item], 1, item=sequel.item), who)
    if found := sequel.ingredient:
        herb = Ingredient(found.name, found.quality, found.description, "rare", "house")
        gain(trail, Bale("", herb.name, 0, ingredient=herb), who)


def achieve(trail: Trail) -> None:
    trek, briefing = trail.trek, trail.briefing
    trek.achieved = (*trek.achieved, trek.at)
    gain(trail, Bale("", briefing.prize, briefing.prize_load, prize=True))
    if len(trek.achieved) == 1 and trek.contract.twist == "rich":
        gain(trail, WINDFALL)
    if len(trek.achieved) == 1 and trek.contract.twist == "sacred":
        trail.tell("That night there are drums, and they sound angry.")
        trail.please(f.SHUNNED, "you wronged them, for a patron’s pay")


def attempt(trail: Trail, place: int, who: Wayfarer | None, *, won: bool) -> None:
    """At the goal a failure leaves the other approaches, and so does anything in a tribe's camp."""
    trek, spot, scene = trail.trek, trail.here, scene_of(trail)
    assert scene
    approach, on_the_way = scene.approaches[place], trek.happening is not None
    sequel = approach.win if won or not approach.lose else approach.lose
    if not approach.skills and approach.gear == "goods":
        trek.supplies["goods"] = max(0, trail.has("goods") - 1)
    where = "on the road" if on_the_way else "in their camp" if spot.terms else f"at {spot.name}"
    befall(trail, sequel, who, where)
    if spot.forbidden and not on_the_way:
        spot.forbidden = False
        trail.tell("You gave your word to leave this place alone, and you have been seen.")
        trail.please(-3, f"you broke your word at {spot.name}")
    decisive = not on_the_way and is_decisive(trail)
    if decisive and won:
        achieve(trail)
    _gather(trail, sequel, who)
    if on_the_way:
        trek.happening = None
    elif spot.terms or (decisive and not won and len(spot.tried) + 1 < len(scene.approaches)):
        spot.tried = (*spot.tried, place)
    else:
        spot.done, spot.tried = spot.done + 1, ()


def leave(trail: Trail) -> None:
    """The party can come back to its goal, and to nothing else."""
    trek, spot, scene = trail.trek, trail.here, scene_of(trail)
    assert scene
    trail.narrate(scene.leave)
    if trek.happening:
        trek.happening = None
    elif trek.at in trail.briefing.goals:
        spot.shut = True
    else:
        spot.done = len(spot.scenes)
