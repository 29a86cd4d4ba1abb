"""Bringing a stack that was made under older rules up to the present ones."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from chargen.rules.attributes import Scores
from chargen.rules.catalogue import Catalogue, Template
from chargen.rules.finishing import TiedManeuver
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import Entry, Key
from chargen.rules.life import Life, Step, born, why_locked
from chargen.rules.refusal import Refusal
from chargen.rules.training.studies import Training
from chargen.rules.words import fold, listed, spelled

UPDATE, KEEP, DROP, TAKE = "update", "keep", "drop", "take:"


class Decision(Struct, frozen=True):
    """The GM's word on one step. `what` is one of the four above, and `TAKE` is followed by an id."""

    what: str = UPDATE
    picks: tuple[str, ...] = ()


class Revised(Struct, frozen=True):
    old: Step
    what: str
    new: Step | None
    trouble: str = ""


def drawn_on(
    entries: Mapping[Key, Entry],
    steps: Iterable[Step],
    maneuvers: Iterable[TiedManeuver],
    studied: Iterable[str] = (),
) -> dict[Key, Entry]:
    """Those of the entries that stand on such a character's sheet."""
    if not entries:
        return {}
    used = {("maneuvers", fold(each.name)) for each in maneuvers} | {
        ("skills", fold(name)) for name in studied
    }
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
        raise Refusal(f"{new.name} now has an either/or that was never picked, so you must pick it.")
    picks = []
    for pick, was, choice in zip(step.picks, step.template.choices, new.choices, strict=False):
        if pick not in choice:
            heir = choice[was.index(pick)] if pick in was and len(was) == len(choice) else None
            if heir is None or heir in was:
                raise Refusal(f"{new.name} now offers a pick of {listed(choice, 'or')}, not {pick}.")
            pick = heir
        picks.append(pick)
    return tuple(picks)


def _picked(old: Step, new: Template, picks: Sequence[str], *, replaces: bool) -> tuple[str, ...]:
    """The GM's picks if they fit, and otherwise the player's."""
    for tried in filter(None, (picks, old.picks if replaces else ())):
        with suppress(Refusal):
            return new.picked(tried)
    if replaces and new.choices:
        raise Refusal(f"{new.name} has an either/or to pick.")
    return _picks(old, new)


def _revised(rules: OwnRules, life: Life, old: Step, decision: Decision) -> Revised:
    was, what = old.template, decision.what
    present = successor(rules.catalogue, was)
    template = {KEEP: was, UPDATE: present}.get(what) or rules.catalogue.by_id.get(what.removeprefix(TAKE))
    if was.kind == "profession" and (what == DROP or (what == UPDATE and present is None)):
        return Revised(old, what, None)
    if template is None or template.kind != was.kind:
        if what == UPDATE:
            trouble = (
                f"{was.name} is no longer offered, so it must be kept or another {was.kind.title()} chosen."
            )
        else:
            trouble = f"That is not on offer in the place of {was.name}."
        return Revised(old, what, None, trouble)
    # Whatever the GM keeps or chooses by hand, the GM allows.
    allowed = old.allowed if what == UPDATE else not all(map(life.meets, template.requires))
    picks, trouble = tuple[str, ...](), ""
    try:
        picks = _picked(old, template, decision.picks, replaces=template not in (was, present))
    except Refusal as refusal:
        trouble = str(refusal)
    if reason := why_locked(rules.everything, life, template, allowed=allowed):
        trouble = f"Under the present rules {template.name} {reason}."
    return Revised(old, what, Step(template, picks, allowed), trouble)


def revised(
    rules: OwnRules,
    age: int,
    scores: Scores,
    steps: Sequence[Step],
    decisions: Mapping[str, Decision],
    training: Training = (),
) -> list[Revised]:
    """What becomes of each step. Undecided, it is updated, or dropped if it is a Profession that has gone."""
    life, found = born(age, scores, training), []
    for old in steps:
        found.append(each := _revised(rules, life, old, decisions.get(old.template.id, Decision())))
        # A step in trouble still counts, so that those after it are not blamed for it.
        if step := each.new or (old if each.trouble else None):
            life = life.after(step)
    return found


def updated(rules: OwnRules, age: int, scores: Scores, steps: Sequence[Step]) -> dict[int, Step]:
    """The new steps under their old positions, where nothing is left for the GM to decide."""
    found = revised(rules, age, scores, steps, {})
    for trouble in filter(None, (each.trouble for each in found)):
        raise Refusal(trouble)
    return {position: each.new for position, each in enumerate(found) if each.new}
