import msgspec
from django.db import models
from django.utils.timezone import localdate
from msgspec import Struct

from chargen.models.campaign import Campaign


class Clause(Struct, frozen=True):
    text: str
    negotiated: bool


class Signatory(Struct, frozen=True):
    """A side, and the demands that it has gained."""

    name: str
    clauses: tuple[Clause, ...]


class Agreement(models.Model):
    """What a negotiation came to. It holds words and not references, like the paper that it stands for."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="agreements")
    negotiation = models.PositiveBigIntegerField(unique=True, help_text="The id of the match that made it")
    subject = models.TextField()
    sides = models.JSONField()
    date = models.DateField(default=localdate)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.subject

    @property
    def signatories(self) -> tuple[Signatory, ...]:
        return msgspec.convert(self.sides, tuple[Signatory, ...])
