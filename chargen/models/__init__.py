"""Importing each module registers its models. Other code imports them from the module itself."""

from chargen.models import (  # noqa: F401
    agreement,
    almanac,
    association,
    batch,
    campaign,
    character,
    faith,
    gift,
    goal,
    homebrew,
    intent,
    ledger,
    lives,
    nation,
    play,
    portrait,
    rulebook,
    satchel,
    sharing,
    tally,
)
