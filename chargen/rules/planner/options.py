"""Everything that one life might still take, numbered. Each pick of an either/or is an option of its own."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field

from chargen.rules.attributes import HIGHEST
from chargen.rules.catalogue import KINDS, Catalogue, Requirement, Template
from chargen.rules.life import Life
from chargen.rules.planner.needs import Need, Supply, members
from chargen.rules.planner.work import Work


@dataclass(slots=True)
class Option:
    """Options that share a `slot` exclude each other. `parents` are those that it cannot do without."""

    template: Template
    price: int = 0
    slot: Hashable = None
    pick: tuple[int, str] | None = None
    needs: list[Need] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)
    ancestry: int = 0
    offspring: int = 0
    with_picks: int = 0


class Options:
    def __init__(self, catalogue: Catalogue, life: Life, allowed: Collection[str], work: Work) -> None:
        self.life, self.work = life, work
        self.all: list[Option] = []
        self.numbers: dict[str, int] = {}
        self.slots: defaultdict[Hashable, int] = defaultdict(int)
        self._supplies: defaultdict[tuple[str, str], defaultdict[int, int]] = defaultdict(
            lambda: defaultdict(int)
        )
        for kind in KINDS[KINDS.index(life.next_kind) :]:
            for template in catalogue.of_kind(kind):
                if template.id not in life.taken:
                    self._add_template(template)
        self.templates = sum(1 << number for number in self.numbers.values())
        for id, number in self.numbers.items():
            option = self.all[number]
            if option.template.kind != life.next_kind:
                option.needs.append(Need.any_of(self.slots[KINDS[KINDS.index(option.template.kind) - 1]]))
            for requirement in () if id in allowed else option.template.requires:
                if not life.meets(requirement):
                    option.needs.append(self.need(requirement))
                    if requirement.template in self.numbers:
                        option.parents.append(self.numbers[requirement.template])

    def _add(self, option: Option) -> int:
        self.work.do(3)
        self.all.append(option)
        option.with_picks = bit = 1 << len(self.all) - 1
        self.slots[option.slot] |= bit
        return bit

    def _add_template(self, template: Template) -> None:
        number = self.numbers[template.id] = len(self.all)
        bit = self._add(
            Option(template, template.price, number if template.kind == "profession" else template.kind)
        )
        for name, gain in template.attributes.items():
            self._supplies[name, ""][gain] |= bit
        for name, gain in template.skills.items():
            self._supplies["", name][gain] |= bit
        for choice, skills in enumerate(template.choices):
            for skill in dict.fromkeys(skills):
                pick = Option(template, 0, (number, choice), (choice, skill), [Need.any_of(bit)], [number])
                self._supplies["", skill][1] |= self._add(pick)
        self.all[number].with_picks = (1 << len(self.all)) - bit

    def shortfall(self, leaf: Requirement) -> tuple[Supply, int]:
        """Where more is to be had, and how much more the life needs."""
        if leaf.template:
            return ({1: 1 << self.numbers[leaf.template]} if leaf.template in self.numbers else {}), 1
        held = self.life.attributes[leaf.attribute] if leaf.attribute else self.life.skills.get(leaf.skill, 0)
        beyond = leaf.attribute and leaf.least > HIGHEST
        supply = {} if beyond else self._supplies[leaf.attribute, leaf.skill]
        return {gain: givers for gain, givers in supply.items() if gain}, leaf.least - held

    def need(self, requirement: Requirement) -> Need:
        enough = sources = 0
        shortfalls = []
        for supply, short in map(self.shortfall, requirement.leaves()):
            self.work.do(3)
            for gain, givers in supply.items():
                sources |= givers
                enough |= givers if gain >= short else 0
            if short > 1:
                shortfalls.append((supply, short))
        return Need(enough, sources, tuple(shortfalls))

    def bind_first_step(self, blocked: Collection[str], forced: str, picks: Sequence[str]) -> None:
        """A club delays a template by one step, and a heart's template comes before all else."""
        for id, number in self.numbers.items():
            if forced and id != forced:
                self.all[number].needs.append(Need.any_of(1 << self.numbers[forced]))
            elif id in blocked:
                self.all[number].needs.append(Need.any_of(self.templates))
        for option in self.all:
            if picks and option.template.id == forced and option.pick not in (None, *enumerate(picks)):
                option.needs.append(Need.any_of(0))

    def sources_of(self, options: int) -> int:
        sources = 0
        for number in members(options):
            for need in self.all[number].needs:
                sources |= need.sources
        return sources

    def legal_among(self, numbers: Sequence[int], taken: int, but: int = 0) -> list[int]:
        """Those whose needs are met, whatever their price or slot."""
        self.work.do(len(numbers))
        legal = []
        for number in numbers:
            for need in self.all[number].needs:
                if not (need.enough & taken or (need.sources & taken and need.is_met(taken))):
                    break
            else:
                if not but >> number & 1:
                    legal.append(number)
        return legal

    def take_in_order(self, wanted: int, taken: int = 0) -> tuple[list[int], int]:
        """Takes from `wanted` while any is legal: their order, and all that is then taken."""
        order: list[int] = []
        self.work.do(3)
        while ready := self.legal_among(list(members(wanted & ~taken)), taken):
            order += ready
            for number in ready:
                taken |= 1 << number
        return order, taken

    def survey(self) -> tuple[list[int], int]:
        """All that could be had with endless points and every pick, with its ancestry and offspring noted."""
        order, reach = self.take_in_order((1 << len(self.all)) - 1)
        for number in order:
            option = self.all[number]
            option.ancestry = option.offspring = 1 << number
            for parent in option.parents:
                option.ancestry |= self.all[parent].ancestry
        for number in reversed(order):
            for parent in self.all[number].parents:
                self.all[parent].offspring |= self.all[number].offspring
        return order, reach
