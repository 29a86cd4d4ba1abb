"""A tree of the GM's own, and a change of the rules that the characters have not taken up."""

from random import Random

from msgspec.structs import replace

from chargen.models.campaign import Player
from chargen.rules.catalogue import Maneuver
from chargen.rules.homebrew import edits
from chargen.services.catalogues import catalogue_of
from chargen.services.homebrew.arrivals import save_template
from chargen.services.homebrew.editing import change_rules

COLUMNS = ("name", "cost", "requires", "skills", "edges", "description")
KITE_FLYERS = (
    (
        "Kite Flyer",
        "1",
        "Weather or Craft",
        "Kitecraft+1, Weather+1, Notice+1 or Craft+1",
        "",
        "You hang under silk a mile above the rim, and shout down what is coming.",
    ),
    (
        "Storm Fisher",
        "5",
        "Kite Flyer, END 7",
        "Kitecraft+2, Overdo+1",
        "Foul Weather",
        "Lightning can be bottled, by someone with a wet line and no dependants.",
    ),
)
CUT_THE_LINE = Maneuver("Cut the Line", "knife", "1 Large penalty", "The foe loses whatever holds them up.")


def furnish(gm: Player, rng: Random) -> None:
    campaign = gm.campaign
    for row in KITE_FLYERS:
        cells = dict(zip(COLUMNS, row, strict=True), kind="Profession")
        save_template(campaign, "", cells, "scout", {"skills:kitecraft": "COOR"})
    change_rules(campaign, lambda rules: edits.put(rules, CUT_THE_LINE))
    known = campaign.characters.earliest("id").tied_maneuvers[0].name
    old = next(each for each in catalogue_of(campaign).maneuvers if each.name == known)
    change_rules(campaign, lambda rules: edits.put(rules, replace(old, price="3 Small penalties")))
