"""An association that has been bought together, locked, and run for a season."""

from random import Random

from chargen.models.campaign import Player
from chargen.models.ledger import Asset
from chargen.services.association import assets, charter, ledger, notes, prices, roster, shopping
from chargen.services.nation.reading import places

CHARTER = {
    "name": "The Company of the Brass Feather",
    "kind": "Treasure hunters",
    "purpose": "To bring up from the surface what our ancestors left in a hurry.",
}
SHOPPING = {
    "Ada": ("rim-watchtower", "light-warship", "crossbow-platoon-standard", "armoury"),
    "Bo": ("explorers-barque", "surface-lander", "ships-crew-standard"),
    "Chidi": ("alchemical-laboratory", "bestiary-of-the-surface", "trading-post"),
    "Dagny": ("glossy-ravens", "horseshoe-bats", "safe-house"),
}
OFFICES = ("Commander", "Captain", "Treasurer", "Master of birds")


def furnish(gm: Player, rng: Random) -> None:
    campaign = gm.campaign
    for field, text in CHARTER.items():
        charter.write_charter(gm, field, text)
    charter.write_charter(gm, "home", next(reversed(places(campaign)), ""))
    flavour = "Ninety fathoms of chain with a perch on the end, for birds too laden to climb."
    prices.add_price(campaign, name="Deep winch", category="stores", price=18, flavour=flavour)
    shopping.set_capital(gm, 500)
    bought = {
        key: shopping.buy(campaign.players.get(name=name), key, rng)
        for name, keys in SHOPPING.items()
        for key in keys
    }
    charter.update_association(campaign, locked=True)
    _run_a_season(gm, bought)
    _fill_the_roster(gm, bought, rng)
    notes.add_note(campaign, "The buyer of the idol is the same man who hired the raiders. Nobody has asked.")


def _run_a_season(gm: Player, bought: dict[str, Asset]) -> None:
    ledger.record_money(gm, "income", "Sold a bronze idol from the surface", 410, story_date="3rd of Thaw")
    ledger.reverse(gm, gm.campaign.entries.latest("id"), "The figures were swapped", story_date="3rd of Thaw")
    ledger.record_money(gm, "income", "Sold a bronze idol from the surface", 140, story_date="3rd of Thaw")
    ledger.record_money(gm, "expense", "Wages and birdseed", 35, story_date="1st of Gales")
    ledger.part_with(
        gm,
        bought["surface-lander"],
        "loss",
        why="flew too low, and something jumped",
        story_date="12th of Gales",
    )
    ledger.part_with(gm, bought["safe-house"], "sale", 5, "no longer safe", story_date="20th of Gales")
    assets.update_asset(gm, bought["light-warship"], state="damaged", remark="Cracked from ram to mast.")


def _fill_the_roster(gm: Player, bought: dict[str, Asset], rng: Random) -> None:
    campaign = gm.campaign
    for character, office in zip(campaign.characters.all(), OFFICES, strict=False):
        roster.update_member(campaign, character.id, office=office)
    birdmaster = roster.roll_npc(campaign, rng, 47, "birdmaster")
    assets.update_asset(gm, bought["glossy-ravens"], keeper=birdmaster.id)
    scrounger = roster.roll_npc(campaign, rng, 29, "scrounger")
    roster.update_member(campaign, scrounger.id, status="dead", epitaph="Went back for the other idol.")
