import hashlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec
from django.db import models

from chargen.rules.setting import Setting


def almanac_text(setting: Setting) -> bytes:
    kinds = msgspec.structs.asdict(setting)
    del kinds["catalogue"]
    return msgspec.json.encode(kinds)


class Almanac(models.Model):
    """All of a setting but its catalogue, which is a `Rulebook`. It is stored once and never changed."""

    hash = models.CharField(primary_key=True, max_length=64)
    kinds = models.TextField()

    def __str__(self) -> str:
        return self.hash[:8]

    @classmethod
    def freeze(cls, setting: Setting) -> "Almanac":
        text = almanac_text(setting)
        digest = hashlib.sha256(text).hexdigest()
        return cls.objects.defer("kinds").get_or_create(hash=digest, defaults={"kinds": text.decode()})[0]


@lru_cache(maxsize=16)
def frozen_kinds(hash: str) -> Mapping[str, Any]:
    """The kinds that it has, by their names in `Setting`."""
    stored = msgspec.json.decode(Almanac.objects.get(hash=hash).kinds, type=dict[str, msgspec.Raw])
    return {
        kind.name: msgspec.json.decode(stored[kind.name], type=kind.type)
        for kind in msgspec.structs.fields(Setting)
        if kind.name in stored
    }
