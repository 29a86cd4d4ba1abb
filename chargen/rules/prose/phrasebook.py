"""The written sentences from which a life is told. docs/sheets.md describes them."""

from collections.abc import Mapping

from msgspec import Struct


class Thread(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Someone who comes into a life in `childhood` or at a later `turn`, and how things stand `now`."""

    role: str
    now: str
    childhood: str = ""
    turn: str = ""
    pronouns: str = ""
    calling: str = ""
    mature: bool = False


class Phrasebook(Struct, frozen=True):
    pools: Mapping[str, Mapping[str, tuple[str, ...]]]
    threads: tuple[Thread, ...]

    def pool(self, heading: str, key: str) -> tuple[str, ...]:
        return self.pools.get(heading, {}).get(key, ())
