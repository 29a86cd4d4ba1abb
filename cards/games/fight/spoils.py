"""Sharing out what the beaten left, once the party holds the field."""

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
KINDS = ("harvest", "item", "coin")


class Heap(Struct, frozen=True):
    """All that there was of one thing. `foe` had it first, and `taken_by` has a key for each taking.

    Characters take one thing at a time, so that friends can share. Coin, and what is stored, goes whole.
    """

    key: str
    prize: Prize
    foe: str
    source: str
    taken_by: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return self.prize.kind

    @property
    def count(self) -> int:
        """What is left."""
        gone = STORES in self.taken_by or (self.kind == "coin" and self.taken_by)
        return 0 if gone else self.prize.count - len(self.taken_by)

    @property
    def name(self) -> str:
        thing = self.prize.ingredient or self.prize.item
        return thing.name if thing else "Coin"

    @property
    def words(self) -> str:
        if ingredient := self.prize.ingredient:
            return f"Its quality is {ingredient.quality}. {ingredient.description}".strip()
        return self.prize.item.description if self.prize.item else "From their pockets."

    def label(self, count: int) -> str:
        if self.kind == "coin":
            return f"{count:,} in small coin"
        return self.name if count == 1 else f"{self.name} ×{count:,}"

    def __str__(self) -> str:
        return self.label(self.count or self.prize.count)


def heaps_of(
    fighters: Iterable[Fighter], ending: str, taken: Mapping[str, tuple[str, ...]]
) -> tuple[Heap, ...]:
    """A foe that fled took its own away."""
    heaps: dict[Prize, Heap] = {}
    for foe in fighters if ending == "party" else ():
        for prize in foe.prizes if foe.beaten else ():
            if heap := heaps.get(thing := replace(prize, count=1)):
                heaps[thing] = replace(heap, prize=replace(prize, count=heap.prize.count + prize.count))
            else:
                key = str(len(heaps))
                heaps[thing] = Heap(key, prize, foe.block.name, foe.source, taken.get(key, ()))
    return tuple(sorted(heaps.values(), key=lambda each: KINDS.index(each.kind)))


def take(melee: Melee, move: Take) -> None:
    if not melee.ending:
        raise Refusal("The spoils must wait until the fight is over.")
    heaps = heaps_of(melee.order, melee.ending, melee.taken)
    if (heap := next((each for each in heaps if each.key == move.prize), None)) is None:
        raise Refusal("There is no such thing among the spoils.")
    if not heap.count:
        last = melee.by_key.get(heap.taken_by[-1])
        raise Refusal(f"The last of that has gone to {melee.name(last) if last else 'the stores'}.")
    count = 1 if move.who and heap.kind != "coin" else heap.count
    if move.who:
        who = melee.fighter(move.who)
        if not who.character or who.status == "dead":
            raise Refusal(f"{melee.name(who)} can take no share of the spoils.")
        text = "{} harvests {}." if heap.kind == "harvest" else "{} takes {}."
        melee.say(text, who, heap.label(count), kind="play")
    elif heap.kind == "harvest":
        raise Refusal("An ingredient keeps only in a satchel, so choose who takes it.")
    else:
        melee.say("Into the stores: {}.", heap.label(count), kind="play")
    melee.taken[heap.key] = (*heap.taken_by, move.who or STORES)
    melee.marks.append(Taken(move.who, replace(heap.prize, count=count), heap.source))
