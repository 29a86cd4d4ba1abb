"""The figures of an expedition: supplies, weather, work, noise and the ship. All are house."""

from typing import Literal

from msgspec import Struct

from chargen.rules.expeditions.wilds import Sky

MOST_WAYFARERS, MOST_SPARES, LONGEST = 8, 2, 60
# A load of food feeds so many for a day, and a guide is so many loads on somebody's bird.
MOUTHS_A_LOAD, GUIDE_LOAD = 2, 2
HUNGER, REST, REMEDY = 2, 2, 4
# At the first, something's sign is seen. At the second it strikes, and afterwards the noise is the third.
WARNING, STRIKE, LULL, LOUDEST = 4, 7, 2, 10
DIN, BLUNDER, LARGE_FLOCK = 3, 2, 6
MOST_SUCCESSES = 3
# A tribe's regard has the scale of a faction's standing.
SHUNNED = -2
# By one expedition.
MOST_WON_OVER = 2
WALK_DAYS = 10
# In crowns. The first is for each point of a find’s worth.
CROWNS_BY_DEPTH = (2, 2, 3, 6, 16)
LOADS_A_CROWN, BIRD_HIRE, SHIP_HIRE, GUIDE_HIRE, GARRISON = 6, 1, 3, 3, 6


class Supply(Struct, frozen=True):
    label: str
    use: str
    load: int = 1
    most: int = 1
    crowns: int = 0


SUPPLIES = {
    "food": Supply("Food", f"A load feeds {MOUTHS_A_LOAD} for a day.", most=60),
    "rope": Supply("Rope", "A Large bonus where it helps."),
    "lantern": Supply("Lanterns", "A Large bonus in the dark."),
    "tents": Supply("Tents", "A storm hurts nobody.", load=2),
    "remedies": Supply("Remedies", f"Each heals {REMEDY} boxes, once.", most=4, crowns=1),
    "smoke": Supply("Smoke pots", "Each lets you run and lose nothing.", most=3, crowns=1),
    "goods": Supply("Trade goods", "For gifts, and for trade.", most=4, crowns=1),
}


class Weather(Struct, frozen=True):
    """`small` is to scouting and guiding. In `foul` weather a party that is not guided loses a day."""

    label: str
    effect: str
    small: int = 0
    noise: int = 0
    food: int = 0
    drift: int = 0
    foul: bool = False


SKIES: dict[Sky, Weather] = {
    "fair": Weather("Fair", ""),
    "heat": Weather("Heat", "A load more is eaten and drunk.", food=1),
    "rain": Weather("Rain", "It covers your noise, and hides the way a little.", small=-1, noise=-1),
    "fog": Weather("Fog", "Hard to scout or guide in, and a lost way costs a day.", small=-2, foul=True),
    "gale": Weather("Gale", "The ship drifts twice as far.", drift=1),
    "storm": Weather(
        "Storm", "It hurts without tents, a lost way costs a day, and flying is worse.", -1, -2, foul=True
    ),
}


class Chore(Struct, frozen=True):
    label: str
    skills: tuple[str, ...]
    use: str


CHORES = {
    "scout": Chore("Scout", ("Notice", "Sneak", "Ride"), "Learn what lies beyond, and what lives there."),
    "guide": Chore("Guide", ("Survive", "Weather", "Lore", "Sail"), "Keep the way, and foresee the weather."),
    "forage": Chore("Forage", ("Natural Philosophy", "Shoot", "Alchemy"), "A load of food for each success."),
    "watch": Chore(
        "Keep watch", ("Hide", "Birdcraft", "Command", "Organize"), "Less noise, and no surprises."
    ),
    "tend": Chore("Tend wounds", ("Heal",), "Two boxes for each success, on whoever is worst."),
}

Berthing = Literal["overhead", "upwind", "low"]
Guide = Literal["", "tribe", "scout"]


class Anchorage(Struct, frozen=True):
    """`start` is in days' marches past the landing, and `nearer` comes off every flight."""

    label: str
    use: str
    start: int = 0
    nearer: int = 0
    noise: int = 0


ANCHORAGES: dict[Berthing, Anchorage] = {
    "overhead": Anchorage("High overhead", "She keeps pace with you while you go straight on."),
    "upwind": Anchorage(
        "Upwind", "Two days more below, but a long flight if you must leave early.", start=-2
    ),
    "low": Anchorage("Low overhead", "Every flight is shorter, and everything has seen her.", 0, 1, 3),
}
GUIDES: dict[Guide, tuple[str, str]] = {
    "": ("No guide", "More room on the birds."),
    "tribe": ("A guide of the tribe", "You never lose the way, and her people listen to you."),
    "scout": ("An old scout", "What lies beyond is always scouted."),
}


class Leg(Struct, frozen=True):
    """The way back to the ship. `hurt` is what a failed roll costs."""

    label: str
    risk: str
    hurt: int = 0


EASY, LONG, DESPERATE, ON_FOOT = range(4)
LEGS = (
    Leg("An easy flight", "Nobody need roll."),
    Leg("A long flight", "Whoever fails is hurt, and drops something.", 2),
    Leg("A desperate flight", "Whoever fails is badly hurt, and may be lost.", 6),
    Leg("Out of reach", f"{WALK_DAYS} days on foot, with no haul. Whoever fails may be lost.", 8),
)
# By the days' marches between the party and the ship.
LEG_FOR_GAP = (EASY, EASY, LONG, DESPERATE, DESPERATE, ON_FOOT)
