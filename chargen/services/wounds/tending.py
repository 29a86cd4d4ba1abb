"""A healer's check, once a game day for each patient."""

from collections.abc import Callable, Iterator

import msgspec
from msgspec.structs import replace

from chargen.models.character import Character
from chargen.models.play import Roll
from chargen.rules.dice.spending import Tended
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.tending import healed_between, mending, reopened, tended, treated_between
from chargen.services.play.blocks import block_of
from chargen.services.play.nights import play_of
from chargen.services.wounds.marking import patients, set_wounds


def to_be_tended(healer: Character, patient_id: int) -> Character:
    patient = next((each for each in patients(healer.campaign) if each.pk == patient_id), None)
    if patient is None:
        raise Refusal("Whoever that was has no wound to tend now.")
    if healer.wounds.out:
        raise Refusal(f"{healer} is out, and can tend nobody.")
    if patient.tended_on == play_of(healer.campaign).day:
        raise Refusal(f"{patient} has been tended today, and can be again tomorrow.")
    return patient


def handicaps(healer: Character, patient: Character) -> list[str]:
    """Each is a Small penalty."""
    found = {"No healer’s kit": not block_of(healer).arms.healers_kit, "Own wounds": healer == patient}
    return [f"{name}: Small −1" for name, applies in found.items() if applies]


def _note_day(patient: Character, day: int) -> None:
    patient.tended_on = day
    patient.save(update_fields=["tended_on"])


def apply_tending(roll: Roll, patient: Character) -> None:
    before = patient.wounds
    after = tended(before, roll.outcome.successes)
    set_wounds(patient, after)
    _note_day(patient, play_of(patient.campaign).day)
    done = Tended(healed_between(before, after), treated_between(before, after))
    roll.spent = msgspec.to_builtins(replace(roll.spending, tended=done))
    roll.patient, roll.reason, roll.verdict = (
        patient,
        f"Tending {patient}",
        f"For {patient}, {mending(before, after)}.",
    )
    roll.save()


def untending(roll: Roll, healer: Character) -> Iterator[tuple[str, Callable[[], object]]]:
    """What striking its roll does."""
    patient, done = roll.patient, roll.spending.tended
    if patient and done:
        if done.healed or done.treated:
            wounds = reopened(patient.wounds, done.healed, done.treated)
            yield f"What it mended of {patient} is undone.", lambda: set_wounds(patient, wounds)
        yield f"{patient} may be tended again.", lambda: _note_day(patient, 0)
