"""A hull drawn as a ship, from its port side, with its dice showing. `ship.css` gives the colours.

Each section is a group that carries its own rigging, so that a piece takes that along when it breaks off.
"""

from chargen.rules.ships.hull import DOWN, UP, Cell, Hull, Section, beside

DIE, SKEW_X, SKEW_Y = 40, 13, -10
PIPS = {
    1: ((20, 20),),
    2: ((11, 29), (29, 11)),
    3: ((11, 29), (20, 20), (29, 11)),
    4: ((11, 11), (29, 11), (11, 29), (29, 29)),
    5: ((11, 11), (29, 11), (20, 20), (11, 29), (29, 29)),
    6: ((11, 10), (29, 10), (11, 20), (29, 20), (11, 30), (29, 30)),
}
CRACKS = ("M0 15l7 2l3 -5l4 3", "M40 24l-8 -2l-2 6l-6 1l-1 11", "M22 0l-2 7l5 3l-3 5")
# What stands on a section whose top is open, from the middle of that face.
ON_DECK = {
    "battery": '<path class="timber" d="M-7 0l4 -9h7l4 9Z"/>'
    '<path class="spar" d="M9 -8L-15 -17M-3 -24Q-13 -15 -10 -4"/>'
    '<path class="rope" d="M-3 -24L6 -9L-10 -4"/><path class="brass" d="M-14 -20l-8 1l6 5Z"/>',
    "roost": '<path class="spar" d="M-12 0V-11H14V0"/>'
    '<path class="bird" d="M12 -9l-7 -7q-3 -8 -9 -9q-5 -4 -7 1l-5 2l5 1q-1 9 8 10Z"/>',
    "hold": '<path class="timber" d="M-14 2v-11h12v11ZM0 1v-8h10v8Z"/>'
    '<path class="rope" d="M-14 2l12 -11m0 11l-12 -11"/>',
    "helm": '<path class="spar" d="M-4 0V-10"/><circle class="wheel" cx="-4" cy="-13" r="6"/>'
    '<path class="rope" d="M-13 -13H5M-4 -22V-4"/>',
    "": '<path class="crenel" d="M-26 5v-6h7v6Zm16 0v-6h7v6Zm16 0v-6h7v6Z"/>',
}


def _corner(at: Cell) -> tuple[int, int]:
    return at[0] * DIE + at[1] * SKEW_X, at[1] * SKEW_Y - at[2] * DIE


def _reach(section: Section) -> int:
    return 34 + 11 * section.integrity


def _sails(length: int, clear: int, way: int) -> str:
    """A fan of masts from the middle of a die, upwards or downwards. `clear` is the ship in their way."""
    fan = ""
    for lean, part in ((-0.75, 0.72), (0.22, 0.8), (-0.25, 1)):
        x, y, foot = lean * length * part, way * (clear + length * part), way * (clear + 4)
        belly = f"{x + 0.62 * length * part:.0f} {(y * 2 + foot) / 3:.0f}"
        cloth = f"M{x:.0f} {y:.0f}Q{belly} {20 + lean * 14:.0f} {foot}L{x * foot / y:.0f} {foot}Z"
        fan += f'<path class="sail" d="{cloth}"/><path class="spar" d="M0 0L{x:.0f} {y:.0f}"/>'
    return fan


def _rigging(section: Section, cells: set[Cell], working: bool) -> str:
    """What is drawn behind the die."""
    (x, y, deck), function, parts = section.at, section.function, []
    if function == "mast":
        above = max(each[2] for each in cells if each[:2] == (x, y)) - deck
        length = _reach(section) if working else 22
        fans = _sails(length, 22 + DIE * above, -1) + _sails(length * 3 // 4, 22, 1) * (
            beside(section.at, DOWN) not in cells
        )
        parts.append(f'<g class="rig" transform="translate(26 15)">{fans}</g>')
    if function == "keel" and beside(section.at, DOWN) not in cells:
        parts.append(
            '<path class="crystal" d="M2 40L10 68L16 60L24 92L32 62L38 70L50 32Z"/>'
            '<path class="gleam" d="M24 92L22 40h10Z"/>'
        )
    elif not deck:
        jag = (x * 7 + y * 5) % 9
        parts.append(f'<path class="rock" d="M0 40l6 {8 + jag}l8 -3l9 {14 - jag}l9 -8l9 2L53 30Z"/>')
    if not any(each[0] < x for each in cells if each[1:] == (y, deck)):
        spike = '<path class="ram" d="M0 8L-46 24L0 36L13 20Z"/>'
        parts.append(
            spike
            if function == "ram"
            else '<path class="rock" d="M13 -10Q-8 -6 -22 -2Q-16 28 0 40Z"/>' * (not deck)
        )
    if function == "helm":
        parts.append(
            '<path class="timber" d="M50 2L78 -16Q86 16 74 50L50 28Z"/><path class="spar" d="M77 -15V-48"/>'
            '<path class="flag" d="M77 -48q14 -3 30 5q-16 2 -30 10Z"/>'
        )
    return "".join(parts)


def _die(hull: Hull, section: Section) -> str:
    now = hull.integrity(section)
    pips = "".join(f"M{x} {y}h0" for x, y in PIPS.get(now, ()))
    return (
        '<path class="top" d="M0 0L13 -10H53L40 0Z"/><path class="flank" d="M40 0L53 -10V30L40 40Z"/>'
        f'<rect class="front" width="{DIE}" height="{DIE}" rx="3"/><path class="pips" d="{pips}"/>'
        f'<path class="crack" d="{"".join(CRACKS[: section.integrity - now])}"/>'
    )


def _state(hull: Hull, section: Section) -> str:
    if not hull.integrity(section):
        return "gone"
    if section.id not in hull.aboard:
        ahead = not hull.aboard or section.at[0] <= min(x for x, _, _ in hull.cells)
        return f"adrift {'ahead' if ahead else 'astern'}"
    return "out" if section.function not in ("", "keel") and not hull.works(section) else "sound"


def draw(hull: Hull, prefix: str) -> tuple[str, str]:
    """A view box, and the markup to go in it. `prefix` makes its ids, and is never a user's text."""
    cells, groups = {each.at for each in hull.sections}, []
    for each in sorted(hull.sections, key=lambda it: (-it.at[1], it.at[2], it.at[0])):
        (x, y), state = _corner(each.at), _state(hull, each)
        fitted = ON_DECK.get(each.function, "") * (beside(each.at, UP) not in cells)
        groups.append(
            f'<g id="{prefix}-{"-".join(map(str, each.at))}" '
            f'class="section is-{each.function or "stone"} {state}">'
            f'<g transform="translate({x} {y})">{_rigging(each, cells, state != "out")}{_die(hull, each)}'
            f'<g transform="translate(26 -5)">{fitted}</g>'
            + '<path class="struck-out" d="M5 5L35 35M35 5L5 35"/>' * (state == "out")
            + "</g></g>"
        )
    corners = [_corner(each) for each in cells] or [(0, 0)]
    reach = max((_reach(each) for each in hull.sections if each.function == "mast"), default=50)
    left, top = min(x for x, _ in corners) - 52, min(y for _, y in corners) - reach - 12
    right, bottom = (
        max(x for x, _ in corners) + 112,
        max(y for _, y in corners) + max(96, 40 + reach * 3 // 4),
    )
    return f"{left} {top} {right - left} {bottom - top}", "".join(groups)
