"""Which characters were made under other rules than the present ones, and bringing them up to date."""

from dataclasses import dataclass

from chargen.formats.spreadsheet.cells import Scribe
from chargen.formats.spreadsheet.changes import Change, changes
from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.rules.attributes import check_aging
from chargen.rules.homebrew.limits import noun_of
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import Entry
from chargen.rules.homebrew.updating import drawn_on, successor, updated
from chargen.rules.life import STOP_BELOW, Life, Step, is_finished, lived
from chargen.rules.refusal import Refusal
from chargen.rules.revision import bearable_aging
from chargen.services.catalogues import rules_of
from chargen.services.changes import changing
from chargen.services.characters import write_steps
from chargen.services.homebrew.editing import keep, kept_by
from chargen.services.topics import Topic


@dataclass(frozen=True)
class Difference:
    """With no changes, the entry is no longer on offer."""

    entry: Entry
    changes: list[Change]

    @property
    def noun(self) -> str:
        return noun_of(self.entry)


@dataclass(frozen=True)
class Update:
    steps: dict[int, Step]
    life: Life | None
    reopens: bool


@dataclass(frozen=True)
class Straggler:
    character: Character
    differences: list[Difference]
    update: Update | None
    obstacle: str = ""


def _differences(rules: OwnRules, scribe: Scribe, character: Character) -> list[Difference]:
    steps = character.steps
    pairs: list[tuple[Entry, Entry | None]] = [
        (step.template, successor(rules.catalogue, step.template)) for step in steps
    ]
    for key, old in drawn_on(kept_by(character), steps, character.tied_maneuvers).items():
        pairs.append((old, None if key in rules.hidden else rules.entries.get(key)))
    found = ((old, new, changes(scribe, old, new) if new else []) for old, new in pairs)
    return [Difference(old, changed) for old, new, changed in found if changed or not new]


def _update(rules: OwnRules, character: Character) -> Update:
    if character.at_table:
        raise Refusal("This character is at the card table, which keeps its rules until the game is done.")
    if not character.attributes:
        return Update({}, None, reopens=False)
    steps = updated(rules, character.age, character.attributes, character.steps)
    life = lived(character.age, character.attributes, steps.values())
    if character.is_finished:
        check_aging(character.age, life.attributes, character.aging)
    gained = life.points > lived(character.age, character.attributes, character.steps).points
    may_stop = life.points < STOP_BELOW or is_finished(rules.catalogue, life)
    return Update(steps, life, reopens=character.stack_closed and gained and not may_stop)


def _straggler(rules: OwnRules, character: Character, differences: list[Difference]) -> Straggler:
    if all(each.noun == "maneuver" and not each.changes for each in differences):
        return Straggler(
            character, differences, None, "A maneuver stays until another is chosen in its place."
        )
    try:
        return Straggler(character, differences, _update(rules, character))
    except Refusal as refusal:
        return Straggler(character, differences, None, str(refusal))


def stragglers(campaign: Campaign, rules: OwnRules) -> list[Straggler]:
    scribe = Scribe(rules)
    characters = campaign.characters.select_related("kept_rules", "owner", "membership").prefetch_related(
        "stack"
    )
    found = ((character, _differences(rules, scribe, character)) for character in characters)
    return [_straggler(rules, character, differences) for character, differences in found if differences]


def update_character(campaign: Campaign, character_id: int) -> None:
    with changing(campaign, Topic.CHARACTERS, Topic.STORIES, Topic.RULES):
        rules, character = rules_of(campaign), campaign.characters.get(pk=character_id)
        update = _update(rules, character)

        def moved(position: int) -> int:
            return sum(old < position for old in update.steps)

        if len(update.steps) < character.stack.count():
            for line in character.stories.all():
                line.position = moved(line.position)
                line.save(update_fields=["position"])
        write_steps(character, update.steps.values())
        character.played_to = moved(character.played_to)
        character.stack_closed &= not update.reopens
        if update.life:
            character.aging = bearable_aging(update.life, character.aging)
        character.save(update_fields=["played_to", "stack_closed", "aging"])
        # What has left the rules has no newer version, and the sheet still needs its text.
        used = drawn_on(kept_by(character), update.steps.values(), character.tied_maneuvers)
        keep(
            character,
            {key: old for key, old in used.items() if key in rules.hidden or key not in rules.entries},
        )


def update_everyone(campaign: Campaign) -> None:
    """Those who cannot be updated stay on the list, each with the reason."""
    with changing(campaign):
        for each in stragglers(campaign, rules_of(campaign)):
            if each.update:
                update_character(campaign, each.character.pk)
