"""Whom each life ends with."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from chargen.rules.lives.people import Acquaintance


class Romance(Struct, frozen=True):
    """A heart. It has no `lover` if its story names nobody."""

    lover: Acquaintance | None = None
    cancelled: bool = False
    dead: bool = False
    parted: bool = False


class LastLove(Struct, frozen=True):
    """`rivals` are the other characters who end with the same lover."""

    fate: Literal["together", "mourning", "parted", "unnamed", "escaped", "alone"]
    lover: Acquaintance | None = None
    earlier: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()


def _last_love(romances: Sequence[Romance]) -> LastLove:
    if not (lived := [each for each in romances if not each.cancelled]):
        return LastLove("escaped", romances[-1].lover) if romances else LastLove("alone")
    *before, last = lived
    earlier = tuple(
        dict.fromkeys(each.lover.name for each in before if each.lover and each.lover != last.lover)
    )
    if last.lover is None:
        return LastLove("unnamed", None, earlier)
    return LastLove("mourning" if last.dead else "parted" if last.parted else "together", last.lover, earlier)


def last_loves(names: Mapping[int, str], romances: Mapping[int, Sequence[Romance]]) -> dict[int, LastLove]:
    """By character. One who played the lover in another life, and has none itself, ends with that one."""
    own = {id: _last_love(romances.get(id, ())) for id in names}
    together = {id: each.lover for id, each in own.items() if each.fate == "together" and each.lover}
    loves = dict(own)
    for id, lover in together.items():
        rivals = tuple(names[other] for other, theirs in together.items() if other != id and theirs == lover)
        loves[id] = replace(own[id], rivals=rivals)
        if lover.character in own and loves[lover.character].fate in ("alone", "escaped", "parted"):
            loves[lover.character] = LastLove("together", Acquaintance(names[id], "lover", character=id))
    return loves
