"""Bargaining with the tribe: what each side asks, and what an agreement does."""

from cards.games.expedition.days import look_around, pass_day, scout_out
from cards.games.expedition.hauling import add_food, bale_of, gain
from cards.games.expedition.moves import Rejoin
from cards.games.expedition.scenes import achieve
from cards.games.expedition.state import VISITED, Affair, Trek, Wayfarer
from cards.games.expedition.trail import Trail
from chargen.rules.phrases import with_the

# The keys that a negotiation gives to the demands of `demands_of`, after each side's firm one.
WARES, GUIDANCE, PLACE, FAVOUR = "first-2", "first-3", "second-2", "second-3"
FOOD = 4


def open_parley(trail: Trail, speaker: Wayfarer) -> None:
    """They ask for the place that the party would most likely have gone to next."""
    trek = trail.trek
    others = [
        key for key, it in trek.spots.items() if it.scenes and key not in (trek.at, *trail.briefing.goals)
    ]
    asked = max(
        others,
        key=lambda key: (trek.spots[key].sight < VISITED, key in trail.here.ways, trek.spots[key].depth),
    )
    scout_out(trail, asked)
    trek.affair = Affair("negotiation", speaker=speaker.key, asked=asked)
    trail.tell("{} sits down with {}.", speaker, with_the(trail.briefing.folk.name))


def demands_of(trek: Trek) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The party's and the tribe's, each with its firm one first."""
    terms = trek.spots[trek.at].terms
    assert terms and trek.affair
    peace = (
        "Our patron’s goods are bought" if trek.at in trek.briefing.goals else "We cross your land in peace"
    )
    return (
        (peace, f"For us to sell: {terms.wares.name}", "Food, and a guide for the rest of the way"),
        (terms.demand, f"You leave this place alone: {trek.spots[trek.affair.asked].name}", terms.favour),
    )


def close_parley(trail: Trail, affair: Affair, move: Rejoin) -> None:
    """What had to be softened is worth half."""
    trek, spot, gained = trail.trek, trail.here, move.gained
    if move.ending != "agreed" or not spot.terms:
        trail.tell("You part with no agreement.")
        spot.shut = True
        spot.done += trek.at not in trail.briefing.goals
        return
    spot.done += 1
    trail.tell("You have an agreement with {}.", with_the(trail.briefing.folk.name))
    trail.please(1, "you sat down with them, and came to terms")
    if trek.at in trail.briefing.goals:
        trek.supplies["goods"] = 0
        achieve(trail)
    if WARES in gained:
        gain(trail, bale_of(spot.terms.wares, 1 if gained[WARES] else 3))
    if GUIDANCE in gained:
        trek.guided = True
        add_food(trail, FOOD // (1 + gained[GUIDANCE]))
        look_around(trail, scouted=2)
        trail.tell("They feed you, and send a guide with you who will not lose the way.")
    if PLACE in gained and affair.asked in trek.spots:
        trek.spots[affair.asked].forbidden = True
        trail.tell("You have promised to leave this place alone: {}.", trek.spots[affair.asked].name)
    if FAVOUR in gained:
        trail.tell("{}. You keep your word.", spot.terms.favour)
        trail.please(1, "you gave them a day of your own, as you had promised")
        pass_day(trail)
