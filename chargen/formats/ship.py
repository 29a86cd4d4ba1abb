"""The `volant-ship` file."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from chargen.formats.reading import Document, read_document, shaped, written
from chargen.rules.refusal import Refusal
from chargen.rules.ships.design import (
    NAME_LENGTH,
    SLIPWAYS,
    Design,
    ShipSize,
    cell_id,
    check_layout,
)
from chargen.rules.ships.hull import SIDES, Cell, Hull, Section, check_cluster
from chargen.rules.words import fold, tidy

FORMAT = "volant-ship"
MOST_SECTIONS, MOST_SALVOS, MOST_DICE = 500, 1000, 1000

Id = Annotated[str, Meta(max_length=200)] | int
Dice = Annotated[tuple[int, ...], Meta(max_length=MOST_DICE)]


class FiledSection(Struct, frozen=True):
    id: Id
    at: Cell
    integrity: int
    function: str | None = None


class FiledSalvo(Struct, frozen=True):
    on: Id
    dice: Dice
    further: Dice | None = None


class ShipFile(Struct, frozen=True):
    sections: Annotated[tuple[FiledSection, ...], Meta(max_length=MOST_SECTIONS)]
    name: str | None = None
    salvos: Annotated[tuple[FiledSalvo, ...], Meta(max_length=MOST_SALVOS)] | None = None


class YardFile(Struct, frozen=True):
    """What a shipyard adds."""

    size: ShipSize | None = None
    traits: dict[str, int] = field(default_factory=dict)


def _sections(file: ShipFile) -> tuple[Section, ...]:
    sections, seen = [], set[str]()
    for each in file.sections:
        if not fold(id := tidy(str(each.id))):
            raise Refusal("Every section needs an id.")
        if fold(id) in seen:
            raise Refusal(f"Two sections are called “{id}”.")
        if not 1 <= each.integrity <= SIDES:
            raise Refusal(f"The integrity of “{id}” must be from 1 to {SIDES}, and is {each.integrity}.")
        seen.add(fold(id))
        sections.append(Section(id, each.at, each.integrity, fold(each.function or "")))
    check_cluster(sections)
    return tuple(sections)


def judge(document: Document) -> Document:
    hull = Hull(_sections(file := shaped(document, ShipFile)))
    ids = {fold(each.id): each.id for each in hull.sections}
    for number, salvo in enumerate(file.salvos or (), 1):
        try:
            hull = hull.struck(ids.get(fold(on := str(salvo.on)), on), salvo.dice, salvo.further or ())
        except Refusal as refusal:
            raise Refusal(f"Salvo {number}: {refusal}") from None
    return {
        "sections": {id: hull.integrity(each) for id, each in hull.aboard.items()},
        "mass": hull.mass,
        "knocked_out": list(hull.knocked_out),
        "adrift": [list(piece) for piece in hull.adrift],
    }


def _on_the_slipway(sections: tuple[Section, ...]) -> tuple[Section, ...]:
    """Its nose first, its lowest deck on the stocks, and a narrow ship amidships."""
    x, y, deck = (min(each.at[axis] for each in sections) for axis in range(3))
    y -= all(each.at[1] == y for each in sections)
    cells = ((each.at[0] - x, each.at[1] - y, each.at[2] - deck) for each in sections)
    moved = (replace(each, id=cell_id(at), at=at) for each, at in zip(sections, cells, strict=True))
    return tuple(sorted(moved, key=lambda each: each.at))


def read_design(data: bytes) -> Design:
    """As she was built, before any salvo. With no size she takes the smallest that holds her."""
    document = read_document(data, FORMAT)
    file, extras = shaped(document, ShipFile), shaped(document, YardFile)
    if len(name := tidy(file.name or "")) > NAME_LENGTH:
        raise Refusal(f"A ship’s name can have {NAME_LENGTH} characters at most.")
    sections, traits = _on_the_slipway(_sections(file)), [(tidy(it), n) for it, n in extras.traits.items()]
    fits = (
        size
        for size, slipway in SLIPWAYS.items()
        if len(sections) <= slipway.sections
        and all(slipway.holds(each.at) and each.integrity <= slipway.stone for each in sections)
    )
    size: ShipSize = extras.size or [*fits, *reversed(SLIPWAYS)][0]
    check_layout(Design(name, size, sections))
    return shaped(
        {"name": name, "size": size, "sections": msgspec.to_builtins(sections), "traits": traits}, Design
    )


def write_design(design: Design) -> bytes:
    heading = {"format": FORMAT, "version": 1, "name": design.name, "size": design.size}
    return written(
        {**heading, "traits": dict(design.traits), "sections": msgspec.to_builtins(design.sections)}
    )
