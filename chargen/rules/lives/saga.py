"""All that a composer knows: the lives at one table, their world, and what has been told so far."""

from collections.abc import Mapping

from msgspec import Struct

from chargen.rules.lives.corpus import Corpus
from chargen.rules.lives.people import Acquaintance
from chargen.rules.names import Culture
from chargen.rules.phrases import Someone


class Lifetime(Struct, frozen=True, kw_only=True):
    """A character as far as it has got. `then` is its age at that point, and `job` its latest template."""

    id: int
    someone: Someone
    age: int
    then: int
    background: str = ""
    job: str = ""
    calling: str = ""
    region: str = ""
    city: str = ""
    faith: str = ""
    shielded: bool = False

    @property
    def ago(self) -> int:
        return self.age - self.then


class Memory(Struct, frozen=True, kw_only=True):
    """A line that has been told. It `stands` once its round has settled with no diamond on it."""

    life: int
    kind: str
    ago: int
    frame: str = ""
    template: str = ""
    person: Acquaintance | None = None
    dies: bool = False
    event: str = ""
    stands: bool = True
    struck: bool = False
    beat: int = 0
    event_id: int | None = None
    # Who was behind its event.
    behind: Acquaintance | None = None


class Surroundings(Struct, frozen=True, kw_only=True):
    """Any of it may be missing."""

    nation: str = ""
    cities: tuple[str, ...] = ()
    tribes: tuple[str, ...] = ()
    association: str = ""
    brief: str = ""
    mature: bool = False


class Saga(Struct, frozen=True, kw_only=True):
    corpus: Corpus
    cultures: tuple[Culture, ...]
    ships: tuple[str, ...]
    lives: Mapping[int, Lifetime]
    around: Surroundings = Surroundings()
    # The table's own, which names its crew's ship.
    number: int = 0
    memories: tuple[Memory, ...] = ()
    # Lines from the campaign's finished tables, whose people may come back here, and the lives that had them.
    elsewhere: tuple[Memory, ...] = ()
    absent: Mapping[int, Lifetime] = {}
    # The keys of the wordings that this table has seen, and of those that other tables have lately used.
    spent: frozenset[str] = frozenset()
    worn: frozenset[str] = frozenset()
    # Those that only other seats were offered, and that nobody played.
    unplayed: frozenset[str] = frozenset()
    # Of everyone and every event in the campaign.
    names: frozenset[str] = frozenset()
    # The ids of people in lines that other seats may be about to play.
    engaged: frozenset[int] = frozenset()
    # How many lines this seat has been offered.
    asked: int = 0

    def life(self, id: int) -> Lifetime:
        return self.lives.get(id) or self.absent[id]


class Prompting(Struct, frozen=True, kw_only=True):
    """A card about to be played on a life.

    A diamond says what kind of card it saves the life `from_`, and the `foe`, `event` and `template` of that.
    """

    kind: str
    life: int
    template: str = ""
    calling: str = ""
    part: int | None = None
    from_: str = ""
    foe: Acquaintance | None = None
    event: str = ""
    # What sort of event that is, as tags.
    nature: tuple[str, ...] = ()


class Telling(Struct, frozen=True, omit_defaults=True):
    """A composed line. A person with no `id` is new. An event has a `title`."""

    text: str
    frame: str = ""
    person: Acquaintance | None = None
    dies: bool = False
    title: str = ""
    # It is one of the plain lines.
    is_last_resort: bool = False
    is_of_love: bool = False
