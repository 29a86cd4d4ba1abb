import secrets
from collections import Counter
from collections.abc import Iterable

import msgspec
from django.db import models

from chargen.models.batch import Batch
from chargen.models.campaign import NAME_LENGTH, Campaign, Player
from chargen.rules.attributes import aged, check_aging
from chargen.rules.cast.veil import VEILS, Veil
from chargen.rules.catalogue import Template
from chargen.rules.finishing import TiedManeuver, check_maneuvers, check_traits
from chargen.rules.life import Life, Step, lived
from chargen.rules.phrases import Someone
from chargen.rules.pronouns import PRONOUNS_LENGTH, read_pronouns
from chargen.rules.refusal import Refusal
from chargen.rules.training.studies import Study
from chargen.rules.wounds.boxes import Boxes

STORY_LENGTH = 500
FRAME_LENGTH = 8
LOOKS_LENGTH = 200


def draw_lot() -> int:
    return secrets.randbits(31)


class Character(models.Model):
    """The player's choices. Totals are computed from them, so prefetch `stack` for a list."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    batch = models.ForeignKey(Batch, models.SET_NULL, null=True, related_name="characters")
    owner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="characters")
    npc = models.BooleanField(default=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    pronouns = models.CharField(max_length=PRONOUNS_LENGTH, blank=True, help_text="As typed; empty is they")
    looks = models.CharField(max_length=LOOKS_LENGTH, blank=True)
    lot = models.PositiveIntegerField(
        default=draw_lot, help_text="Seeds its emblem and the prose of its life"
    )
    age = models.PositiveSmallIntegerField()
    attributes = models.JSONField(default=dict, help_text="Before templates; empty until chosen")
    at_table = models.BooleanField(default=False, help_text="The card round alone writes its stack")
    played_to = models.PositiveSmallIntegerField(default=0, help_text="How many entries a table has fixed")
    stack_closed = models.BooleanField(default=False, help_text="Stopped, or had no legal Profession")
    aging = models.JSONField(default=dict)
    traits = models.JSONField(default=list, help_text="[word, points] pairs, in the player's order")
    maneuvers = models.JSONField(default=list, help_text="[name, weapon] pairs")
    occupation = models.CharField(max_length=80, blank=True)
    gear = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    portrait_stamp = models.CharField(
        max_length=16, blank=True, help_text="Its portrait's hash, if it has one"
    )
    prose = models.TextField(blank=True, help_text="Its life in its player's words; empty if it is composed")
    prose_stamp = models.CharField(max_length=16, blank=True, help_text="A hash of the life that they told")
    veil = models.CharField(
        max_length=6, choices=VEILS, default=Veil.SHOWN.value, help_text="Ask `services.cast.sight` about it"
    )
    marked = models.JSONField(default=dict, help_text="Boxes of damage, by attribute")
    untreated = models.JSONField(default=list, help_text="Attributes that have been full, and are penalised")
    tended_on = models.PositiveIntegerField(default=0, help_text="The last game day on which it was tended")
    training = models.JSONField(default=list, blank=True, help_text="Points in skills and attributes")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name or "Unnamed"

    @property
    def someone(self) -> Someone:
        """As a story speaks of it."""
        return Someone(str(self), read_pronouns(self.pronouns))

    @property
    def steps(self) -> list[Step]:
        return [entry.step for entry in self.stack.all()]

    @property
    def calling(self) -> str:
        """The one that it spent most on, and of equals the latest. Empty before an Apprenticeship."""
        points: Counter[str] = Counter()
        for entry in reversed(self.stack.all()):
            if calling := entry.template.get("calling"):
                points[calling] += entry.template.get("cost", 0)
        return max(points, key=points.__getitem__, default="")

    @property
    def studies(self) -> tuple[Study, ...]:
        return msgspec.convert(self.training, tuple[Study, ...]) if self.training else ()

    @property
    def studied_skills(self) -> list[str]:
        return [study.name for study in self.studies if not study.is_attribute]

    @property
    def life(self) -> Life | None:
        return self.life_after(self.steps) if self.attributes else None

    def life_after(self, steps: Iterable[Step]) -> Life:
        """With these steps in the place of its own."""
        return lived(self.age, self.attributes, steps, self.studies)

    @property
    def final_attributes(self) -> dict[str, int]:
        return aged(life.attributes, self.aging) if (life := self.life) else {}

    @property
    def is_wounded(self) -> bool:
        return bool(self.marked or self.untreated)

    @property
    def wounds(self) -> Boxes:
        """With no boxes until it has attributes."""
        scores = self.final_attributes
        return Boxes.of(scores, self.marked, self.untreated) if scores else Boxes({})

    @property
    def tied_maneuvers(self) -> list[TiedManeuver]:
        return [TiedManeuver(*pair) for pair in self.maneuvers]

    @property
    def awaits_cards(self) -> bool:
        """Its Professions are to be taken at its batch's table, and not alone."""
        return self.batch is not None and self.batch.cards_ahead and not self.stack_closed

    @property
    def is_apprenticed(self) -> bool:
        return len(self.stack.all()) >= 2

    @property
    def is_finished(self) -> bool:
        if self.at_table or not self.stack_closed or (life := self.life) is None:
            return False
        try:
            check_aging(self.age, life.attributes, self.aging)
            check_traits(dict(self.traits))
            check_maneuvers(self.age, self.tied_maneuvers)
        except Refusal:
            return False
        return True

    @property
    def departure(self) -> str:
        """“retired” or “dead”, if the roster says so. Select `membership` for a list."""
        member = getattr(self, "membership", None)
        return member.status if member and member.status != member.Status.ACTIVE else ""

    def may_be_edited_by(self, player: Player) -> bool:
        return player.is_gm or self.owner_id == player.id


class StackEntry(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="stack")
    position = models.PositiveSmallIntegerField()
    template = models.JSONField(help_text="A copy, so that a change of the rules leaves the character alone")
    picks = models.JSONField(default=list)
    allowed = models.BooleanField(default=False, help_text="The GM waived its prerequisites")

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["character", "position"], name="one_entry_a_position")]

    def __str__(self) -> str:
        return str(self.template["name"])

    @classmethod
    def of(cls, character_id: int, position: int, step: Step) -> "StackEntry":
        return cls(
            character_id=character_id,
            position=position,
            template=msgspec.to_builtins(step.template),
            picks=list(step.picks),
            allowed=step.allowed,
        )

    @property
    def step(self) -> Step:
        return Step(msgspec.convert(self.template, Template), tuple(self.picks), self.allowed)


class StoryLine(models.Model):
    """What one card did to one life. A spade leaves a line on every character, all with one `beat`."""

    class Kind(models.TextChoices):
        BLOCK = "block"
        ROMANCE = "romance"
        UPHEAVAL = "upheaval"
        ESCAPE = "escape"
        JOKER = "joker"

    character = models.ForeignKey(Character, models.CASCADE, related_name="stories")
    position = models.PositiveSmallIntegerField(help_text="It comes just before the stack entry there")
    kind = models.CharField(max_length=10, choices=Kind)
    card = models.CharField(max_length=3)
    template = models.CharField(max_length=80, blank=True, help_text="The name of what was blocked or forced")
    author = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="stories")
    played_by = models.CharField(max_length=NAME_LENGTH)
    text = models.CharField(max_length=STORY_LENGTH, blank=True)
    cancelled = models.BooleanField(default=False, help_text="A diamond lay on it when the round settled")
    struck = models.BooleanField(default=False, help_text="The GM struck its text")
    batch = models.ForeignKey(Batch, models.SET_NULL, null=True, related_name="stories")
    beat = models.PositiveIntegerField(default=0, help_text="The number of the event at that batch's table")
    person = models.ForeignKey("StoryPerson", models.SET_NULL, null=True, related_name="lines")
    dies = models.BooleanField(default=False, help_text="Its person does")
    event = models.ForeignKey("WorldEvent", models.SET_NULL, null=True, related_name="lines")
    frame = models.CharField(max_length=FRAME_LENGTH, blank=True, help_text="What it was composed from")

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.text
