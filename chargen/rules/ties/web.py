"""The party as a web.

The characters stand in a ring of two bowed columns. Ties cross the middle, and each life's people fan out
beyond it. Every character has a band of the page to itself, so no two names can meet however many there are.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import ceil, dist

from msgspec import Struct

from chargen.rules.ties.bonds import STANDINGS
from chargen.rules.ties.lettering import lettered

Point = tuple[int, int]
# Above this many, trying every exchange of two places takes longer than it is worth.
MOST_TO_UNTANGLE = 14
MARGIN = 10


class Strand(Struct, frozen=True):
    one: int
    other: int
    bond: str
    stands: bool = True


class Outsider(Struct, frozen=True):
    """Someone of the stories. `to` says what they are to each character, and `npc` who they have become."""

    name: str
    to: Mapping[int, str]
    dead: bool = False
    npc: int | None = None


class Loom(Struct, frozen=True):
    """The measures of one shape of drawing. `inset`, `bow` and `fan` are from its edge, as `leaf` is high."""

    name: str
    width: int
    radius: int
    inset: int
    bow: int
    fan: int
    leaf: int
    name_size: int
    name_room: int
    leaf_size: int
    band: int
    has_a_middle: bool


TALL = Loom("tall", 360, 24, 127, 0, 80, 30, 13, 84, 12, 122, has_a_middle=False)
WIDE = Loom("wide", 1000, 38, 300, 70, 186, 29, 19, 180, 16, 136, has_a_middle=True)


class Caption(Struct, frozen=True):
    anchor: str
    x: int
    lines: tuple[tuple[int, str], ...]


class Medallion(Struct, frozen=True):
    id: int
    name: str
    at: Point
    caption: Caption


class Bead(Struct, frozen=True):
    """A mark on a thread: a tie's bond, or a person with their name. One with no `mark` counts the rest."""

    mark: str
    at: Point
    caption: Caption | None = None
    person: Outsider | None = None
    stands: bool = True


class Yarn(Struct, frozen=True):
    mark: str
    path: str
    stands: bool = True


class Weave(Struct, frozen=True):
    loom: Loom
    height: int
    medallions: Sequence[Medallion]
    ties: Sequence[tuple[Yarn, Bead]]
    threads: Sequence[Yarn]
    people: Sequence[Bead]


def ring_of(ids: Sequence[int], pairs: Sequence[tuple[int, int]]) -> list[int]:
    """An order in which those who are tied stand near each other, and few ties cross."""
    near = defaultdict(list)
    for one, other in pairs:
        near[one].append(other)
        near[other].append(one)
    seen: dict[int, None] = {}
    ahead = list(reversed(ids))
    while ahead:
        if (id := ahead.pop()) not in seen:
            seen[id] = None
            ahead += sorted(near[id], reverse=True)
    ring = list(seen)

    def tangle(ring: list[int]) -> int:
        at = {id: place for place, id in enumerate(ring)}
        chords = [sorted((at[one], at[other])) for one, other in pairs]
        crossings = sum(a < c < b < d or c < a < d < b for (a, b), (c, d) in combinations(chords, 2))
        return 4 * crossings + sum(min(b - a, len(ring) - b + a) for a, b in chords)

    if len(ring) <= MOST_TO_UNTANGLE:
        least = tangle(ring)
        for a, b in combinations(range(1, len(ring)), 2):
            turned = [*ring[:a], *reversed(ring[a : b + 1]), *ring[b + 1 :]]
            if (now := tangle(turned)) < least:
                ring, least = turned, now
    return ring


def _caption(name: str, anchor: str, x: int, top: float, size: int, room: int, *, level: bool) -> Caption:
    """Its lines hang from `top`, or are centred on it if `level`."""
    lines, pitch = lettered(name, room / size), size * 1.08
    first = top + size * 0.35 - pitch * (len(lines) - 1) / 2 if level else top + size
    return Caption(anchor, x, tuple((round(first + pitch * at), line) for at, line in enumerate(lines)))


def _path(*points: Point) -> str:
    return "M{} {}C{} {} {} {} {} {}".format(*(figure for point in points for figure in point))


def _thread(mark: str, start: Point, end: Point) -> Yarn:
    """It leaves level and turns late, so that it passes beside the name under a likeness."""
    turn = round(start[0] + (end[0] - start[0]) * 0.72)
    return Yarn(mark, _path(start, (turn, start[1]), (turn, end[1]), end))


def _along(curve: Sequence[Point], part: float) -> Point:
    weights = ((1 - part) ** 3, 3 * part * (1 - part) ** 2, 3 * part**2 * (1 - part), part**3)
    x, y = (sum(w * point[axis] for w, point in zip(weights, curve, strict=True)) for axis in (0, 1))
    return round(x), round(y)


def _curve(loom: Loom, start: Point, end: Point, nth: int) -> tuple[Point, ...]:
    """`nth` counts the earlier ties between the same two."""
    middle = loom.width // 2
    swing = (nth + 1) // 2 * (1 if nth % 2 else -1) * 38
    if (start[0] < middle) != (end[0] < middle):
        return start, (middle, start[1] + swing), (middle, end[1] + swing), end
    inward = 1 if start[0] < middle else -1
    inner = max(start[0] * inward, end[0] * inward) * inward
    clear = loom.name_room * 0.72 + abs(start[1] - end[1]) * 0.06 + nth * 22
    x = round(inner + inward * min(clear, abs(middle - inner) * 1.5))
    return start, (x, start[1]), (x, end[1]), end


def _ties(
    loom: Loom, strands: Sequence[Strand], at: Mapping[int, Point], taken: list[Point]
) -> Iterator[tuple[Yarn, Bead]]:
    earlier: dict[frozenset[int], int] = defaultdict(int)
    for each in strands:
        pair = frozenset((each.one, each.other))
        curve = _curve(loom, at[each.one], at[each.other], earlier[pair])
        earlier[pair] += 1
        spots = [_along(curve, part) for part in (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)]
        spot = max(spots, key=lambda spot: min(loom.radius + 12, *(dist(spot, it) for it in taken)))
        taken.append(spot)
        yield Yarn(each.bond, _path(*curve), each.stands), Bead(each.bond, spot, stands=each.stands)


def _fan(loom: Loom, owner: Medallion, people: Sequence[Outsider], most: int) -> Iterator[tuple[Yarn, Bead]]:
    x, y = owner.at
    left = x < loom.width // 2
    outward, anchor = (-1, "end") if left else (1, "start")
    column = x + outward * (loom.inset - loom.fan)
    shown = people if len(people) <= most else people[: most - 1]
    rows: list[Outsider | None] = [*shown, *[None] * (len(shown) < len(people))]
    for row, person in enumerate(rows):
        spot = column, round(y + loom.name_size * 0.7 + (row - (len(rows) - 1) / 2) * loom.leaf)
        name = person.name + "†" * person.dead if person else f"{len(people) - len(shown)} more"
        gap = loom.leaf_size - 1
        room = (column if left else loom.width - column) - gap - 1
        caption = _caption(name, anchor, column + outward * gap, spot[1], loom.leaf_size, room, level=True)
        mark = person.to[owner.id] if person else ""
        yield _thread(mark, owner.at, spot), Bead(mark, spot, caption, person)


def _between(loom: Loom, people: Sequence[Outsider], at: Mapping[int, Point], height: int) -> Iterator[Bead]:
    """Those who are in several lives, down the middle while there is room. Level ties keep theirs."""
    step, levels = loom.leaf * 2, {y for _, y in at.values()}
    free: list[int] = []
    for y in range(MARGIN + 14, height - step + 10, 4):
        if all(not -22 < level - y < 48 for level in levels) and (not free or y - free[-1] >= step):
            free.append(y)
    for person in people[: len(free)]:
        wanted = sum(at[id][1] for id in person.to) / len(person.to)
        free.remove(y := min(free, key=lambda y: abs(y - wanted)))
        x, name = loom.width // 2, person.name + "†" * person.dead
        caption = _caption(name, "middle", x, y + 11, loom.leaf_size, loom.name_room, level=False)
        yield Bead(_foremost(person), (x, y), caption, person)


def _foremost(person: Outsider) -> str:
    return min(person.to.values(), key=list(STANDINGS).index)


def weave(
    loom: Loom, names: Mapping[int, str], strands: Sequence[Strand], people: Sequence[Outsider]
) -> Weave:
    """`strands` and `people` name only characters that are in `names`."""
    ring = ring_of(list(names), sorted({(each.one, each.other) for each in strands}))
    rows = max(ceil(len(ring) / 2), 1)
    most = 8 if rows <= 2 else 6 if rows == 3 else 4
    rank = list(STANDINGS).index
    crowd = max((sum(id in each.to for each in people) for id in ring), default=0)
    band = max(loom.band, min(crowd, most) * loom.leaf + 14)
    height = rows * band + 2 * MARGIN

    medallions = []
    for side, column in enumerate((ring[:rows], ring[rows:][::-1])):
        for row, id in enumerate(column):
            down = (row + 0.5 + (rows - len(column)) / 2) / rows
            inset = loom.inset + round(loom.bow * (2 * down - 1) ** 2)
            x = loom.width - inset if side else inset
            y = round(MARGIN + down * rows * band - loom.name_size * 0.7)
            top = y + loom.radius + 4
            caption = _caption(names[id], "middle", x, top, loom.name_size, loom.name_room, level=False)
            medallions.append(Medallion(id, names[id], (x, y), caption))
    at = {each.id: each.at for each in medallions}

    shared = sorted((each for each in people if len(each.to) > 1), key=lambda each: rank(_foremost(each)))
    beads = list(_between(loom, shared, at, height)) if loom.has_a_middle else []
    placed = [each.person for each in beads]
    threads = [
        _thread(mark, at[id], each.at) for each in beads if each.person for id, mark in each.person.to.items()
    ]
    taken = [*at.values(), *((x + dx, y + 18) for x, y in (each.at for each in beads) for dx in (-45, 0, 45))]
    for owner in medallions:
        own = [each for each in people if owner.id in each.to and each not in placed]
        own.sort(key=lambda each: rank(each.to[owner.id]))
        for thread, bead in _fan(loom, owner, own, most):
            threads.append(thread)
            beads.append(bead)
    return Weave(loom, height, medallions, list(_ties(loom, strands, at, taken)), threads, beads)
