"""Bringing a stack that was made under older rules up to the present ones."""

from collections.abc import Iterable, Mapping, Sequence

from chargen.rules.attributes import Scores
from chargen.rules.catalogue import Catalogue, Template
from chargen.rules.finishing import TiedManeuver
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import Entry, Key
from chargen.rules.life import Step, born, why_locked
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, listed, spelled


def drawn_on(
    entries: Mapping[Key, Entry], steps: Iterable[Step], maneuvers: Iterable[TiedManeuver]
) -> dict[Key, Entry]:
    """Those of the entries that stand on such a character's sheet."""
    if not entries:
        return {}
    used = {("maneuvers", fold(each.name)) for each in maneuvers}
    for step in steps:
        used |= {("skills", fold(name)) for name in step.ranks}
        used |= {("edges", fold(name)) for name in step.template.edges}
    return {key: entry for key, entry in entries.items() if (key[0], fold(key[1])) in used}


def successor(catalogue: Catalogue, old: Template) -> Template | None:
    """The template with its id or, for one that was deleted and made again, with its kind and name."""
    if same := catalogue.by_id.get(old.id):
        return same
    named = {each.name: each for each in catalogue.of_kind(old.kind)}
    return named.get(spelled(old.name, named) or "")


def _picks(step: Step, new: Template) -> tuple[str, ...]:
    """A pick stays if it is still offered, and otherwise follows a new skill that has taken its place."""
    if len(new.choices) > len(step.picks):
        raise Refusal(f"{new.name} now has an either/or that was never picked, so it must be taken afresh.")
    picks = []
    for pick, was, choice in zip(step.picks, step.template.choices, new.choices, strict=False):
        if pick not in choice:
            heir = choice[was.index(pick)] if pick in was and len(was) == len(choice) else None
            if heir is None or heir in was:
                raise Refusal(f"{new.name} now offers a pick of {listed(choice, 'or')}, not {pick}.")
            pick = heir
        picks.append(pick)
    return tuple(picks)


def updated(rules: OwnRules, age: int, scores: Scores, steps: Sequence[Step]) -> dict[int, Step]:
    """The new steps under their old positions. A Profession that is no longer offered drops out."""
    life, kept = born(age, scores), {}
    for position, old in enumerate(steps):
        if (template := successor(rules.catalogue, old.template)) is None:
            if old.template.kind == "profession":
                continue
            kind = old.template.kind.title()
            raise Refusal(f"{old.template.name} is no longer offered, so another {kind} must be chosen.")
        if reason := why_locked(rules.everything, life, template, allowed=old.allowed):
            raise Refusal(f"Under the present rules {template.name} {reason}.")
        kept[position] = Step(template, _picks(old, template), old.allowed)
        life = life.after(kept[position])
    return kept
