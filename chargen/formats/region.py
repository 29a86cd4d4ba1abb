"""The `volant-region` file."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from chargen.formats.reading import Document, shaped
from chargen.rules.finishing import check_traits
from chargen.rules.gazetteer import region
from chargen.rules.gazetteer.entries import Entry
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, listed, spelled, tidy

CITY_COSTS = {size: cost for cost, size in region.CITY_SIZES.items()}


class City(Struct, frozen=True):
    size: str


class RegionFile(Struct, frozen=True):
    """Only what a budget bears on. The rest of the file is free."""

    size: str
    terrain: str
    resources: Mapping[str, Annotated[tuple[str, ...], Meta(max_length=200)]]
    traits: Mapping[str, int]
    cities: Annotated[tuple[City, ...], Meta(max_length=200)] = ()
    name: object = ""

    def entries(self) -> Iterator[Entry]:
        yield Entry("terrain", text=_one_of("The terrain", self.terrain, region.TERRAINS))
        yield Entry("size", text=_one_of("The region's size", self.size, region.CITY_POINTS))
        for kind, names in self.resources.items():
            heading = _one_of("A kind of resource", kind, region.RESOURCES)
            for slot, name in enumerate(names):
                if not fold(name):
                    raise Refusal(f"One of the {heading} resources has no name.")
                yield Entry(heading, slot, name)
        for slot, city in enumerate(self.cities):
            yield Entry("city", slot, points=CITY_COSTS[_one_of("A city's size", city.size, CITY_COSTS)])
        for slot, (word, points) in enumerate(self.traits.items()):
            yield Entry("trait", slot, word, points)


def _one_of(what: str, typed: str, names: Iterable[str]) -> str:
    if (meant := spelled(typed, names)) is None:
        raise Refusal(f"{what} must be {listed(names, 'or')}, not “{tidy(typed)[:60]}”.")
    return meant


def judge(document: Document) -> Document:
    file = shaped(document, RegionFile)
    entries = tuple(file.entries())
    check_traits(file.traits)
    region.check_complete(entries)
    return {
        "name": file.name,
        "city_points_left": region.budgets(entries)["city"].left,
        "largest_ship": region.largest_ship(entries),
    }
