"""An expedition in a file that may not hold its secrets, and checking one that comes from any file."""

from collections.abc import Sequence

from msgspec.structs import replace

from cards.games.expedition.figures import SUPPLIES
from cards.games.expedition.mapping import LATTICE
from cards.games.expedition.state import HIRED, VISITED, Cache, Spot, Trek, TrekSetup
from cards.games.fight.chronicle import filed_log
from cards.games.game import Line
from chargen.rules.expeditions.vignettes import Vignette
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.boxes import Boxes


def _as_seen(spot: Spot, met: Sequence[str]) -> Spot:
    """A place's name is that of its first scene, which shows even if its monster has kept the party out."""
    names = (it.name if not at or it.name in met else "" for at, it in enumerate(spot.scenes))
    return replace(spot, scenes=tuple(map(Vignette, names)), terms=None)


def as_seen(trek: Trek, lines: Sequence[Line]) -> TrekSetup:
    """One that is waiting for another game goes back to the choice that opened it."""
    contract, is_back = trek.contract, trek.stage in ("landed", "over")
    if not trek.told:
        # Once they are aboard, the fee has shown that much.
        contract = replace(
            contract, secret="", twist="short" if is_back and contract.twist == "short" else ""
        )
    seen = replace(
        trek,
        contract=contract,
        spots={key: _as_seen(spot, trek.met) for key, spot in trek.spots.items() if spot.sight == VISITED},
        cache=Cache(),
        happening=Vignette(trek.happening.name)
        if trek.happening and trek.happening.name in trek.met
        else None,
        affair=None,
        warned=False,
        stage=("peril" if trek.encounter else "scene") if trek.affair else trek.stage,
    )
    return TrekSetup(seen, filed_log(lines))


def check_whole(trek: Trek) -> None:
    spots, briefing = trek.spots, trek.briefing
    named = {trek.at, trek.came_from, trek.bound_for or trek.at, *briefing.goals}
    named |= {way for spot in spots.values() for way in spot.ways}
    scenes = [*(it for spot in spots.values() for it in spot.scenes), *trek.cache.happenings]
    sound = (
        spots.keys() == LATTICE.keys() >= named
        and all(spot.scenes for key, spot in spots.items() if LATTICE[key][0])
        and all(not it.skills or it.lose for scene in scenes for it in scene.approaches)
        and trek.supplies.keys() <= SUPPLIES.keys()
        and briefing.steeds.keys() >= {HIRED, *(each.steed for each in trek.party)}
        and all(isinstance(each.block.wounds, Boxes) for each in trek.party)
        and len({each.key for each in trek.party}) == len(trek.party)
        and not trek.affair
        and (trek.stage != "work" or trek.bound_for)
        and (trek.stage != "peril" or trek.encounter)
        and (trek.stage != "scene" or trek.happening or spots[trek.at].scene)
        and trek.stage != "away"
        and (trek.stage in ("fitting", "landed", "over") or any(each.up for each in trek.party))
    )
    if not sound:
        raise Refusal("Its figures are not those of any expedition that could have been played.")
