"""Riders, mounts and flying creatures as stat blocks. All of it is house."""

from msgspec.structs import replace

from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.belongings.arms import Armour, Arms, Weapon
from chargen.rules.birds.breeds import LEAST, MOST, Breed
from chargen.rules.stats import DODGE, ORDINARY_SCORE, RIDE, SHOOT, STRIKE, Knack, StatBlock
from chargen.rules.wounds.tracks import Hits

# Every saddle has one.
LANCE = Weapon("Lance", 4, "pierce", family="Lance", long=True, mounted=True)
SADDLE_ARMS = {
    "lance": (LANCE,),
    "javelins": (LANCE, Weapon("Javelin", 3, "pierce", 1, "Javelin", thrown=True)),
    "bow": (Weapon("Short bow", 3, "pierce", 2, "Bow", two_handed=True),),
}
# The rank, the score and the boxes of a rider who has no sheet.
GRADES = {"green": (1, 7, 8), "seasoned": (3, 9, 12), "ace": (5, 11, 16)}


def rider(name: str, grade: str, arms: str) -> StatBlock:
    rank, score, boxes = GRADES[grade]
    return StatBlock(
        name=name,
        scores=dict.fromkeys(ATTRIBUTES, score),
        skills={skill: Knack(rank, "COOR") for skill in (RIDE, STRIKE, SHOOT)},
        wounds=Hits(boxes),
        arms=Arms(SADDLE_ARMS[arms], Armour("Flying leathers", "leather")),
    )


def pillion(of: str) -> StatBlock:
    return replace(
        rider(f"{of}’s pillion", "green", "bow"), arms=Arms((replace(SADDLE_ARMS["bow"][0], damage=2),))
    )


def in_the_saddle(block: StatBlock) -> StatBlock:
    """They dodge with Ride, and have the saddle's lance unless they bring something made for the air."""
    weapons = block.arms.weapons
    if not any(each.mounted or each.shoots for each in weapons):
        weapons += (LANCE,)
    return replace(
        block, skills={**block.skills, DODGE: block.knack(RIDE)}, arms=replace(block.arms, weapons=weapons)
    )


def on_the_wing(block: StatBlock) -> StatBlock:
    """A creature flies as well as it dodges."""
    return replace(block, skills={**block.skills, RIDE: block.knack(DODGE)})


def block_of_mount(breed: Breed, name: str, marked: int, ridden_by: StatBlock) -> StatBlock:
    """It dodges as well as it is ridden, and strikes by its temper."""
    ride, beak = ridden_by.knack(RIDE), Weapon("Teeth" if breed.is_bat else "Beak", breed.bite, "pierce")
    return StatBlock(
        name=name,
        scores={ride.attribute: ridden_by.scores.get(ride.attribute, ORDINARY_SCORE), "END": ORDINARY_SCORE},
        skills={DODGE: ride, beak.name: Knack(breed.temper - 1, "END")},
        wounds=Hits(breed.boxes, min(marked, breed.boxes)),
        arms=Arms((beak,)),
        beast=True,
    )


def breed_of_creature(block: StatBlock) -> Breed:
    """The larger it is, the stronger and the clumsier. It needs no light."""

    def rating(value: int) -> int:
        return max(LEAST, min(MOST, value))

    size, prowess = block.attacks, block.scores.get("AGY", ORDINARY_SCORE) // 2 - 1
    return Breed(
        "",
        speed=rating(prowess),
        climb=rating(4 - size),
        turn=rating(prowess + 1 - size),
        strength=rating(1 + size),
        stamina=rating(2 + size),
        temper=MOST,
        gifts=("night-sight",),
    )
