"""What every entry, and a campaign's rules as a whole, must keep to."""

import re
from collections.abc import Callable

from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.belongings.items import FAMILY_LENGTH, ITEM_NAME_LENGTH, ITEM_TEXT_LENGTH, Item
from chargen.rules.catalogue import LIFESTYLES, Catalogue, Maneuver, Skill, Template
from chargen.rules.homebrew.own import Homebrew, OwnRules
from chargen.rules.homebrew.shelves import NOUNS, Entry, Shelf, entries_of, key_of, named_by, origin_of
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, listed, spelled, spelling

MOST_OWN: dict[Shelf, int] = {"templates": 1000, "skills": 200, "edges": 300, "maneuvers": 300}
MOST_OWN_ITEMS = 500
NAME_LENGTH, DESCRIPTION_LENGTH = 80, 2000
HIGHEST_FIGURE = 99
MOST_TERMS = 24
MOST_CHOICES = 4
# Points limit the rest, so this bounds the length of a life.
MOST_FREE_PROFESSIONS = 100
MANEUVER_LENGTHS = {"weapon": 40, "price": 200, "effect": 500}

# No workbook can hold these, so they could not come back from an export.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def check_text(text: str, label: str, most: int, field: str) -> None:
    if len(text) > most:
        raise Refusal(f"{label} can have {most} characters at most, and has {len(text)}.", field)
    if _UNPRINTABLE.search(text):
        raise Refusal(f"{label} holds a character that cannot be stored.", field)


def _check_template(template: Template) -> None:
    check_text(template.id, "An id", NAME_LENGTH, "")
    check_text(template.calling, "A calling", NAME_LENGTH, "calling")
    if template.lifestyle not in (None, *LIFESTYLES):
        raise Refusal(f"The lifestyle of {template.name} must be {listed(LIFESTYLES, 'or')}.", "lifestyle")
    terms = (
        sum(1 for need in template.requires for _ in need.leaves()),
        len(template.skills) + sum(map(len, template.choices)),
        len(template.edges),
    )
    if max(terms) > MOST_TERMS or len(template.choices) > MOST_CHOICES:
        raise Refusal(f"{template.name} has too many prerequisites, skills, picks or Edges.")


def check_entry(entry: Entry) -> None:
    if not spelling(entry.name):
        raise Refusal("A name cannot be empty.", "name")
    check_text(entry.name, "A name", NAME_LENGTH, "name")
    check_text(entry.description, "A description", DESCRIPTION_LENGTH, "description")
    if isinstance(entry, Template):
        _check_template(entry)
    else:
        check_text(origin_of(entry), "An origin", NAME_LENGTH, "")
    if isinstance(entry, Maneuver):
        for field, most in MANEUVER_LENGTHS.items():
            check_text(getattr(entry, field), f"The {field}", most, field)
    if isinstance(entry, Skill):
        if spelled(entry.name, ATTRIBUTES):
            raise Refusal(f"{entry.name} is an attribute, so a skill needs another name.", "name")
        if entry.attribute not in ATTRIBUTES:
            raise Refusal(f"{entry.name} must be governed by {listed(ATTRIBUTES, 'or')}.", "attribute")


def check_item(item: Item) -> None:
    if not fold(item.name):
        raise Refusal("An item needs a name.", "name")
    check_text(item.name, "A name", ITEM_NAME_LENGTH, "name")
    check_text(item.description, "A description", ITEM_TEXT_LENGTH, "description")
    if (bool(item.weapon), bool(item.armour)) != (item.kind == "weapon", item.kind == "armour"):
        raise Refusal(f"The figures of {item.name} are not those of its kind.", "kind")
    if item != item.called(item.name):
        raise Refusal(f"The figures of {item.name} must bear its name.", "name")
    check_text(item.weapon.family if item.weapon else "", "A family", FAMILY_LENGTH, "family")


def _check_items(homebrew: Homebrew) -> None:
    if len(homebrew.items) > MOST_OWN_ITEMS or len(homebrew.withdrawn) > 2 * MOST_OWN_ITEMS:
        raise Refusal(f"A campaign can have at most {MOST_OWN_ITEMS} items of its own.")
    for key in (*homebrew.items, *homebrew.withdrawn):
        check_text(key, "An item's key", NAME_LENGTH, "")
    for item in homebrew.items.values():
        check_item(item)


def noun_of(entry: Entry) -> str:
    return entry.kind.title() if isinstance(entry, Template) else NOUNS[key_of(entry)[0]]


def label_of(entry: Entry, name_key: Callable[[str], str] = fold) -> tuple[str, str]:
    """No two entries on offer have the same."""
    return noun_of(entry), name_key(entry.name)


def check_edition(edition: Catalogue) -> None:
    """For built-in content that arrives in a file, and so may be anything."""
    entries = entries_of(edition)
    for shelf, most in MOST_OWN.items():
        if not sum(key[0] == shelf for key in entries) == len(getattr(edition, shelf)) <= most:
            raise Refusal(f"The edition must list each {NOUNS[shelf]} once, and at most {most} of them.")
    for entry in entries.values():
        check_entry(entry)
    check_rules(OwnRules(edition))


def check_rules(rules: OwnRules, before: OwnRules | None = None) -> None:
    """Names that differ only in a quote's shape may stay, but an edit of `before` adds none."""
    check_text(rules.homebrew.foraging, "The foraging skill", NAME_LENGTH, "skill")
    _check_items(rules.homebrew)
    for shelf, most in MOST_OWN.items():
        if sum(key[0] == shelf for key in rules.own) > most:
            raise Refusal(f"A campaign can have at most {most} {NOUNS[shelf]}s of its own.")
    if sum(not each.cost for each in rules.catalogue.of_kind("profession")) > MOST_FREE_PROFESSIONS:
        raise Refusal(f"At most {MOST_FREE_PROFESSIONS} Professions can cost nothing.", "cost")
    labels, name_key = set(), (before or rules).name_key
    for key, entry in rules.entries.items():
        if key in rules.own:
            check_entry(entry)
        if key not in rules.hidden:
            if label_of(entry, name_key) in labels:
                raise Refusal(f"Another {noun_of(entry)} is already called {entry.name}.", "name")
            labels.add(label_of(entry, name_key))
    for template in rules.everything.templates:
        for shelf, name in named_by(template):
            if (shelf, name) not in rules.entries:
                raise Refusal(f"{template.name} names the {NOUNS[shelf]} {name}, which the rules lack.")
