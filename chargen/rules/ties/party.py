"""What is known of each character when ties are proposed."""

from collections.abc import Sequence

from msgspec import Struct

from chargen.rules.phrases import Someone


class Seating(Struct, frozen=True):
    """What a table remembers of a character. `player` had the seat that kept it, and also `held` others."""

    character: int
    player: int | None
    shielded: bool
    held: tuple[int, ...] = ()


class Brush(Struct, frozen=True, kw_only=True):
    """One card in a life. `by` is the character whose player played it, and `part` one who was in it."""

    kind: str
    ago: int
    beat: int = 0
    template: str = ""
    cancelled: bool = False
    event: str = ""
    who: Someone | None = None
    role: str = ""
    dead: bool = False
    by: int | None = None
    part: int | None = None


class Fellow(Struct, frozen=True, kw_only=True):
    """`themes` are those of its batch's brief."""

    id: int
    lot: int
    someone: Someone
    age: int
    owner: int | None = None
    batch: int | None = None
    npc: bool = False
    shielded: bool = False
    background: str = ""
    calling: str = ""
    job: str = ""
    region: str = ""
    city: str = ""
    faith: str = ""
    brief: str = ""
    themes: tuple[str, ...] = ()
    held: tuple[int, ...] = ()
    brushes: Sequence[Brush] = ()


class Appearance(Struct, frozen=True):
    """Someone's part in the life of `character`. `text` is what is told of it, if it names them."""

    character: int
    role: str
    ago: int = 0
    text: str = ""
    frame: str = ""
    event: str = ""


class Bystander(Struct, frozen=True):
    """Someone of the stories or the prose, whom nobody plays. `npc` is the character made of them."""

    key: str
    name: str
    pronouns: str
    appearances: tuple[Appearance, ...]
    trade: str = ""
    dead: bool = False
    npc: int | None = None
    story_person: int | None = None

    @property
    def roles(self) -> dict[int, str]:
        """What they are to each life: a lover if ever they were, and otherwise what they were last."""
        return {
            each.character: each.role for each in sorted(self.appearances, key=lambda it: it.role == "lover")
        }

    @property
    def lives_by_role(self) -> dict[str, list[int]]:
        roles = self.roles
        return {role: [id for id in roles if roles[id] == role] for role in roles.values()}

    def told(self, *characters: int) -> list[str]:
        """What is said of them in these lives, or in all."""
        parts = (each for each in self.appearances if each.character in characters or not characters)
        lines = (each.text or (each.event and f"Was behind {each.event}.") for each in parts)
        return list(dict.fromkeys(filter(None, lines)))
