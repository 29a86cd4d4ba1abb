"""A plate's code: all that its drawing depends on, and nothing that a user wrote."""

from collections.abc import Collection

from msgspec.structs import astuple

from chargen.rules.monsters.creature import SIZES, Anatomy, Creature
from chargen.rules.monsters.plates.grafts import FEATURES
from chargen.rules.monsters.plates.heads import HEADS
from chargen.rules.monsters.plates.hides import MARKINGS
from chargen.rules.monsters.plates.limbs import TAILS, WINGS
from chargen.rules.monsters.plates.people import HEADGEAR, HELD, PERSON
from chargen.rules.monsters.plates.poses import FRAMES
from chargen.rules.monsters.plates.scenes import SCENES
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed

MOST_SEED = 9999


def parts_for(frame: str) -> dict[str, Collection[str]]:
    """What each part of an anatomy may be."""
    person = frame == PERSON
    return {
        "frame": (*FRAMES, PERSON),
        "head": HEADGEAR if person else HEADS,
        "hide": MARKINGS,
        "tail": ("",) if person else ("", *TAILS),
        "wings": ("",) if person else ("", *WINGS),
        "feature": ("", *(HELD if person else FEATURES)),
    }


def check_anatomy(anatomy: Anatomy) -> None:
    for part, choices in parts_for(anatomy.frame).items():
        if (chosen := getattr(anatomy, part)) not in choices:
            offered = listed((each or "none" for each in choices), "or")
            raise Refusal(f"Its {part} must be {offered}, not “{chosen[:40]}”.", part)
    if not 0 <= anatomy.seed <= MOST_SEED:
        raise Refusal(f"The seed of its picture must be from 0 to {MOST_SEED}.", "seed")


def plate_code(creature: Creature) -> str:
    """Empty for a creature that has no anatomy."""
    if creature.anatomy is None:
        return ""
    scene = next((each for each in creature.places if each in SCENES), "plains")
    return "-".join(map(str, (*astuple(creature.anatomy), scene, creature.size)))


def read_code(code: str) -> tuple[Anatomy, str, str]:
    """The anatomy, the scene and the size."""
    match code.split("-"):
        case [frame, head, hide, tail, wings, feature, seed, scene, size] if (
            seed.isdecimal() and len(seed) < 9 and scene in SCENES and size in SIZES
        ):
            anatomy = Anatomy(frame, head, hide, tail, wings, feature, int(seed))
            check_anatomy(anatomy)
            return anatomy, scene, size
    raise Refusal("There is no such picture.")
