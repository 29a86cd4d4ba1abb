"""The parts of a dossier that a GM writes, as each kind labels them."""

from typing import NamedTuple

from chargen.models.cast import Dossier

LABELS = {
    "known": "What is commonly known",
    "goals": "Goals",
    "personality": "Personality",
    "resources": "Resources",
    "plan": "The plan",
    "notes": "Secrets and notes",
}


class DossierField(NamedTuple):
    name: str
    label: str
    text: str
    rolls: bool


def jottings_of(dossier: Dossier) -> list[DossierField]:
    is_faction = dossier.kind == Dossier.Kind.FACTION
    return [
        DossierField(name, label, getattr(dossier, name), rolls=name != "notes")
        for name, label in LABELS.items()
        if is_faction or name != "plan"
    ]
