"""Following a skill, an Edge or a maneuver through its renames.

Each is known for good by its *origin*: the name that it first had. Rules name origins, and a character's
sheet may still have older names than the campaign's list.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from msgspec import UNSET
from msgspec.structs import replace

from chargen.rules.catalogue import Catalogue, Requirement, Template
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import Entry, Key, Named, key_of, named_by, origin_of, shelved
from chargen.rules.life import Step

# From an entry's key to its other name.
Renames = Mapping[Key, str]


def descended(entry: Named, origin: str) -> Named:
    return replace(entry, origin=UNSET if origin == entry.name else origin)


def fresh_origin(rules: OwnRules, entry: Named) -> str:
    """A new entry may take a name that another has given up, and is still not that other."""
    shelf = key_of(entry)[0]
    origins = chain([entry.name], (f"{entry.name[:70]} {number}" for number in count(2)))
    return next(origin for origin in origins if (shelf, origin) not in rules.kin)


def heir_of(rules: OwnRules, key: Key, known: Entry | None = None) -> Named | None:
    """What is on offer today in the place of the entry that was `known` under this key."""
    known = known or rules.entries.get(key)

    def claim(entry: Named) -> tuple[bool, bool, bool]:
        given = key[0] == "maneuvers" or key_of(entry) in rules.in_use
        return given, given and entry.name == key[1], origin_of(entry) != entry.name

    if kin := rules.kin.get((key[0], origin_of(known) if known else key[1])):
        return max(kin, key=claim)
    namesake = None if key in rules.hidden else rules.entries.get(key)
    return None if isinstance(namesake, Template) else namesake


def _swaps(pairs: Iterable[tuple[Template, Template]]) -> dict[Key, str]:
    """The names that gave way to one same other, in most of the templates that had them."""
    had: Counter[Key] = Counter()
    votes: Counter[tuple[Key, str]] = Counter()
    for old, new in pairs:
        before, after = dict.fromkeys(named_by(old)), dict.fromkeys(named_by(new))
        had.update(list(before))
        for shelf in ("skills", "edges"):
            gone = [key for key in before if key[0] == shelf and key not in after]
            come = [key[1] for key in after if key[0] == shelf and key not in before]
            if len(gone) == len(come):
                votes.update(zip(gone, come, strict=True))
    return {key: name for (key, name), number in votes.items() if 2 * number > had[key]}


def _but_for_its_name(entry: Named) -> Named:
    return replace(entry, name="-", standing="homebrew")


def traced(rules: OwnRules) -> OwnRules:
    """With origins for the renames that left no record: a spreadsheet's, and those of earlier versions."""
    own = dict(rules.own)
    strangers = {
        key: entry
        for key, entry in own.items()
        if not isinstance(entry, Template) and entry.origin is UNSET and key not in rules.built_in
    }
    if not strangers:
        return rules
    offered = rules.catalogue.by_id
    swaps = _swaps((old, offered[old.id]) for old in rules.edition.templates if old.id in offered)
    twins = {_but_for_its_name(entry): entry.name for entry in strangers.values()}
    claimed = {(key[0], origin_of(entry)) for key, entry in own.items() if origin_of(entry) != entry.name}
    for key, old in rules.built_in.items():
        if isinstance(old, Template) or key in rules.in_use or key in claimed:
            continue
        hidden = key in rules.hidden
        name = swaps.get(key) if hidden or key[0] == "skills" else None
        if not name and hidden and old.description:
            name = twins.get(_but_for_its_name(old))
        if name and (heir := strangers.pop((key[0], name), None)):
            own[key_of(heir)] = descended(heir, old.name)
    return replace(rules, homebrew=replace(rules.homebrew, entries=shelved(own.values())))


def renames_of(
    rules: OwnRules,
    kept: Mapping[Key, Entry],
    steps: Sequence[Step],
    maneuvers: Iterable[str] = (),
    studied: Iterable[str] = (),
) -> dict[Key, str]:
    """What the rules now call each thing that such a character knows by another name."""
    keys = [key for step in steps for key in named_by(step.template) if key[0] != "templates"]
    keys += [("maneuvers", name) for name in maneuvers] + [("skills", name) for name in studied]
    heirs = {key: heir_of(rules, key, kept.get(key)) for key in keys}
    found = {key: heir.name for key, heir in heirs.items() if heir}
    if len(found) < len(heirs):
        offered = rules.catalogue.by_id
        olds = (step.template for step in steps)
        for key, name in _swaps((old, offered[old.id]) for old in olds if old.id in offered).items():
            # A name that was built in has been traced already. One of the GM's own leaves nothing behind.
            if key not in rules.entries and (key[0], name) not in rules.built_in:
                found.setdefault(key, name)
    return {key: name for key, name in found.items() if name != key[1]}


def renamed_ranks(ranks: Mapping[str, int], renames: Renames) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for name, rank in ranks.items():
        totals[renames.get(("skills", name), name)] += rank
    return dict(totals)


def renamed(template: Template, renames: Renames) -> Template:
    def skill(name: str) -> str:
        return renames.get(("skills", name), name)

    def need(each: Requirement) -> Requirement:
        return replace(each, skill=skill(each.skill), any=tuple(map(need, each.any)))

    if not renames.keys() & named_by(template):
        return template
    return replace(
        template,
        requires=tuple(map(need, template.requires)),
        skills=renamed_ranks(template.skills, renames),
        choices=tuple(tuple(map(skill, choice)) for choice in template.choices),
        edges=tuple(renames.get(("edges", name), name) for name in template.edges),
    )


def renamed_step(step: Step, renames: Renames) -> Step:
    picks = tuple(renames.get(("skills", pick), pick) for pick in step.picks)
    return Step(renamed(step.template, renames), picks, step.allowed)


def in_old_names(rules: OwnRules, renames: Renames) -> Catalogue:
    """What is on offer, worded so that a life which goes on before its update adds to its own ranks."""
    catalogue, given_up = rules.catalogue, {(key[0], new) for key, new in renames.items()}
    # An old name that templates now give for something else stays theirs.
    back = {(key[0], new): key[1] for key, new in renames.items() if key not in rules.in_use - given_up}
    if not back:
        return catalogue
    named: list[Named] = [*catalogue.skills, *catalogue.edges, *catalogue.maneuvers]
    named = [each for each in named if key_of(each) in back or key_of(each) not in renames]
    return shelved(
        [
            *(renamed(template, back) for template in catalogue.templates),
            *(
                replace(each, name=back.get(key_of(each), each.name), origin=origin_of(each))
                for each in named
            ),
        ]
    )
