"""What a GM can do to the rules. Each edit gives new rules, or a refusal."""

from collections.abc import Iterable, Mapping, Set

from msgspec.structs import replace

from chargen.rules.catalogue import Catalogue, Edge, Maneuver, Requirement, Skill, Template
from chargen.rules.homebrew.limits import check_rules, label_of, noun_of
from chargen.rules.homebrew.naming import some_of
from chargen.rules.homebrew.own import Homebrew, OwnRules
from chargen.rules.homebrew.shelves import Entry, Key, Shelf, as_homebrew, key_of, named_by, shelved
from chargen.rules.refusal import Refusal


def _in_use(catalogue: Catalogue) -> set[Key]:
    return {key for template in catalogue.templates for key in named_by(template) if key[0] != "templates"}


def _settled(
    before: OwnRules, own: Mapping[Key, Entry], hidden: Set[Key], edition: Catalogue | None = None
) -> OwnRules:
    """A skill or an Edge is never hidden while a template on offer names it."""
    edition = edition or before.edition
    draft = OwnRules(edition, Homebrew(shelved(own.values()), tuple(hidden)))
    hidden = (hidden & draft.entries.keys()) - _in_use(draft.catalogue)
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


def _renaming(template: Template, old: Key, name: str) -> Template:
    def skill(each: str) -> str:
        return name if ("skills", each) == old else each

    def need(each: Requirement) -> Requirement:
        return replace(each, skill=skill(each.skill), any=tuple(map(need, each.any)))

    return replace(
        template,
        requires=tuple(map(need, template.requires)),
        skills={skill(each): ranks for each, ranks in template.skills.items()},
        choices=tuple(tuple(map(skill, choice)) for choice in template.choices),
        edges=tuple(name if ("edges", each) == old else each for each in template.edges),
    )


def put_named(rules: OwnRules, entry: Skill | Edge | Maneuver, was: Key | None = None) -> OwnRules:
    """These are known by name, so a new name is carried into the templates."""
    if was:
        rules.entry(was)
    for key, other in rules.entries.items():
        if key != was and label_of(other, rules.name_key) == label_of(entry, rules.name_key):
            if key not in rules.hidden:
                raise Refusal(f"Another {noun_of(entry)} is already called {other.name}.", "name")
            entry = replace(entry, name=other.name)
    if was is None or was == key_of(entry):
        return put(rules, entry)
    stays = was in rules.built_in
    users = [
        _renaming(template, was, entry.name)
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
    return _settled(rules, rules.own, rules.hidden - {key})


def discard(rules: OwnRules, key: Key) -> OwnRules:
    """Deletes the campaign's own entry. If it stood in for a built-in one, that returns."""
    name = rules.entry(key).name
    if key not in rules.built_in:
        _check_unused(key, name, rules.everything)
    return _settled(rules, {each: entry for each, entry in rules.own.items() if each != key}, rules.hidden)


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
    return _settled(rules, rules.own, hidden)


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
    return _settled(rules, own, rules.hidden | unwanted, edition)
