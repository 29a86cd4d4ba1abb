"""Where the crew stand in a battle. All of it is house."""

from typing import Literal

from msgspec import Struct

Crew = Literal["poor", "standard", "elite"]


class Station(Struct, frozen=True):
    label: str
    skill: str
    duty: str


STATIONS: dict[str, Station] = {
    "helm": Station("Helm", "Sail", "Turns her, dodges, and rams."),
    "guns": Station("Guns", "Shoot", "Picks the section that the batteries fire at."),
    "masts": Station("Masts", "Weather", "Crowds sail for speed, eases it for the guns, or folds it away."),
    "deck": Station("Deck", "Command", "Rallies a station, boards, launches birds, and calls for surrender."),
    "mason": Station("Mason", "Craft", "Mends a section, or braces one."),
    "lookout": Station("Lookout", "Notice", "Finds a seam for the guns, or calls the enemy’s shots."),
}
# Any number can lend a hand at these. Each of the others takes one.
SHARED = ("mason", "lookout")
# The rank at which a crew with no sheets does everything.
CREWS: dict[Crew, int] = {"poor": 1, "standard": 3, "elite": 5}
