import secrets

import msgspec
from django.db import models
from msgspec.structs import replace

from chargen.models.campaign import Campaign
from chargen.rules.monsters.creature import FACULTIES, Creature

KEY_LENGTH = 40


def own_key() -> str:
    return f"own-{secrets.token_hex(4)}"


def stored(creature: Creature) -> object:
    return msgspec.to_builtins(creature)


class Specimen(models.Model):
    """A creature of the campaign's own, or what is known of one of the setting's."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="specimens")
    key = models.SlugField(max_length=KEY_LENGTH, db_index=False)
    design = models.JSONField(null=True, help_text="A Creature, or null for the setting's with this key")
    learned = models.JSONField(default=list, help_text="Keys of FACTS")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_specimen_of_a_key")]

    def __str__(self) -> str:
        return self.key

    @property
    def creature(self) -> Creature | None:
        """Its dice and skills are put in order, since PostgreSQL keeps none."""
        if self.design is None:
            return None
        creature = msgspec.convert(self.design, Creature)
        dice = {each: creature.dice[each] for each in FACULTIES if each in creature.dice}
        return replace(creature, dice=dice, skills=dict(creature.best_skills))
