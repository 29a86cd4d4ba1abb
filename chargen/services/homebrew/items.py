"""A campaign's own items, by hand and from a spreadsheet. Those that somebody has are copies, and stay."""

from collections.abc import Callable
from dataclasses import dataclass

from chargen.formats.spreadsheet.changes import Change
from chargen.formats.spreadsheet.items import item_cells, read_items
from chargen.formats.spreadsheet.reading import Table
from chargen.formats.spreadsheet.rows import Fault
from chargen.models.campaign import Campaign
from chargen.rules.belongings.items import Item, Outfitter
from chargen.rules.homebrew import items
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.homebrew.editing import change_rules
from chargen.services.setting import house_setting_of, setting_of


@dataclass(frozen=True)
class Consignment:
    """What a spreadsheet of items would do."""

    items: dict[str, Item]
    faults: list[Fault]
    added: list[Item]
    changed: list[tuple[Item, list[Change]]]
    absent: dict[str, Item]

    @property
    def unchanged(self) -> int:
        return len(self.items) - len(self.added) - len(self.changed)


def house_outfitter(campaign: Campaign) -> Outfitter:
    return house_setting_of(campaign).outfitter


def item_under(campaign: Campaign, key: str) -> Item:
    if (item := setting_of(campaign).outfitter.items.get(key)) is None:
        raise Refusal("That is not in the rules any more. Someone may have just removed it.")
    return item


def save_item(campaign: Campaign, key: str, item: Item) -> None:
    """With no key it adds one."""
    with changing(campaign):
        outfitter = setting_of(campaign).outfitter
        if key:
            item_under(campaign, key)
        elif (key := next(iter(items.keyed(outfitter, [item])))) in outfitter.offered:
            raise Refusal(f"Another item is already called {outfitter.items[key].name}.", "name")
        change_rules(campaign, lambda rules: items.put_items(rules, house_outfitter(campaign), {key: item}))


def shelve(campaign: Campaign, key: str, edit: Callable[[OwnRules, list[str]], OwnRules]) -> None:
    """With no key it is done to all."""
    with changing(campaign):
        if key:
            item_under(campaign, key)
        change_rules(
            campaign, lambda rules: edit(rules, [key] if key else [*setting_of(campaign).outfitter.items])
        )


def discard(campaign: Campaign, key: str) -> None:
    change_rules(campaign, lambda rules: items.discard_item(rules, house_outfitter(campaign), key))


def _changes(old: Item, new: Item) -> list[Change]:
    before, after = item_cells(old), item_cells(new)
    return [Change(each, before[each], after[each]) for each in before if before[each] != after[each]]


def consignment(campaign: Campaign, table: Table) -> Consignment:
    outfitter = setting_of(campaign).outfitter
    read, faults = read_items(table.rows, outfitter)
    found, offered = items.keyed(outfitter, read), outfitter.offered
    met = ((item, _changes(offered[key], item)) for key, item in found.items() if key in offered)
    return Consignment(
        items=found,
        faults=faults,
        added=[item for key, item in found.items() if key not in offered],
        changed=[(item, changes) for item, changes in met if changes],
        absent={key: item for key, item in offered.items() if key not in found},
    )


def with_consignment(campaign: Campaign, rules: OwnRules, table: Table, *, hide_absent: bool) -> OwnRules:
    coming = consignment(campaign, table)
    for fault in coming.faults:
        raise Refusal(fault.sentence)
    rules = items.put_items(rules, house_outfitter(campaign), coming.items)
    return items.withdraw(rules, coming.absent) if hide_absent else rules
