"""Where a search looks. A source yields what matches, and only what its searcher may see."""

from collections.abc import Callable, Iterable

from chargen.models.campaign import Player
from chargen.rules.search import Found, Sought

Source = Callable[[Player, Sought], Iterable[Found]]

SOURCES: list[Source] = []
