"""The cheapest way to the goal if templates needed nothing but their parents: a knapsack over the trees.

No real route costs less, which is what lets the search drop most of its branches.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from chargen.rules.planner.needs import Supply
from chargen.rules.planner.options import Options

# For each amount gained, the least price and the set of options that gains it.
Prices = dict[int, tuple[int, int]]
NOTHING: Prices = {0: (0, 0)}


class Bargains:
    def __init__(self, options: Options, order: Sequence[int], supply: Supply, short: int) -> None:
        self.options, self.short = options, short
        self.gains: dict[int, int] = {}
        self.slots_under: defaultdict[int | None, defaultdict[Hashable, list[int]]]
        self.slots_under = defaultdict(lambda: defaultdict(list))
        self.known: dict[tuple[int, int, int], Prices] = {}
        givers = sum(supply.values())
        for number in reversed(order):
            option = options.all[number]
            if option.offspring & givers:
                self.gains[number] = next((gain for gain, some in supply.items() if some >> number & 1), 0)
                self.slots_under[option.parents[0] if option.parents else None][option.slot].append(number)
        self.relevant = sum(1 << number for number in self.gains)
        self.answers: dict[tuple[int, int], tuple[int, int] | None] = {}

    def cheapest(self, chosen: int, banned: int) -> tuple[int, int] | None:
        """The price of what must be added to `chosen`, and a set that would do, if any would."""
        key = chosen, banned = chosen & self.relevant, banned & self.relevant
        if key not in self.answers:
            self.options.work.do(len(self.gains))
            prices: dict[int, Prices] = {}
            for number in self.gains:
                family = self.options.all[number].offspring
                if (state := (number, chosen & family, banned & family)) not in self.known:
                    self.known[state] = self._of_option(number, chosen, banned, prices)
                prices[number] = self.known[state]
            self.answers[key] = self._under(None, NOTHING, prices).get(self.short)
        return self.answers[key]

    def _of_option(self, number: int, chosen: int, banned: int, prices: dict[int, Prices]) -> Prices:
        if banned >> number & 1:
            return NOTHING
        gain = min(self.gains[number], self.short)
        if chosen >> number & 1:
            return self._under(number, {gain: (0, 0)}, prices)
        return self._under(number, {gain: (self.options.all[number].price, 1 << number)}, prices) | NOTHING

    def _under(self, parent: int | None, own: Prices, prices: dict[int, Prices]) -> Prices:
        for rivals in self.slots_under[parent].values():
            either = [pair for rival in rivals for pair in prices[rival].items()]
            self.options.work.do(len(own) * len(either))
            own = self._both(own, either)
        return own

    def _both(self, one: Prices, other: Iterable[tuple[int, tuple[int, int]]]) -> Prices:
        both: Prices = {}
        short = self.short
        for gain, (price, options) in other:
            for more, (extra, others) in one.items():
                total = gain + more if gain + more < short else short
                if total not in both or price + extra < both[total][0]:
                    both[total] = (price + extra, options | others)
        return both
