"""What the party can do now. The rules, the page and the bots all read the same list."""

from msgspec import Struct
from msgspec.structs import replace

from cards.games.expedition import figures as f
from cards.games.expedition.hauling import heaviest, is_hurt
from cards.games.expedition.state import SCOUTED, VISITED, Peril, Spot, Wayfarer
from cards.games.expedition.trail import Trail
from chargen.rules.dice.check import Check
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.expeditions.vignettes import Approach, Vignette
from chargen.rules.words import counted, listed

CAMP, HOME, LEAVE, PARLEY, FIGHT, HIDE, RUN, FLY = (
    "camp",
    "home",
    "leave",
    "parley",
    "fight",
    "hide",
    "run",
    "fly",
)
STRENGTH_A_HEAD = 3
FAIR, HARD = 0.75, 1.05


class Alternative(Struct, frozen=True):
    """One option. The party votes for it, unless it is for one `alone`: rolled, if it has `skills`."""

    key: str
    label: str
    words: str = ""
    skills: tuple[str, ...] = ()
    alone: bool = False
    small: int = 0
    large: int = 0
    gains: str = ""
    risks: str = ""
    note: str = ""
    why_not: str = ""
    # Whoever stepped up last, and has a Large penalty for it.
    winded: str = ""


def odds_against(trail: Trail, peril: Peril) -> float:
    """Above 1, the party will probably lose."""
    strength = sum(STRENGTH_A_HEAD * (1 - each.block.wounds.share / 2) for each in trail.up)
    return peril.threat / max(1.0, strength)


def match_for(trail: Trail, peril: Peril) -> str:
    odds = odds_against(trail, peril)
    return (
        "you should win" if odds <= FAIR else "a hard fight" if odds <= HARD else "more than a match for you"
    )


def called(key: str, spot: Spot) -> str:
    return spot.name if spot.sight >= SCOUTED else f"Place {key}"


def _way(trail: Trail, key: str) -> Alternative:
    spot, trek = trail.trek.spots[key], trail.trek
    peril, is_new = spot.peril, spot.sight < VISITED
    signs = [spot.scenes[0].sign if is_new and spot.scenes else "You have been there."]
    risks = ["your word to the tribe"] * spot.forbidden
    if peril and spot.sight >= SCOUTED:
        risks.append(f"{peril.label}, {match_for(trail, peril)}")
    elif peril:
        signs.append(peril.sign)
    gains = ["the job"] * (key in trail.briefing.goals and key not in trek.achieved)
    if spot.sight == SCOUTED:
        found = (gain for scene in spot.scenes[:1] for it in scene.approaches for gain in it.win.gains)
        others = {"ruin": ["rooms to search"], "tribe": ["a parley"]}
        gains += others.get(spot.ground) or list(dict.fromkeys(found))[:3]
    leg = trail.leg_from(spot.depth, 1)
    return Alternative(
        key,
        called(key, spot) if spot.sight != SCOUTED else f"{key}: {spot.name}",
        " ".join(signs),
        gains=listed(gains),
        risks=listed(risks),
        note=f"From there: {f.LEGS[leg].label.lower()}." if leg else "",
    )


def _ways(trail: Trail) -> list[Alternative]:
    trek, leg = trail.trek, f.LEGS[trail.leg_from(trail.here.depth)]
    home = Alternative(HOME, "Make for the ship", f"{leg.label}. {leg.risk}")
    if trek.day >= f.LONGEST:
        return [home]
    ways = sorted(trail.here.ways, key=lambda key: (trek.spots[key].sight == VISITED, -trek.spots[key].depth))
    later = trail.leg_from(trail.here.depth, 1)
    camp = Alternative(
        CAMP,
        "Camp here for a day",
        f"Everybody heals {f.REST} boxes, and resting makes no noise.",
        note=f"Tomorrow: {f.LEGS[later].label.lower()}." if later else "",
    )
    found = [*(_way(trail, key) for key in ways), camp, home]
    if not any(each.prize for each in trek.ground):
        return found
    left = "leaving the patron’s prize behind"
    return [it if it is camp else replace(it, risks=listed(filter(None, (left, it.risks)))) for it in found]


def _chores(trail: Trail) -> list[Alternative]:
    small, anyone_hurt = f.SKIES[trail.trek.sky].small, any(map(is_hurt, trail.present))
    return [
        Alternative(key, it.label, it.use, it.skills, True, small * (key in ("scout", "guide")))
        for key, it in f.CHORES.items()
        if key != "tend" or anyone_hurt
    ]


def scene_of(trail: Trail) -> Vignette | None:
    return trail.trek.happening or trail.here.scene


def _approach(trail: Trail, place: int, approach: Approach) -> Alternative:
    gear, win, here = f.SUPPLIES.get(approach.gear), approach.win, not trail.trek.happening
    helped, why_not = bool(gear and trail.has(approach.gear)), ""
    if here and place in trail.here.tried:
        why_not = "That has been tried."
    elif not approach.skills and gear and not helped:
        why_not = f"You have no {gear.label.lower()}."
    elif not approach.skills and trail.has("food") < -win.food:
        why_not = "You have not the food."
    notes = ["Hard."] * approach.hard
    if gear and approach.skills:
        notes.append(f"{'With' if helped else 'You have no'} {gear.label.lower()}.")
    spends = ["trade goods"] * (approach.gear == "goods" and not approach.skills)
    if costs := [*spends, *win.costs]:
        notes.append(f"{'Even a success costs' if approach.skills else 'It costs'} {listed(costs)}.")
    gains = ["the job"] * (here and is_decisive(trail)) + win.gains
    risks = ["your word to the tribe"] * (here and trail.here.forbidden) + (
        approach.lose.costs if approach.lose else []
    )
    return Alternative(
        str(place),
        approach.label,
        skills=approach.skills,
        alone=bool(approach.skills),
        small=-trail.here.depth,
        large=helped - approach.hard,
        gains=listed(gains),
        risks=listed(risks),
        note=" ".join(notes),
        why_not=why_not,
        winded=trail.trek.throw[1] if trail.trek.throw and trail.up[1:] else "",
    )


def is_decisive(trail: Trail) -> bool:
    """Whether a win in the scene here gets what the patron wants."""
    spot = trail.here
    return trail.trek.at in trail.briefing.goals and spot.done == len(spot.scenes) - 1 and not spot.terms


def _approaches(trail: Trail) -> list[Alternative]:
    scene, here, trek = scene_of(trail), trail.here, trail.trek
    assert scene
    found = [_approach(trail, place, each) for place, each in enumerate(scene.approaches)]
    if here.terms and not trek.happening:
        trading = trek.at in trail.briefing.goals
        why_not = "They will not treat with you until you make amends." * (trail.regard <= f.SHUNNED)
        why_not = why_not or "You have no goods left to trade." * (trading and not trail.has("goods"))
        gains = listed([*["the job"] * trading, "their wares", "a guide", "their regard"])
        words = "A negotiation, in which you speak for the party."
        found.insert(
            0, Alternative(PARLEY, "Sit down and bargain", words, alone=True, gains=gains, why_not=why_not)
        )
    label = "Press on" if trek.happening else "Go no further in" if here.done else "Let it be"
    return [*found, Alternative(LEAVE, label)]


def _against_peril(trail: Trail) -> list[Alternative]:
    encounter = trail.trek.encounter
    assert encounter
    fight = "Fight it on the wing" if encounter.peril.flies else "Stand and fight"
    bale = heaviest(trail)
    price = "a smoke pot" if trail.has("smoke") else f"this: {bale.name}" if bale else "a day"
    back = ", and you are back where you came from" * (encounter.where == "lair")
    must_clear = encounter.where == "lair" and trail.here.ground == "mountain"
    hide = Alternative(
        HIDE,
        "Lose it in the cloud" if encounter.where == "sky" else "Get everybody past it unseen",
        skills=("Ride", "Weather") if encounter.where == "sky" else ("Sneak", "Hide", "Fake"),
        alone=True,
        small=-len(trail.present),
        large=-1 - encounter.surprised,
        risks="a fight, with it on top of you",
        note="Hard, and nobody was watching." if encounter.surprised else "Hard.",
        why_not="A mountain must be cleared before it can be claimed." * must_clear,
    )
    return [
        Alternative(FIGHT, fight, f"By the look of it, {match_for(trail, encounter.peril)}."),
        hide,
        Alternative(RUN, "Run", f"You will get away{back}. It costs {price}."),
    ]


def _homeward(trail: Trail) -> list[Alternative]:
    leg = trail.trek.leg or 0
    label, skills = (
        ("Walk", ("Survive", "Overdo")) if leg == f.ON_FOOT else ("Fly", ("Ride", "Birdcraft", "Overdo"))
    )
    return [Alternative(FLY, f"{label} for it", f.LEGS[leg].risk, skills, alone=True)]


def options(trail: Trail) -> list[Alternative]:
    stages = {
        "way": _ways,
        "work": _chores,
        "scene": _approaches,
        "peril": _against_peril,
        "flight": _homeward,
    }
    return stages[trail.trek.stage](trail) if trail.trek.stage in stages else []


def check_for(who: Wayfarer, option: Alternative, skill: str) -> Check:
    return who.block.check(skill, option.small, option.large - (who.key == option.winded))


def chances(trail: Trail, who: Wayfarer, option: Alternative) -> dict[str, float]:
    """By skill, the best first."""
    odds = mechanic_named(trail.trek.mechanic).odds
    found = {skill: float(odds(check_for(who, option, skill)).success_or_better) for skill in option.skills}
    return dict(sorted(found.items(), key=lambda pair: -pair[1]))


def undecided(trail: Trail) -> list[Wayfarer]:
    """Whoever is down still has a voice."""
    if trail.trek.stage in ("work", "flight"):
        return [each for each in trail.up if not each.chore]
    return [each for each in trail.present if not each.vote and trail.trek.stage in ("way", "scene", "peril")]


def food_in_words(trail: Trail) -> str:
    return counted(trail.has("food") // trail.appetite, "day")
