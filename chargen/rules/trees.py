"""Templates laid out as trees, whatever shape a campaign's own prerequisites give them."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from msgspec import Struct

from chargen.rules.catalogue import Template

# A longer chain goes on as a tree of its own, so that it still fits a phone.
MOST_LEVELS = 5


class Branch(Struct, frozen=True):
    template: Template
    branches: tuple["Branch", ...] = ()

    def __iter__(self) -> Iterator[Template]:
        yield self.template
        for branch in self.branches:
            yield from branch


def trees(templates: Sequence[Template]) -> list[Branch]:
    """Each template appears once, under the first parent that it names. A circle is cut open."""
    ids = {template.id for template in templates}
    children: defaultdict[str | None, list[Template]] = defaultdict(list)
    for template in templates:
        parent = next((id for id in template.follows if id in ids and id != template.id), None)
        children[parent].append(template)

    placed: set[str] = set()
    waiting = deque([*children[None], *templates])

    def grow(template: Template, level: int) -> Branch:
        placed.add(template.id)
        below = [child for child in children[template.id] if child.id not in placed]
        if level == MOST_LEVELS:
            waiting.extendleft(reversed(below))
            below = []
        return Branch(template, tuple(grow(child, level + 1) for child in below))

    grown = []
    while waiting:
        if (root := waiting.popleft()).id not in placed:
            grown.append(grow(root, 1))
    return grown
