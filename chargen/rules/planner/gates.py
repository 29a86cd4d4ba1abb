"""What a search learns from each draft that turns out not to be legal.

Skills open Professions that give skills, often in circles, so following prerequisites backwards wanders.
Instead we let a life take all that it can without opening the template in question. Any route to that
template must leave this yard, and the few options by which it can are a gate. Planning research calls
them landmarks.
"""

from functools import cached_property
from typing import NamedTuple

from chargen.rules.life import STOP_BELOW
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

    @cached_property
    def _helped_by(self) -> list[int]:
        """For each option, the others whose needs it does something to meet."""
        helped = [0] * len(self.options.all)
        for number in self.cheapest_first:
            for source in members(self.options.sources_of(1 << number)):
                helped[source] |= 1 << number
        return helped

    def learn(self, target: int, chosen: int, lived: int, banned: int) -> None:
        """Finds a gate before `target` that none of `chosen` passes."""
        options, yard, ways, has_paid = self.options, lived, 0, False
        stuck, touchy = self._stuck(chosen & ~yard)
        frontier = [each for each in options.legal_among(self.cheapest_first, yard) if not yard >> each & 1]
        while frontier:
            options.work.do(len(frontier))
            # What is banned comes last, where it is likeliest to be a way: a branch that need not be tried.
            ready = [each for each in frontier if not banned >> each & 1] or frontier
            price = max(1, min(options.all[each].price for each in ready))
            if price >= STOP_BELOW and not (ways or has_paid):
                # No run of cheap steps will do, which is a gate too, and one with a high toll.
                self.known.append(Gate(yard, sum(1 << each for each in frontier)))
                has_paid = True
            before = yard
            for number in (each for each in ready if options.all[each].price <= price):
                grown = yard | options.all[number].with_picks & ~ways
                if stirs := grown & ~yard & touchy and options.legal_among(stuck, grown):
                    grown = options.take_in_order(chosen, grown)[1]
                if grown >> target & 1:
                    ways |= 1 << number
                    continue
                yard = grown
                if stirs:
                    stuck, touchy = self._stuck(chosen & ~yard)
            frontier = [each for each in frontier if not (yard | ways) >> each & 1]
            frontier += self._opened(yard, yard & ~before, ways | sum(1 << each for each in frontier))
        self.known.append(Gate(yard, ways))

    def _stuck(self, waiting: int) -> tuple[list[int], int]:
        """Those that wait for no ancestor among them, and all that could help those."""
        eldest = [each for each in members(waiting) if self.options.all[each].ancestry & waiting == 1 << each]
        return eldest, self.options.sources_of(sum(1 << each for each in eldest))

    def _opened(self, yard: int, fresh: int, seen: int) -> list[int]:
        """What the `fresh` part of the yard has made legal."""
        helped = 0
        for number in members(fresh):
            helped |= self._helped_by[number]
        return self.options.legal_among(list(members(helped & ~yard & ~seen)), yard)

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
