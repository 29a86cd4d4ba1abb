"""A character's boxes, as its sheets draw them."""

from typing import NamedTuple

from django import template

from chargen.rules.attributes import HIGHEST
from chargen.rules.wounds.boxes import Boxes, boxes_for
from chargen.rules.wounds.tracks import look

register = template.Library()


class BoxRow(NamedTuple):
    attribute: str
    marked: int
    size: int
    penalised: bool

    @property
    def numbers(self) -> range:
        return range(1, self.size + 1)


@register.filter
def box_row(wounds: Boxes | None, attribute: str) -> BoxRow:
    """A blank sheet has no wounds, and the most boxes that anybody can."""
    if not wounds:
        return BoxRow(attribute, 0, boxes_for(HIGHEST), False)
    marked, size = wounds.marked.get(attribute, 0), wounds.size.get(attribute, 0)
    return BoxRow(attribute, marked, size, bool(wounds.penalty(attribute)))


@register.filter
def box_rows(wounds: Boxes) -> list[BoxRow]:
    return [box_row(wounds, attribute) for attribute in wounds.size]


register.filter("look", look)
