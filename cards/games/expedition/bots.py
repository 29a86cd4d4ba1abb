"""Bots, who mind empty seats and measure the balance. They know only what the players know."""

from collections import Counter
from typing import Literal

from cards.games.expedition import figures as f
from cards.games.expedition import options as o
from cards.games.expedition.hauling import is_hurt
from cards.games.expedition.moves import AnyAfield, Pack, Physic, Shift, Venture, Vote
from cards.games.expedition.options import Alternative
from cards.games.expedition.state import SCOUTED, VISITED, Wayfarer
from cards.games.expedition.trail import Trail

Temper = Literal["careful", "ordinary", "greedy"]
# The worst odds that they fight at, the share of their boxes that they will lose, and their worst way home.
NERVE: dict[Temper, tuple[float, float, int]] = {
    "careful": (0.72, 0.35, f.EASY),
    "ordinary": (0.9, 0.5, f.LONG),
    "greedy": (1.15, 0.6, f.LONG),
}


def _best(trail: Trail, who: Wayfarer, option: Alternative) -> float:
    return max(o.chances(trail, who, option).values(), default=0.5)


def work_for(trail: Trail, who: Wayfarer) -> Venture:
    trek, taken = trail.trek, {each.chore for each in trail.present if each.result and each.result.successes}
    need = {
        "guide": 1.2 * (trek.bound_for != trek.at and trek.guide != "tribe" and not trek.guided),
        "scout": 0.9,
        "forage": 1.6 if trail.has("food") < 2 * trail.appetite else 0.7,
        "watch": 0.7 + trek.noise / 8,
        "tend": 2.5 * max(each.block.wounds.share for each in trail.present),
    }

    def worth(option: Alternative) -> float:
        return need.get(option.key, 1) * _best(trail, who, option) / (3 if option.key in taken else 1)

    return Venture(who.key, max(o.options(trail), key=worth).key)


def _way(trail: Trail, temper: Temper) -> str:
    trek, (odds, blood, worst_leg) = trail.trek, NERVE[temper]
    spots, here = trek.spots, trail.here
    wanted = [spots[key] for key in trail.briefing.goals if spots[key].done < len(spots[key].scenes)]
    wanted = [it for it in wanted if not it.shut and not (it.sight == VISITED and it.peril)]
    bled = sum(each.block.wounds.share for each in trail.present) / len(trail.present) > blood
    starving = not trail.has("food") and temper != "greedy"
    content = not wanted and temper != "greedy" and (temper == "careful" or trek.day > 3 or len(trek.met) > 4)
    laden = not wanted and trail.room_left + trail.has("food") < 2
    if bled or starving or content or laden or trek.day >= f.LONGEST:
        return o.HOME

    def worth(key: str) -> float:
        spot = spots[key]
        far = min((2 * abs(it.depth - spot.depth) + abs(it.row - spot.row) / 2 for it in wanted), default=0)
        feared = spot.peril and (spot.sight < SCOUTED or o.odds_against(trail, spot.peril) > odds)
        return spot.depth - 2 * far + 3 * (spot in wanted) - (temper != "greedy") * 2.5 * bool(feared)

    ways = [
        key
        for key in here.ways
        if spots[key].sight < VISITED
        and trail.leg_from(spots[key].depth, 1) <= worst_leg + bool(wanted and not worst_leg)
    ]
    return max(ways, key=worth, default=o.HOME)


def _scene(trail: Trail, temper: Temper) -> Alternative:
    def worth(option: Alternative) -> float:
        if option.key in (o.LEAVE, o.PARLEY):
            return 9 if option.key == o.PARLEY else 0.1
        chance = max(_best(trail, each, option) for each in trail.up) if option.skills else 0.3
        gain = 4 * ("job" in option.gains) + 2 * ("sell" in option.gains) + bool(option.gains) + 0.5
        risk = sum(word in option.risks for word in ("monster", "bad wound", "all round", "a day")) + 0.5
        caution = {"careful": 2.5, "ordinary": 1, "greedy": 0.1}[temper]
        return chance * gain - (1 - chance) * risk * caution - 9 * ("your word" in option.risks) * caution

    return max((each for each in o.options(trail) if not each.why_not), key=worth)


def _peril(trail: Trail, temper: Temper) -> Alternative:
    fight, hide, run = o.options(trail)
    assert trail.trek.encounter
    odds, nerve = o.odds_against(trail, trail.trek.encounter.peril), NERVE[temper][0]
    if odds <= nerve:
        return fight
    chance = 0 if hide.why_not else max(_best(trail, each, hide) for each in trail.up)
    return hide if chance > 0.5 and odds <= nerve + chance / 3 else run


def tidy_up(trail: Trail) -> AnyAfield | None:
    """Remedies for the badly hurt, and room on the birds for what is worth more than what they carry."""
    trek = trail.trek
    worst = max(trail.present, key=lambda each: each.block.wounds.share)
    if trail.has("remedies") and is_hurt(worst) and worst.block.wounds.share > 0.5:
        return Physic(worst.key)
    if not trek.ground:
        return None
    bale = max(trek.ground, key=lambda each: (each.prize, each.crowns))
    if bale.load <= trail.room_left:
        return Shift(bale.key, aboard=True)
    cheap = [
        it for it in trek.haul if it.load and not it.prize and (bale.prize or 2 * it.crowns < bale.crowns)
    ]
    spare = [
        it for it in ("tents", "rope", "lantern", "food") if trail.has(it) and (bale.prize or bale.crowns > 9)
    ]
    if cheap:
        return Shift(min(cheap, key=lambda each: each.crowns / each.load).key)
    return Pack(spare[0], -1) if spare else None


def choose(trail: Trail, seats: tuple[str, ...], temper: Temper = "ordinary") -> AnyAfield | None:
    """Where a person is in the party, bots leave the choices to them, and vote as most of them have."""
    stage, waiting = trail.trek.stage, o.undecided(trail)
    if not (mine := [each for each in waiting if each.key in seats]):
        return None
    if stage in ("work", "flight"):
        return work_for(trail, mine[0]) if len(mine) == len(waiting) else None
    keys, people = tuple(each.key for each in mine), [each for each in trail.present if each.key not in seats]
    if people:
        votes = Counter(each.vote for each in people)
        return None if "" in votes else Vote(votes.most_common(1)[0][0], by=keys)
    if stage == "way":
        return tidy_up(trail) or Vote(_way(trail, temper), by=keys)
    option = (_scene if stage == "scene" else _peril)(trail, temper)
    if option.alone:
        return Venture(max(trail.up, key=lambda each: _best(trail, each, option)).key, option.key)
    return Vote(option.key, by=keys)
