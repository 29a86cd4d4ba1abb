"""The colours of the birds, and the few strokes that they are drawn with."""

from typing import NamedTuple

Point = tuple[float, float]
INK = "#1d1a22"


class Paint(NamedTuple):
    body: str
    shade: str
    light: str


PAINTS = {
    "soot": Paint("#343847", "#23252f", "#565d75"),
    "slate": Paint("#7d8b9c", "#5b6878", "#b4c0cc"),
    "snow": Paint("#f1eee6", "#d3cfc6", "#ffffff"),
    "olive": Paint("#7f8746", "#5d6531", "#b3b878"),
    "tawny": Paint("#a87c48", "#7d5730", "#d9b684"),
    "rust": Paint("#93472a", "#672f1c", "#c67d4c"),
    "emerald": Paint("#1f9468", "#13694c", "#6fd3a0"),
    "kingfisher": Paint("#2374b8", "#174f85", "#6db8e8"),
    "plum": Paint("#6c447c", "#4b2d58", "#a37cb3"),
    "gold": Paint("#dba631", "#aa7a1b", "#f5d677"),
    "rose": Paint("#d9667f", "#a8455d", "#f3a9b6"),
}


def path(*parts: str | Point) -> str:
    return "".join(each if isinstance(each, str) else f" {each[0]:.0f} {each[1]:.0f}" for each in parts)


def shape(outline: str, fill: str, width: float = 1.1) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{INK}" stroke-width="{width}"/>'


def stroke(line: str, colour: str, width: float) -> str:
    return f'<path d="{line}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
