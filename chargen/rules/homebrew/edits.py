"""What a GM can do to the rules. Each edit gives new rules, or a refusal."""

from collections.abc import Iterable, Mapping, Set

from msgspec.structs import replace

from chargen.rules.catalogue import Catalogue, Edge, Maneuver, Skill, Template
from chargen.rules.homebrew.limits import check_rules, label_of, noun_of
from chargen.rules.homebrew.lineage import descended, fresh_origin, heir_of, renamed
from chargen.rules.homebrew.naming import some_of
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import (
    Entry,
    Key,
    Shelf,
    as_homebrew,
    key_of,
    named_by,
    origin_of,
    shelved,
)
from chargen.rules.refusal import Refusal


def _settled(
    before: OwnRules, own: Mapping[Key, Entry], hidden: Set[Key], edition: Catalogue | None = None
) -> OwnRules:
    """A skill or an Edge is never hidden while a template on offer names it."""
    edition = edition or before.edition
    draft = OwnRules(edition, replace(before.homebrew, entries=shelved(own.values()), hidden=tuple(hidden)))
    hidden = (hidden & draft.entries.keys()) - draft.in_use
    retired = {*before.homebrew.retired, *before.everything.by_id} - draft.everything.by_id.keys()
    homebrew = replace(draft.homebrew, hidden=tuple(sorted(hidden)), retired=tuple(sorted(retired)))
    rules = OwnRules(edition, homebrew)
    check_rules(rules, before)
    return rules


def _check_unused(key: Key, name: str, catalogue: Catalogue) -> None:
    users = [each.name for each in catalogue.templates if key in named_by(each) and key_of(each) != key]
    if users:
        raise Refusal(f"{name} is still named by {some_of(users)}. Change that first.")


def _with(rules: OwnRules, entries: Iterable[Entry]) -> dict[Key, Entry]:
    """An entry that says just what the built-in one says is the built-in one, with its standing."""
    own = dict(rules.own)
    for entry in entries:
        key = key_of(entry)
        own[key] = as_homebrew(entry)
        if key in rules.built_in and as_homebrew(rules.built_in[key]) == own[key]:
            del own[key]
    return own


def put(rules: OwnRules, *entries: Entry) -> OwnRules:
    """Adds these, or replaces those with their keys, and puts them on offer."""
    return _settled(rules, _with(rules, entries), rules.hidden - set(map(key_of, entries)))


def _following(before: OwnRules, after: OwnRules) -> OwnRules:
    """Templates that come back on offer take the renames that they missed, so no skill is split in two."""
    heirs = {key: heir_of(before, key) for key in after.in_use - before.in_use}
    missed = {
        key: heir.name for key, heir in heirs.items() if heir and key_of(heir) in after.entries.keys() - {key}
    }
    if not missed:
        return after
    users = [new for each in after.catalogue.templates if (new := renamed(each, missed)) is not each]
    return _settled(after, _with(after, users), after.hidden | missed.keys())


def forage_with(rules: OwnRules, skill: str) -> OwnRules:
    origin = origin_of(rules.entry(("skills", skill)))
    return replace(rules, homebrew=replace(rules.homebrew, foraging=origin))


def put_named(rules: OwnRules, entry: Skill | Edge | Maneuver, was: Key | None = None) -> OwnRules:
    """These are known by name, so a new name is carried into the templates."""
    if was:
        rules.entry(was)
    for key, other in rules.entries.items():
        if key != was and label_of(other, rules.name_key) == label_of(entry, rules.name_key):
            if key not in rules.hidden:
                raise Refusal(f"Another {noun_of(entry)} is already called {other.name}.", "name")
            entry = replace(entry, name=other.name)
    entry = descended(entry, origin_of(rules.entry(was)) if was else fresh_origin(rules, entry))
    if was is None or was == key_of(entry):
        return put(rules, entry)
    stays = was in rules.built_in
    users = [
        renamed(template, {was: entry.name})
        for template in (rules.catalogue if stays else rules.everything).templates
        if was in named_by(template)
    ]
    own = _with(rules, [entry, *users])
    own.pop(was, None)
    return _settled(rules, own, (rules.hidden | {was}) - {key_of(entry)})


def hide(rules: OwnRules, *keys: Key) -> OwnRules:
    for key in keys:
        name = rules.entry(key).name
        if key[0] != "templates":
            _check_unused(key, name, rules.catalogue)
    return _settled(rules, rules.own, rules.hidden | set(keys))


def restore(rules: OwnRules, key: Key) -> OwnRules:
    rules.entry(key)
    return _following(rules, _settled(rules, rules.own, rules.hidden - {key}))


def discard(rules: OwnRules, key: Key) -> OwnRules:
    """Deletes the campaign's own entry. If it stood in for a built-in one, that returns."""
    name = rules.entry(key).name
    if key not in rules.built_in:
        _check_unused(key, name, rules.everything)
    own = {each: entry for each, entry in rules.own.items() if each != key}
    return _following(rules, _settled(rules, own, rules.hidden))


def empty(rules: OwnRules, shelf: Shelf) -> OwnRules:
    return _settled(rules, rules.own, rules.hidden | {key for key in rules.entries if key[0] == shelf})


def restore_all(rules: OwnRules, shelf: Shelf) -> OwnRules:
    """All but those whose name has been taken since."""
    taken = {label_of(entry) for key, entry in rules.entries.items() if key not in rules.hidden}
    hidden = set(rules.hidden)
    for key, entry in rules.entries.items():
        if key[0] == shelf and label_of(entry) not in taken:
            taken.add(label_of(entry))
            hidden.discard(key)
    return _following(rules, _settled(rules, rules.own, hidden))


def upgrade(rules: OwnRules, edition: Catalogue) -> OwnRules:
    """Takes newer built-in content. Nothing of the GM's is lost, and an emptied list stays empty."""
    fresh = OwnRules(edition).built_in
    own = dict(rules.own)
    waiting = list(rules.homebrew.entries.templates)
    while waiting:
        for key in named_by(waiting.pop()):
            if key not in fresh and key not in own:
                own[key] = entry = as_homebrew(rules.built_in[key])
                if isinstance(entry, Template):
                    waiting.append(entry)
    taken = {label_of(entry) for key, entry in own.items() if key not in rules.hidden}
    used = {shelf for shelf, _ in rules.built_in.keys() - rules.hidden - rules.own.keys()}
    unwanted = {
        key for key in fresh.keys() - own.keys() if key[0] not in used or label_of(fresh[key]) in taken
    }
    return _following(rules, _settled(rules, own, rules.hidden | unwanted, edition))
