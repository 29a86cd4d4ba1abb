"""The group's starship as the pages show it, and who can take her how far."""

from typing import Any

from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.rules.modules.starship import Starport
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.modules.keeping import alter_common
from chargen.services.modules.reading import bearer_of, ranks_of, turned_on
from chargen.services.play.nights import party_in_play
from chargen.services.setting import setting_of


def navigators(campaign: Campaign, starport: Starport) -> list[tuple[Character, int]]:
    """Those of the party who have ranks, the best first."""
    setting = setting_of(campaign)
    ranked = ((it, ranks_of(it, setting).get(starport.navigation, 0)) for it in party_in_play(campaign))
    return sorted((each for each in ranked if each[1]), key=lambda each: -each[1])


def survey(campaign: Campaign) -> dict[str, Any]:
    starport = turned_on(campaign, Starport)
    ship = starport.state(bearer_of(campaign, None))
    return {
        "module": starport,
        "ship": ship,
        "size": starport.size(ship),
        "left": starport.left(ship),
        "compartments": starport.compartments(ship),
        "lacks": starport.lacks(ship),
        "navigators": navigators(campaign, starport),
    }


def jump(me: Player, light_years: int, navigator: int | None, ranks: int | None) -> None:
    """The GM may give the `ranks` of a navigator who has no sheet."""
    with changing(me.campaign):
        starport = turned_on(me.campaign, Starport)
        able = {each.id: (str(each), held) for each, held in navigators(me.campaign, starport)}
        if ranks is not None and me.is_gm:
            who, held = "The navigator", ranks
        elif navigator in able:
            who, held = able[navigator]
        else:
            raise Refusal(f"A jump needs a navigator with ranks in {starport.navigation}.", "navigator")
        alter_common(me.campaign, Starport, Starport.jump, light_years, who, held)
