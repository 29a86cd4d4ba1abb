"""Birds and ships, drawn."""

from collections.abc import Mapping

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from chargen.rules.birds.breeds import GIFTS, Breed, Endowment
from chargen.rules.birds.plumage import plumage_code
from chargen.rules.ships.design import FITTINGS, Fitting
from chargen.rules.ships.drawing import draw
from chargen.rules.ships.handling import Qualities, qualities
from chargen.rules.ships.hull import Hull
from chargen.rules.ships.stations import STATIONS, Station

register = template.Library()


def plumage_url(breed: Breed, livery: str = "party") -> str:
    return reverse("plumage", args=[plumage_code(breed, livery)])


@register.simple_tag
def plumage(breed: Breed, livery: str = "party", alt: str = "") -> str:
    return format_html(
        '<img class="plumage" src="{}" width="250" height="220" alt="{}">', plumage_url(breed, livery), alt
    )


@register.simple_tag
def ship_drawing(hull: Hull, kind: str, number: int = 0, look: str = "", label: str = "") -> str:
    """`kind` and `number` tell it from the others on its page. With no `label` it is only an ornament."""
    box, markup = draw(hull, f"{kind}{int(number)}")
    role = format_html('role="img" aria-label="{}"', label) if label else mark_safe('aria-hidden="true"')
    return format_html('<svg class="ship {}" viewBox="{}" {}>{}</svg>', look, box, role, mark_safe(markup))


@register.filter
def handling(hull: Hull) -> Qualities:
    return qualities(hull)


@register.filter
def endowments(breed: Breed) -> list[Endowment]:
    return [GIFTS[each] for each in breed.gifts]


@register.filter
def up_to(count: int) -> range:
    return range(1, count + 1)


@register.simple_tag
def ship_stations() -> Mapping[str, Station]:
    return STATIONS


@register.simple_tag
def ship_fittings() -> Mapping[str, Fitting]:
    return FITTINGS
