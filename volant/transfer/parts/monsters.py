"""The campaign's creatures. A player's file has only what has been learned."""

from typing import Annotated

from msgspec import Meta

from chargen.models.monsters import Specimen, stored
from chargen.rules.monsters.creature import Creature
from chargen.rules.monsters.knowledge import FACTS, as_known
from chargen.rules.monsters.limits import check_creature
from chargen.rules.packs.soundness.monsters import MOST_CREATURES
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed
from chargen.services.monsters.making import MOST_OWN
from chargen.services.setting import setting_of
from volant.transfer.part import Departure
from volant.transfer.rows import Row, Rows


class SpecimenRow(Row):
    key: str
    design: Creature | None = None
    learned: Annotated[list[str], Meta(max_length=len(FACTS))] = []


class Specimens(Rows[Specimen]):
    key, model, row, most = "creatures", Specimen, SpecimenRow, MOST_OWN + MOST_CREATURES
    added = True

    def is_secret(self, instance: Specimen) -> bool:
        return not instance.learned

    def amend(self, instance: Specimen, departure: Departure) -> None:
        creature = instance.creature
        if departure.for_gm:
            instance.design = creature and stored(creature)
            return
        setting = setting_of(departure.campaign)
        # A player's file has no bestiary of a GM's own pack to look in.
        if "seen" not in instance.learned or not setting.about.key:
            creature = creature or setting.bestiary.creatures.get(instance.key)
        if "seen" not in instance.learned:
            instance.key = f"unseen-{departure.number(Specimen, instance.pk)}"
        if creature:
            instance.design = stored(as_known(creature, instance.learned))

    def check_row(self, instance: Specimen) -> None:
        if not instance.key:
            raise Refusal("A creature needs a key.")
        if not FACTS.keys() >= set(instance.learned):
            raise Refusal(f"What is learned must be {listed(FACTS, 'or')}.")
        if creature := instance.creature:
            check_creature(creature)


PARTS = [Specimens()]
STAYS: dict[str, str] = {}
