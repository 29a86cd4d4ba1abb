"""Best-first search, backwards from the goal.

A draft is a set of options that the route is to contain, in no order, and a set that it is not to. While the
draft lacks something, it branches over the sources of that thing. Each branch bans the sources tried before
it, so no set is met twice. The draft that could end cheapest goes first, so the first route is the best.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from chargen.rules.catalogue import Requirement
from chargen.rules.life import Step
from chargen.rules.planner.bargain import Bargains
from chargen.rules.planner.gates import Gates
from chargen.rules.planner.needs import members
from chargen.rules.planner.options import Options


class Draft(NamedTuple):
    chosen: int
    banned: int
    cost: int
    lived: int


class Search:
    def __init__(self, options: Options, goal: Requirement) -> None:
        self.options, self.goal = options, options.need(goal)
        order, self.reach = options.survey()
        self.bargains = Bargains(options, order, *options.shortfall(goal))
        self.gates = Gates(options, order)
        self.budget = 0

    def route(self, budget: int, haste: int = 1) -> tuple[Step, ...]:
        """Empty if none is within budget. `haste` weighs what is left to pay: sooner, but perhaps dearer."""
        self.budget, tickets = budget, count(0, -1)
        queue = [(0, 0, 0, Draft(0, ~self.reach, 0, 0))]
        while queue:
            floor, _, _, draft = heappop(queue)
            self.options.work.do(10)
            ahead = self.gates.ahead(draft.chosen, draft.banned)
            if (outlook := self._outlook(draft, ahead)) is None:
                continue
            owed, bargain = outlook
            if draft.cost + owed > budget:
                continue
            if (least := draft.cost + haste * owed) > floor:
                heappush(queue, (least, -draft.cost, next(tickets), draft))
                continue
            if ahead:
                # The cheap ways are searched longest, so they come last, with the dear ones banned.
                ways = sorted(members(ahead[0]), key=lambda number: -self.options.all[number].price)
                branches = self._branches(draft, ways)
            elif bargain:
                branches = self._either_way(draft, bargain)
            else:
                lived = self.options.take_in_order(draft.chosen, draft.lived)[1]
                if self.goal.is_met(lived):
                    return self._steps(lived)
                branches = self._gated(draft._replace(lived=lived))
            for branch in branches:
                first = max(floor, branch.cost) if haste == 1 else branch.cost
                heappush(queue, (first, -branch.cost, next(tickets), branch))
        return ()

    def _outlook(self, draft: Draft, gates: list[int]) -> tuple[int, int] | None:
        """The least that is left to pay, and the options that would make up the goal; None at a dead end."""
        if gates and not gates[0]:
            return None
        if self.goal.is_met(draft.chosen):
            return self.gates.toll(gates), 0
        if (bargain := self.bargains.cheapest(draft.chosen, draft.banned)) is None:
            return None
        apart = [ways for ways in gates if not ways & self.bargains.relevant]
        return max(bargain[0] + self.gates.toll(apart), self.gates.toll(gates)), bargain[1]

    def _gated(self, draft: Draft) -> Iterator[Draft]:
        """The same draft again, once the gate that stops it is known."""
        stuck = draft.chosen & ~draft.lived & self.bargains.relevant
        self.gates.learn(self._eldest(stuck), draft.chosen, draft.lived, draft.banned)
        yield draft

    def _eldest(self, options: int) -> int:
        return next(
            each for each in members(options) if self.options.all[each].ancestry & options == 1 << each
        )

    def _with(self, draft: Draft, number: int) -> Iterator[Draft]:
        """The draft with an option and its ancestry, unless they clash with it or each other."""
        chosen, banned, cost, lived = draft
        for added in members(self.options.all[number].ancestry & ~chosen):
            if banned >> added & 1:
                return
            option = self.options.all[added]
            chosen, cost = chosen | 1 << added, cost + option.price
            banned |= self.options.slots[option.slot] & ~(1 << added)
        if cost <= self.budget:
            yield Draft(chosen, banned, cost, lived)

    def _without(self, draft: Draft, number: int) -> Draft:
        return Draft(draft.chosen, draft.banned | self.options.all[number].offspring, draft.cost, draft.lived)

    def _either_way(self, draft: Draft, bargain: int) -> Iterator[Draft]:
        number = self._eldest(bargain)
        yield from self._with(draft, number)
        yield self._without(draft, number)

    def _branches(self, draft: Draft, sources: list[int]) -> Iterator[Draft]:
        for number in sources:
            yield from self._with(draft, number)
            draft = self._without(draft, number)

    def _steps(self, chosen: int) -> tuple[Step, ...]:
        taken = [self.options.all[number] for number in self.options.take_in_order(chosen)[0]]
        picks = {(each.template.id, each.pick[0]): each.pick[1] for each in taken if each.pick}
        return tuple(
            Step(template, tuple(picks.get((template.id, at), "") for at in range(len(template.choices))))
            for template in (each.template for each in taken if not each.pick)
        )
