"""What a GM can do to the list of items. Each edit gives new rules, or a refusal."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from itertools import count

from msgspec.structs import replace

from chargen.rules.belongings.items import Item, Outfitter
from chargen.rules.homebrew.limits import check_rules
from chargen.rules.homebrew.own import Homebrew, OwnRules
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold

OWN = "own-"


def _with(rules: OwnRules, own: Mapping[str, Item], withdrawn: Iterable[str]) -> OwnRules:
    homebrew = replace(rules.homebrew, items=dict(own), withdrawn=tuple(sorted(set(withdrawn))))
    check_rules(after := OwnRules(rules.edition, homebrew), rules)
    return after


def keyed(outfitter: Outfitter, items: Iterable[Item]) -> dict[str, Item]:
    """Each under the key of its namesake, or else a new one."""
    found: dict[str, Item] = {}
    for item in items:
        name = fold(item.name)
        # A renamed item keeps the key of its first name.
        fresh = (f"{OWN}{sha256(f'{name}{turn}'.encode()).hexdigest()[:10]}" for turn in count())
        found[outfitter.keys.get(name) or next(key for key in fresh if key not in outfitter.items)] = item
    return found


def put_items(rules: OwnRules, house: Outfitter, items: Mapping[str, Item]) -> OwnRules:
    """One that says just what the house's says is the house's, with its standing."""
    own = dict(rules.homebrew.items)
    for key, item in items.items():
        own[key] = replace(item, standing="homebrew")
        if key in house.items and replace(house.items[key], standing="homebrew") == own[key]:
            del own[key]
    return _named_once(_with(rules, own, set(rules.homebrew.withdrawn) - items.keys()), house)


def _named_once(rules: OwnRules, house: Outfitter) -> OwnRules:
    names = set()
    for item in {**house.items, **rules.homebrew.items}.values():
        if fold(item.name) in names:
            raise Refusal(f"Another item is already called {item.name}.", "name")
        names.add(fold(item.name))
    return rules


def withdraw(rules: OwnRules, keys: Iterable[str]) -> OwnRules:
    return _with(rules, rules.homebrew.items, [*rules.homebrew.withdrawn, *keys])


def offer_again(rules: OwnRules, keys: Iterable[str]) -> OwnRules:
    return _with(rules, rules.homebrew.items, set(rules.homebrew.withdrawn) - set(keys))


def discard_item(rules: OwnRules, house: Outfitter, key: str) -> OwnRules:
    """If it stood in for one of the house's, that returns."""
    own = {each: item for each, item in rules.homebrew.items.items() if each != key}
    return _named_once(_with(rules, own, set(rules.homebrew.withdrawn) - {key}), house)


def as_players_know_it(homebrew: Homebrew) -> Homebrew:
    """Without the GM's items that are not on sale. One that has been found is a copy, in somebody's pack."""
    unseen = {key for key, item in homebrew.items.items() if item.rare or key in homebrew.withdrawn}
    items = {key: item for key, item in homebrew.items.items() if key not in unseen}
    withdrawn = (key for key in {*homebrew.withdrawn, *unseen} if not key.startswith(OWN))
    return replace(homebrew, items=items, withdrawn=tuple(sorted(withdrawn))) if unseen else homebrew
