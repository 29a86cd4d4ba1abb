"""The engraver's marks. Shading is a dashed stroke round a shape's own outline, so it costs few bytes."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from chargen.rules.monsters.plates.shapes import figures

INK, PAPER, BONE, BLOOD, GORE, EMBER = "#14110f", "#e9dcbc", "#eee2c2", "#8f1d17", "#3d0b0a", "#f5c860"


class Burin:
    """`tint` is the wash that the creature's lit side was coloured with."""

    def __init__(self, rng: Random, tint: str) -> None:
        self.rng, self.tint = rng, tint
        self.marks: list[str] = []

    def about(self, middle: float, spread: float) -> float:
        return middle + self.rng.uniform(-spread, spread)

    def fill(self, path: str, colour: str = INK, edge: str = "", width: float = 1.2) -> None:
        if path:
            stroke = f' stroke="{edge}" stroke-width="{width:g}"' if edge else ""
            self.marks.append(f'<path d="{path}" fill="{colour}"{stroke}/>')

    def score(self, path: str, colour: str = INK, width: float = 1.2, dashes: str = "") -> None:
        if path:
            ends = f'stroke-dasharray="{dashes}"' if dashes else 'stroke-linecap="round"'
            self.marks.append(
                f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" {ends}/>'
            )

    @contextmanager
    def group(self, attributes: str) -> Iterator[None]:
        self.marks.append(f"<g {attributes}>")
        yield
        self.marks.append("</g>")

    @contextmanager
    def placed(
        self, at: complex, degrees: float = 0, scale: float = 1, *, flip: bool = False
    ) -> Iterator[None]:
        sizes = f"{-scale if flip else scale:.2f} {scale:.2f}"
        with self.group(f'transform="translate({figures(at)})rotate({degrees:.0f})scale({sizes})"'):
            yield

    @contextmanager
    def within(self, path: str, colour: str) -> Iterator[str]:
        """Draws a shape with its outline, and keeps what follows inside it. Gives the shape's address."""
        name = f"m{len(self.marks)}"
        self.marks.append(
            f'<g fill="{colour}" stroke="{INK}" stroke-width="3" paint-order="stroke">'
            f'<path id="{name}" d="{path}"/></g><clipPath id="c{name}"><use href="#{name}"/></clipPath>'
        )
        with self.group(f'clip-path="url(#c{name})"'):
            yield f"#{name}"

    def shade(self, shape: str, depth: float) -> None:
        """Black, but for a rim of light from above that is feathered into it."""
        use = f'<use href="{shape}" stroke-width='
        self.marks.append(
            f'<g transform="translate({depth * 0.5:.1f} {depth:.1f})" fill="{INK}" stroke="{INK}">'
            f'{use}"{depth * 0.9:.1f}" stroke-dasharray="2.2 1.4"/>'
            f'{use}"{depth * 1.8:.1f}" stroke-dasharray="1 2.6"/></g>'
        )

    def mass(self, path: str, depth: float) -> None:
        with self.within(path, self.tint) as shape:
            self.shade(shape, depth)

    def pale(self, path: str, depth: float, colour: str = BONE) -> None:
        """Bone or skin: light, and hatched where it turns away below."""
        with self.within(path, colour) as shape:
            use = f'<use href="{shape}" stroke-width='
            self.marks.append(
                f'<g transform="translate({depth * -0.35:.1f} {depth * -0.25:.1f})"'
                f' fill="none" stroke="{INK}">'
                f'{use}"{depth * 1.3:.1f}" stroke-dasharray=".6 1.4"/>'
                f'{use}"{depth * 0.5:.1f}" stroke-dasharray="1.3 .7"/></g>'
            )
