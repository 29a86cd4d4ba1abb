"""The stock designs of a setting."""

from collections.abc import Mapping

from msgspec import Struct

from chargen.rules.ships.design import Design


class Fleet(Struct, frozen=True):
    """`designs` are under the keys of their lines in the price list."""

    designs: Mapping[str, Design]
    trait_words: tuple[str, ...]
    enemy_names: tuple[str, ...]

    def fitting(self, key: str, size: str, price: int) -> Design:
        """For a ship bought with no layout: its own line's, or else the nearest of its size in price."""
        alike = [each for each in self.designs.values() if each.size == size] or self.designs.values()
        return self.designs.get(key) or min(alike, key=lambda each: abs(each.price - price))
