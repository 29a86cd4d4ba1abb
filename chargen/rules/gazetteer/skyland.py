"""Where everything stands in the picture of a nation. The same regions always give the same picture."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from random import Random

from msgspec import Struct

from chargen.rules.gazetteer.entries import Entries, text_of, under
from chargen.rules.gazetteer.region import CITY_SIZES, largest_ship
from chargen.rules.gazetteer.scenery import Figure, backdrop, foreground
from chargen.rules.gazetteer.stone import Rock, ground, rock
from chargen.rules.packs.words import USUAL, Idiom
from chargen.rules.words import listed, shortened

REGION_WIDTHS = {"small": 200, "medium": 280, "large": 360}
CITY_WIDTHS = {1: 44, 2: 76, 3: 116}
REGIONS_AN_ISLE = 3
MARGIN, HEADROOM, SHORE = 130, 235, 22


class Label(Struct, frozen=True):
    """Lettering on a plate, squeezed to `width`. A thread runs down from it to `foot`."""

    text: str
    x: int
    y: int
    width: int
    foot: int = 0

    @property
    def left(self) -> int:
        return -(self.width // 2)


class Land(Struct, frozen=True):
    terrain: str
    ground: str
    behind: list[Figure]
    upon: list[Figure]
    name: Label
    cities: list[Label]


class Isle(Struct, frozen=True):
    x: int
    y: int
    rock: Rock
    lands: list[Land]
    sky: list[Figure]


class Skyland(Struct, frozen=True):
    width: int
    height: int
    isles: list[Isle]
    description: str


def draw(regions: Sequence[Entries], idiom: Idiom = USUAL) -> Skyland:
    """Regions lie side by side, and a nation with many spreads to sister isles."""
    count = ceil(len(regions) / REGIONS_AN_ISLE)
    groups = [regions[a:b] for a, b in pairwise(ceil(len(regions) * n / count) for n in range(count + 1))]
    width = max(_edges(group)[-1] for group in groups) + 2 * MARGIN
    # Two isles hang one above the other, and more in two columns, which keeps the picture nearly square.
    drift, drop = (width, 250) if count > 2 else (width // 4, 430)
    isles = [
        _isle(group, number, width // 2 + drift * (number % 2), HEADROOM + drop * number)
        for number, group in enumerate(groups)
    ]
    height = max(isle.y + isle.rock.depth for isle in isles) + 30
    return Skyland(width + drift * (count > 1), height, isles, in_words(regions, idiom))


def _edges(regions: Sequence[Entries]) -> list[int]:
    widths = (REGION_WIDTHS[text_of(each, "size")] for each in regions)
    return list(accumulate(widths, initial=0))


def _seed(region: Entries, place: int) -> str:
    """Names are left out, so that the land holds still while someone types."""
    return f"{place} {text_of(region, 'terrain')} {text_of(region, 'size')}"


def _isle(regions: Sequence[Entries], number: int, middle: int, y: int) -> Isle:
    edges = _edges(regions)
    width = edges[-1]
    rng = Random(" ".join(_seed(each, number) for each in regions))
    stone = rock(width, rng)
    lands = list[Land]()
    for region, (left, right) in zip(regions, pairwise(edges), strict=True):
        lands.append(_land(region, left, right, width, Random(_seed(region, left + number)), lands))
    sky = [
        Figure("cloud", rng.randint(-70, 10), round(stone.depth * 0.62), 0.85),
        Figure("cloud", width - rng.randint(110, 170), round(stone.depth * 0.78), 1.1),
        Figure("islet", width + 72, rng.randint(40, 100), 0.7),
        Figure("islet", -75, -rng.randint(110, 170), 0.45),
        Figure("rider", width + 55, -rng.randint(110, 160), 0.95),
        Figure("bird", rng.randint(-20, 20), -205, 0.38),
    ]
    ships = {largest_ship(each) for each in regions}
    if best := next((ship for ship in ("great", "large", "small") if ship in ships), None):
        sky.append(Figure(f"ship-{best}", -58, 105, 0.9))
    return Isle(middle - width // 2, y, stone, lands, sky)


def _land(region: Entries, left: int, right: int, width: int, rng: Random, others: list[Land]) -> Land:
    terrain, cities = text_of(region, "terrain"), under(region, "city")
    start, end = left + SHORE * (left == 0), right - SHORE * (right == width)
    behind, plants = backdrop(terrain, start, end, rng), foreground(terrain, start, end, rng)
    rng.shuffle(cities)
    gap = (end - start - sum(CITY_WIDTHS[city.points] for city in cities)) / (len(cities) + 1)
    towns, labels, x = list[Figure](), list[Label](), float(start)
    neighbours = [label for land in others for label in land.cities]
    for number, city in enumerate(cities):
        span = CITY_WIDTHS[city.points]
        centre, x = round(x + gap + span / 2), x + gap + span
        towns.append(Figure(f"city-{city.points}", centre, 2 + 5 * (number % 2), 1))
        plants = [each for each in plants if each.symbol == "fall" or abs(each.x - centre) > span / 2 + 4]
        if city.text:
            roof = (-52, -92, -138)[city.points - 1]
            labels.append(
                _clear_of(_label(city.text, centre, roof - 16, 7.6, 120, roof), [*neighbours, *labels])
            )
    room = right - left + (40 if right - left == width else -46)
    name = _label(text_of(region, "name"), (left + right) // 2, 54, 11.5, room)
    return Land(terrain, ground(left, right, width), behind, [*plants, *towns], name, labels)


def _label(text: str, x: int, y: int, letter: float, room: int, foot: int = 0) -> Label:
    most = round(room / letter * 1.4)
    text = shortened(text, most)
    letters = sum(1.7 if unicodedata.east_asian_width(c) == "W" else 1 for c in text)
    return Label(text, x, y, min(room, round(letters * letter)), foot)


def _clear_of(label: Label, others: Sequence[Label]) -> Label:
    near = [each for each in others if abs(each.x - label.x) < (each.width + label.width) / 2 + 16]
    y = label.y
    while any(abs(each.y - y) < 23 for each in near):
        y -= 4
    return Label(label.text, label.x, y, label.width, label.foot)


def _in_words(region: Entries, idiom: Idiom) -> str:
    town = idiom.word("city")
    cities = [
        f"the {CITY_SIZES[city.points]} {town} of {city.text}"
        if city.text
        else f"a {CITY_SIZES[city.points]} {town}"
        for city in under(region, "city")
    ]
    name = text_of(region, "name") or f"An unnamed {idiom.word('region')}"
    size, terrain = text_of(region, "size"), idiom.terrain(text_of(region, "terrain"))
    return f"{name} is {size} and {terrain}, with {listed(cities) or f'no {town}'}."


def in_words(regions: Sequence[Entries], idiom: Idiom) -> str:
    """For whoever cannot see the picture."""
    return " ".join(_in_words(each, idiom) for each in regions)
