"""What can be the matter with a fighter, or in their favour. Each has an amount, which is usually 1."""

from enum import StrEnum


class Condition(StrEnum):
    GUARDING = "guarding"
    RECKLESS = "reckless"
    RIPOSTING = "riposting"
    HOLDING = "holding"
    AIMING = "aiming"
    WATCHING = "watching"
    AMBUSHING = "ambushing"
    ADVANTAGE = "advantage"
    BANK = "bank"
    ABOVE = "above"
    OPEN = "open"
    OFF_BALANCE = "off-balance"
    SHAKEN = "shaken"
    PINNED = "pinned"
    TANGLED = "tangled"
    BLINDED = "blinded"
    HELD = "held"
    GROUNDED = "grounded"
    POISONED = "poisoned"
    UNLOADED = "unloaded"
    BOOSTED = "boosted"
    WARDED = "warded"
    # The rest are the rules' own bookkeeping, and are not shown.
    PARRIED = "parried"
    SEARED = "seared"
    BLOODED = "blooded"
    WINDED = "winded"
    TENDED = "tended"
    SUN_SPENT = "sun-spent"


# What each is called, and what it does.
SHOWN: dict[Condition, tuple[str, str]] = {
    Condition.GUARDING: ("On guard", "2 Large bonuses to the defence, and any number of parries."),
    Condition.RECKLESS: ("All out", "No defence until their next turn."),
    Condition.RIPOSTING: ("Ready to riposte", "Strikes back at the next hand-to-hand attack that misses."),
    Condition.HOLDING: ("Holding the way", "Nobody gets past without first hitting them."),
    Condition.AIMING: ("Aiming", "2 Large bonuses to the next attack, unless wounded first."),
    Condition.WATCHING: ("Watching", "The next hit on a monster ignores its armour."),
    Condition.AMBUSHING: ("Pouncing", "2 Large bonuses to the next attack."),
    Condition.ADVANTAGE: ("Has the advantage", "A Large bonus to the next attack."),
    Condition.BANK: ("Bank", "Saved for one great blow."),
    Condition.ABOVE: ("Above", "A Small bonus to shoot or throw."),
    Condition.OPEN: ("Wide open", "No defence against the next attack."),
    Condition.OFF_BALANCE: ("Off balance", "A Large penalty to the next defence."),
    Condition.SHAKEN: ("Shaken", "A Large penalty until the end of their next turn."),
    Condition.PINNED: ("Pinned", "Must spend an action tearing free."),
    Condition.TANGLED: ("Tangled", "Cannot move or fly until cut loose."),
    Condition.BLINDED: ("Blinded", "2 Large penalties until they spend an action."),
    Condition.HELD: ("Held", "Cannot move, and takes 2 Small penalties."),
    Condition.GROUNDED: ("Grounded", "Cannot fly."),
    Condition.POISONED: ("Poisoned", "1 damage at the start of each turn."),
    Condition.UNLOADED: ("Unloaded", "Must reload before shooting again."),
    Condition.BOOSTED: ("Emboldened", "Small bonuses to every roll."),
    Condition.WARDED: ("Warded", "Takes less from all damage."),
}
COUNTED = (Condition.BANK, Condition.POISONED, Condition.BOOSTED, Condition.WARDED)
UNTIL_NEXT_TURN = (Condition.GUARDING, Condition.RECKLESS, Condition.RIPOSTING)
ROOTING = (Condition.PINNED, Condition.TANGLED, Condition.HELD)
