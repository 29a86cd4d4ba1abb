"""How a hull sails and fights, as it now stands. Force over mass is Derelict's; the scale is house."""

from msgspec import Struct

from chargen.rules.ships.hull import UP, Cell, Hull, Section, beside

# The force of each wind on one point of mast.
WINDS = {"light": 6, "fresh": 9, "gale": 12}
USUAL_WIND = "fresh"
# Distances are kept in tenths of a unit, so that every machine replays a battle alike.
TENTHS = 10
MOST_SPEED, MOST_TURNS = 5 * TENTHS, 3
# Clockwise from the nose.
SIDES: dict[str, Cell] = {"bow": (-1, 0, 0), "starboard": (0, 1, 0), "stern": (1, 0, 0), "port": (0, -1, 0)}


def canvas(hull: Hull) -> int:
    return sum(map(hull.integrity, hull.working("mast")))


def speed(hull: Hull, wind: str = USUAL_WIND) -> int:
    """In tenths of a unit, with the wind at its best."""
    return min(MOST_SPEED, TENTHS * WINDS[wind] * canvas(hull) // hull.mass) if hull.mass else 0


def off_centre(hull: Hull, section: Section) -> float:
    """How many sections it stands ahead of the centre of mass."""
    return sum(hull.integrity(each) * each.at[0] for each in hull.aboard.values()) / hull.mass - section.at[0]


def turning(hull: Hull) -> int:
    """Turns of 45° in a round: the masts' force off the centre of mass, over her mass and her length."""
    if not hull.working("helm"):
        return 0
    leverage = sum(hull.integrity(each) * abs(off_centre(hull, each)) for each in hull.working("mast"))
    length = len({x for x, _, _ in hull.cells})
    return max(1, min(MOST_TURNS, int(2.5 * WINDS[USUAL_WIND] * leverage / length / hull.mass + 0.5)))


def exposed(hull: Hull, side: str) -> list[Section]:
    """What can be aimed at from that side. A keel lies too deep, so long as anything stands on it."""
    face = SIDES[side]
    axis = 0 if face[0] else 1
    outermost: dict[tuple[int, int], Section] = {}
    for each in sorted(hull.aboard.values(), key=lambda each: each.at[axis] * face[axis]):
        outermost[each.at[1 - axis], each.at[2]] = each
    seen = [each for each in hull.aboard.values() if outermost[each.at[1 - axis], each.at[2]] is each]
    return [each for each in seen if each.function != "keel" or beside(each.at, UP) not in hull.cells] or seen


def bearing(hull: Hull, side: str) -> list[Section]:
    """The working batteries that have an open face on that side."""
    return [each for each in hull.working("battery") if beside(each.at, SIDES[side]) not in hull.cells]


def weight_of_fire(hull: Hull, side: str) -> int:
    return sum(map(hull.integrity, bearing(hull, side)))


class Qualities(Struct, frozen=True):
    """`fire` has the dice of each side."""

    mass: int
    speed: float
    turning: int
    fire: tuple[tuple[str, int], ...]

    @property
    def broadside(self) -> int:
        return max(dice for _, dice in self.fire)


def qualities(hull: Hull) -> Qualities:
    fire = tuple((side, weight_of_fire(hull, side)) for side in SIDES)
    return Qualities(hull.mass, speed(hull) / TENTHS, 45 * turning(hull), fire)
