"""The GM's people, factions and places. A player's file has only what is shown in full."""

from django.db.models import QuerySet

from chargen.models.cast import GMS_OWN, Dossier
from chargen.rules.cast.factions import USUAL_CLOCK
from chargen.rules.cast.veil import Veil
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold
from chargen.services.cast.enrolling import MOST_OF_A_KIND
from chargen.services.cast.sight import may_read
from chargen.services.characters import MOST_CHARACTERS
from volant.transfer.part import Departure
from volant.transfer.rows import Row, Rows


class DossierRow(Row):
    kind: str
    character: int | None = None
    name: str = ""
    sort: str = ""
    veil: str = Veil.HIDDEN.value
    region: int | None = None
    known: str = ""
    goals: str = ""
    personality: str = ""
    resources: str = ""
    plan: str = ""
    notes: str = ""
    standing: int = 0
    clock: int = 0
    clock_size: int = USUAL_CLOCK
    outsider: bool = False
    in_scene: bool = False


class Dossiers(Rows[Dossier]):
    key, model, row, most = "cast", Dossier, DossierRow, MOST_CHARACTERS + 2 * MOST_OF_A_KIND
    added = True

    def leaving(self, departure: Departure) -> QuerySet[Dossier]:
        return super().leaving(departure).select_related("character")

    def is_secret(self, instance: Dossier) -> bool:
        return instance.shown == Veil.HIDDEN

    def amend(self, instance: Dossier, departure: Departure) -> None:
        if not departure.for_gm:
            for name in GMS_OWN:
                setattr(instance, name, "")
            if not may_read(None, instance):
                instance.standing, instance.clock, instance.clock_size = 0, 0, USUAL_CLOCK

    def check_row(self, instance: Dossier) -> None:
        if (instance.kind == Dossier.Kind.PERSON) != (instance.character is not None):
            raise Refusal("A person needs a character, and a faction or a place has none.")
        if not (instance.character or fold(instance.name)):
            raise Refusal(f"A {instance.kind} needs a name.")
        if instance.clock > instance.clock_size:
            raise Refusal(f"Its clock has only {instance.clock_size} parts.")
        if instance.region and instance.region.kind != instance.region.Kind.REGION:
            raise Refusal(f"Its region is a {instance.region.kind}.")


PARTS = [Dossiers()]
STAYS: dict[str, str] = {}
