import hashlib
from functools import lru_cache

import msgspec
from django.db import models

from chargen.rules.catalogue import Catalogue


class Rulebook(models.Model):
    """A catalogue as it stood at some moment, stored once under its hash and never changed."""

    hash = models.CharField(primary_key=True, max_length=64)
    catalogue = models.TextField()

    def __str__(self) -> str:
        return self.hash[:8]

    @classmethod
    def freeze(cls, catalogue: Catalogue) -> "Rulebook":
        text = msgspec.json.encode(catalogue)
        digest = hashlib.sha256(text).hexdigest()
        return cls.objects.get_or_create(hash=digest, defaults={"catalogue": text.decode()})[0]


@lru_cache(maxsize=64)
def frozen_catalogue(hash: str) -> Catalogue:
    return msgspec.json.decode(Rulebook.objects.get(hash=hash).catalogue, type=Catalogue)
