"""The parts of a campaign file, each after those that it refers to.

A module lists its `PARTS`, and under `STAYS` each `Model` or `Model.field` that does not travel, with why.
"""

from importlib import import_module
from importlib.util import find_spec

from volant.transfer.part import Part

_TOPICS = (
    "campaign",
    "characters",
    "rules",
    "builder",
    "nation",
    "association",
    "play",
    "negotiations",
    "tables",
)
_MODULES = [import_module(f"{__name__}.{topic}") for topic in _TOPICS if find_spec(f"{__name__}.{topic}")]

PARTS: list[Part] = [part for module in _MODULES for part in module.PARTS]
STAYS: dict[str, str] = {name: why for module in _MODULES for name, why in module.STAYS.items()}
