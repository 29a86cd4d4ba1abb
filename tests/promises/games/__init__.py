"""For each game in `HOSTS`, a module of the same name with:

- `FOR_ANY_MEMBER`: those of its routes that are not the GM's alone.
- `MOVES`: by tag, each move that a browser may send, well formed and made for Ada or by the GM.
- `begin(gm, ada, bo)`: a match under way in the sample campaign, and its secrets.
"""

from typing import NamedTuple


class Begun(NamedTuple):
    match: object
    # Text that only Ada may see, and that no file holds.
    sealed: tuple = ()
    # Text that only the GM may see.
    hidden: tuple = ()
