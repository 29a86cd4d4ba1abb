"""What a search learns from each draft that turns out not to be legal.

Skills open Professions that give skills, often in circles, so following prerequisites backwards wanders.
Instead we let a life take all that it can without opening the template in question. Any route to that
template must leave this yard, and the few options by which it can are a gate. Planning research calls
them landmarks.
"""

from typing import NamedTuple

from chargen.rules.planner.needs import members
from chargen.rules.planner.options import Options


class Gate(NamedTuple):
    """Every legal route either stays in the `yard` or takes one of the `ways`."""

    yard: int
    ways: int


class Gates:
    def __init__(self, options: Options, order: list[int]) -> None:
        self.options = options
        self.cheapest_first = sorted(order, key=lambda number: options.all[number].price)
        self.free = sum(1 << number for number in order if not options.all[number].price)
        self.known: list[Gate] = []

    def learn(self, target: int, chosen: int, lived: int, banned: int) -> None:
        """Finds a gate before `target` that none of `chosen` passes."""
        options, yard, ways = self.options, lived, 0
        waiting = [number for number in self.cheapest_first if not chosen >> number & 1]
        touchy = options.sources_of(chosen & ~yard)
        # What is banned comes last, where it is likeliest to be a way: a branch that need not be tried.
        for held_back in (banned, 0):
            while ready := options.legal_among(waiting, yard, ways | held_back):
                for number in ready:
                    grown = yard | options.all[number].with_picks & ~ways
                    if grown & ~yard & touchy:
                        grown = options.take_in_order(chosen, grown)[1]
                    if grown >> target & 1:
                        ways |= 1 << number
                    else:
                        yard = grown
                waiting = [number for number in waiting if not (yard | ways) >> number & 1]
        self.known.append(Gate(yard, ways))

    def ahead(self, chosen: int, banned: int) -> list[int]:
        """The ways through each gate that a draft has yet to pass, the narrowest first."""
        self.options.work.do(len(self.known) // 4)
        unpassed = [ways & ~banned for yard, ways in self.known if not ways & chosen and chosen & ~yard]
        return sorted(unpassed, key=int.bit_count)

    def toll(self, gates: list[int]) -> int:
        """No more than it costs to pass them all: a price is shared among the gates that it serves."""
        toll, spent, paid = 0, self.free, dict[int, int]()
        for ways in gates:
            if ways & spent:
                continue
            left = {number: self.options.all[number].price - paid.get(number, 0) for number in members(ways)}
            self.options.work.do(2 * len(left))
            toll += (least := min(left.values()))
            for number, rest in left.items():
                paid[number] = paid.get(number, 0) + least
                spent |= (rest == least) << number
        return toll
