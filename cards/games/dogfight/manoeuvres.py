"""What a rider can pick. Picking in secret and comparing successes is published; the figures are house."""

from typing import Literal

from msgspec import Struct

Family = Literal["", "turn", "dive", "climb", "charge"]
# What each family has the better of, by so many successes.
BEATS: dict[Family, tuple[Family, ...]] = {"turn": ("dive", "charge"), "dive": ("climb",), "climb": ("turn",)}
COUNTER = 2


class Manoeuvre(Struct, frozen=True):
    """`quality` is the breed's that it calls on. `bonus` is in successes. One that `chases` has a mark."""

    label: str
    told: str
    use: str
    family: Family = ""
    quality: str = ""
    height: int = 0
    speed: int = 0
    breath: int = 0
    bonus: int = 0
    chases: bool = False


HARD_TURN, YO_YO, WINGOVER, DIVE, CHARGE = "hard-turn", "yo-yo", "wingover", "dive", "charge"
BARREL_ROLL, ZOOM, LEVEL, CATCH, FLEE = "barrel-roll", "zoom", "level", "catch", "flee"
WHISTLE, SPREAD = "whistle", "spread"

MANOEUVRES: dict[str, Manoeuvre] = {
    HARD_TURN: Manoeuvre(
        "Hard turn", "turns hard inside {}", "Cut inside them. Whoever dives or charges overshoots.",
        "turn", "turn", 0, -1, -1, chases=True
    ),
    YO_YO: Manoeuvre(
        "Low yo-yo", "drops into a low yo-yo after {}",
        "Spend height to catch them. Whoever climbs is too slow.",
        "dive", "speed", -1, 1, -1, chases=True,
    ),
    WINGOVER: Manoeuvre(
        "Wingover", "goes up and over {}",
        "Spend speed to come down behind them. Whoever turns is under you.",
        "climb", "climb", 1, -1, -2, chases=True,
    ),
    DIVE: Manoeuvre(
        "Dive", "dives on {}", "From above: win by 2, and you strike at once, for 1 more damage.",
        "dive", "speed", -2, 2, -2, chases=True,
    ),
    CHARGE: Manoeuvre(
        "Charge", "charges {} head on", "Win, and you both strike at once. Win by 3, and only you do.",
        "charge", "strength", 0, 0, -2, chases=True,
    ),
    BARREL_ROLL: Manoeuvre(
        "Barrel roll", "throws a barrel roll",
        "A success more. Beat whoever is on your tail, and you are on theirs.",
        "turn", "turn", 0, -1, 0, bonus=1,
    ),
    ZOOM: Manoeuvre(
        "Zoom climb", "climbs steeply", "Nobody can chase you from two heights below.",
        "climb", "climb", 2, -2, -2
    ),
    LEVEL: Manoeuvre(
        "Level out", "levels out", "Get back breath and speed, at a success less.",
        speed=1, breath=3, bonus=-1,
    ),
    CATCH: Manoeuvre(
        "Catch", "goes down after {}", "One success catches a falling friend.", "dive", "speed", -1, 1, -1
    ),
    FLEE: Manoeuvre(
        "Break off", "makes a run for it", "You are away, unless somebody ends on your tail.",
        "", "speed", 0, 1, -1,
    ),
    WHISTLE: Manoeuvre("Whistle", "whistles", "Two successes bring your own mount under you."),
    SPREAD: Manoeuvre(
        "Spread out", "spreads arms and cloak", "Once: a success buys another round of falling."
    ),
}  # fmt: skip
WHILE_FALLING = (WHISTLE, SPREAD)
