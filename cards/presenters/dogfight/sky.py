"""The picture of a dogfight: a row for each height, and an arrow from each chaser to their quarry."""

from collections.abc import Sequence

from msgspec import Struct

from cards.games.dogfight.manoeuvres import MANOEUVRES
from cards.games.dogfight.state import HEIGHTS
from cards.games.dogfight.view import AirView, FlierView
from cards.models import Cast
from cards.presenters.fight.field import FATES, picture_of
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.words import counted
from chargen.templatetags.sky import plumage_url

# In ems, as `dogfight.css` has them.
ROW, EMPTY_ROW = 5.0, 1.15
FEW, FEW_COLUMNS, MANY_COLUMNS = 3, 3, 6


class Rider(Struct, frozen=True):
    """`behind` is the name of whoever is ahead of them. `hurt` and `mount_hurt` run from 0 to 4."""

    key: str
    name: str
    side: str
    picture: str
    creature: bool
    height: str
    speed: int
    breath: tuple[int, int] | None
    hurt: int
    look: str
    mount: str
    mount_hurt: int
    mount_boxes: str
    behind: str
    falling: bool
    ready: bool
    fate: str
    flew: str
    upshot: str
    result: Result | None
    column: int = 0
    faces_left: bool = False

    @property
    def short(self) -> str:
        """For a crowded sky."""
        first, *rest = self.name.split() or [""]
        return f"{first[:6]} {rest[-1]}" if rest and rest[-1].isdecimal() else first

    @property
    def last_round(self) -> str:
        rolled = f", {counted(self.result.successes, 'success', 'successes')}" if self.result else ""
        return f"{self.flew}{rolled}. {self.upshot}{'.' * bool(self.upshot)}"


class Layer(Struct, frozen=True):
    label: str
    rows: tuple[tuple[Rider, ...], ...]


class Arrow(Struct, frozen=True):
    """From a flier, by the middle, to the one ahead. A point is a percentage across and ems down."""

    side: str
    points: tuple[tuple[str, str], ...]


class Sky(Struct, frozen=True):
    layers: tuple[Layer, ...]
    arrows: tuple[Arrow, ...]
    columns: int
    daylight: bool
    gone: tuple[Rider, ...]


def rider_of(
    flier: FlierView, air: AirView, cast: Cast, column: int = 0, *, faces_left: bool = False
) -> Rider:
    who, bird, breed, last = flier.rider, flier.bird, flier.breed, flier.last
    names = {each.rider.key: each.rider.name for each in air.fliers}
    row = bird.boxes[0] if bird and bird.boxes else None
    return Rider(
        key=who.key,
        name=who.name,
        side=who.side,
        picture=plumage_url(breed, "bare" if flier.falling else who.side)
        if bird and breed
        else picture_of(who, cast),
        creature=not bird,
        height=HEIGHTS[flier.height],
        speed=flier.speed,
        breath=(flier.breath, breed.breath) if breed and flier.breath is not None else None,
        hurt=who.severity,
        look=who.look,
        mount=bird.name if bird else "",
        mount_hurt=bird.severity if bird else 0,
        mount_boxes=f"{row.marked}/{row.size}" if row else "",
        behind=names.get(flier.tail, ""),
        falling=bool(flier.falling),
        ready=flier.ready,
        fate="" if who.status == "fighting" else flier.fate or FATES[who.status],
        flew=MANOEUVRES[last.manoeuvre].label if last and last.manoeuvre in MANOEUVRES else "",
        upshot=last.upshot if last else "",
        result=last.result if last else None,
        column=column,
        faces_left=faces_left,
    )


def _in_line(fliers: Sequence[FlierView]) -> list[FlierView]:
    """From left to right: the party's strays, each chase with its hindmost first, and the foes' strays."""
    by_key = {each.rider.key: each for each in fliers}

    def chase(flier: FlierView) -> list[str]:
        keys = [flier.rider.key]
        while (ahead := by_key[keys[-1]].tail) in by_key and ahead not in keys:
            keys.append(ahead)
        return keys

    def place(flier: FlierView) -> tuple[int, int, int]:
        keys = chase(flier)
        alone = len(keys) == 1 and not any(each.tail == keys[0] for each in fliers)
        return (2 * (flier.rider.side == "foes") if alone else 1), list(by_key).index(keys[-1]), -len(keys)

    return sorted(fliers, key=place)


def _columns(wanted: Sequence[int], columns: int) -> list[int]:
    """As near as can be to those wanted, in the same order, and no two alike."""
    placed: list[int] = []
    for at, column in enumerate(wanted):
        placed.append(min(max(column, placed[-1] + 1 if placed else 0), columns - len(wanted) + at))
    return placed


def sky_of(air: AirView, cast: Cast) -> Sky:
    line = _in_line([each for each in air.fliers if each.rider.status == "fighting"])
    columns = FEW_COLUMNS if len(line) <= FEW else MANY_COLUMNS
    wanted = {it.rider.key: round(at * (columns - 1) / max(1, len(line) - 1)) for at, it in enumerate(line)}
    chased = {each.tail for each in line}
    layers, centres, top = [], dict[str, tuple[float, float]](), 0.0
    for height in reversed(range(len(HEIGHTS))):
        here, rows = [each for each in line if each.height == height], []
        for start in range(0, len(here), columns):
            row = here[start : start + columns]
            placed = list(zip(row, _columns([wanted[each.rider.key] for each in row], columns), strict=True))
            centres |= {
                it.rider.key: (100 * (column + 0.5) / columns, top + 0.38 * ROW) for it, column in placed
            }
            strays = [it.rider.side == "foes" and not it.tail and it.rider.key not in chased for it in row]
            rows.append(
                tuple(
                    rider_of(it, air, cast, at, faces_left=left)
                    for (it, at), left in zip(placed, strays, strict=True)
                )
            )
            top += ROW
        top += EMPTY_ROW * (not here)
        layers.append(Layer(HEIGHTS[height], tuple(rows)))
    arrows = []
    for each in line:
        if each.tail in centres:
            (x, y), (to_x, to_y) = centres[each.rider.key], centres[each.tail]
            points = ((x + (to_x - x) * part, y + (to_y - y) * part) for part in (0, 0.56, 1))
            arrows.append(Arrow(each.rider.side, tuple((f"{x:.1f}%", f"{y:.2f}em") for x, y in points)))
    gone = tuple(rider_of(each, air, cast) for each in air.fliers if each.rider.status != "fighting")
    return Sky(tuple(layers), tuple(arrows), columns, air.fight.daylight, gone)
