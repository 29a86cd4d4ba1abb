"""A complete sample campaign. Each module furnishes its own topic, through the services that pages use."""

from importlib import import_module
from importlib.util import find_spec
from random import Random

from django.db import transaction

from chargen.models.campaign import Player
from chargen.services.campaigns import start_campaign

_TOPICS = ("party", "rules", "tables", "builder", "nation", "association", "negotiations", "play")


@transaction.atomic
def make_demo(seed: int = 0) -> Player:
    gm = start_campaign("The Drifting Crown", "Greta")
    for topic in _TOPICS:
        if find_spec(f"{__name__}.{topic}"):
            import_module(f"{__name__}.{topic}").furnish(gm, Random(f"{seed} {topic}"))
    return gm
