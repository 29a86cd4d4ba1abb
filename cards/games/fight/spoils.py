"""Sharing out what the beaten left, once the party holds the field. Harvest is the bestiary's affair."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from cards.games.fight.marks import Taken
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Take
from cards.games.fight.prizes import Prize
from cards.games.fight.state import Fighter
from chargen.rules.refusal import Refusal

STORES = "stores"


class Heap(Struct, frozen=True):
    """All of one thing. `foe` is the first that had any, and `taken_by` a fighter's key, STORES or nobody."""

    key: str
    prize: Prize
    foe: str
    taken_by: str = ""

    @property
    def kind(self) -> str:
        return "item" if self.prize.item else "coin"

    @property
    def count(self) -> int:
        return self.prize.count

    @property
    def name(self) -> str:
        return self.prize.item.name if self.prize.item else "Coin"

    @property
    def words(self) -> str:
        return self.prize.item.description if self.prize.item else "From their pockets."

    def __str__(self) -> str:
        if self.kind == "coin":
            return f"{self.count:,} in coin"
        return self.name if self.count == 1 else f"{self.name} ×{self.count:,}"


def heaps_of(fighters: Iterable[Fighter], ending: str, taken: Mapping[str, str]) -> tuple[Heap, ...]:
    """The coin comes last. A foe that fled took its own away."""
    heaps: dict[Prize, Heap] = {}
    for foe in fighters if ending == "party" else ():
        for prize in foe.prizes if foe.beaten else ():
            if heap := heaps.get(thing := replace(prize, count=1)):
                heaps[thing] = replace(heap, prize=replace(prize, count=heap.count + prize.count))
            else:
                key = str(len(heaps))
                heaps[thing] = Heap(key, prize, foe.block.name, taken.get(key, ""))
    return tuple(sorted(heaps.values(), key=lambda each: each.kind == "coin"))


def take(melee: Melee, move: Take) -> None:
    if not melee.ending:
        raise Refusal("The spoils must wait until the fight is over.")
    heaps = heaps_of(melee.order, melee.ending, melee.taken)
    if (heap := next((each for each in heaps if each.key == move.prize), None)) is None:
        raise Refusal("There is no such thing among the spoils.")
    if heap.taken_by:
        first = melee.by_key.get(heap.taken_by)
        raise Refusal(f"{heap} has gone to {melee.name(first) if first else 'the stores'} already.")
    if move.who:
        who = melee.fighter(move.who)
        if not who.character or who.status == "dead":
            raise Refusal(f"{melee.name(who)} can take no share of the spoils.")
        melee.say("{} takes {}.", who, str(heap), kind="play")
    else:
        melee.say("Into the stores: {}.", str(heap), kind="play")
    melee.taken[heap.key] = move.who or STORES
    melee.marks.append(Taken(move.who, heap.prize))
