"""A new character's kit and starting purse."""

import hashlib
from collections.abc import Sequence

import msgspec

from chargen.models.belongings import Belonging, Purse
from chargen.models.character import Character
from chargen.rules.belongings.gear import kit_of
from chargen.rules.catalogue import LIFESTYLES
from chargen.rules.refusal import Refusal
from chargen.rules.words import spelled
from chargen.services.belongings.holding import change_purse, purse_of, put_in
from chargen.services.changes import changing
from chargen.services.setting import setting_of
from chargen.services.topics import Topic


def stamp_of(lines: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def is_outfitted(character: Character) -> bool:
    return bool(character.gear) or Purse.objects.filter(character=character).exclude(kit="").exists()


def pack(character: Character, lines: Sequence[str], lifestyle: str | None) -> None:
    """Once, less what is already written in its gear. Until it is used, another life's kit replaces it."""
    campaign = character.campaign
    with changing(campaign, Topic.BELONGINGS):
        purse, outfitter = purse_of(campaign, character), setting_of(campaign).outfitter
        if purse.kit == stamp_of(lines):
            return
        if purse.kit and purse.dealt:
            raise Refusal(f"{character} has had a kit already, and has bought, sold or given since.")
        written = character.gear.splitlines()
        holdings = kit_of([line for line in lines if line not in written], outfitter)
        coin = outfitter.purses.get(spelled(lifestyle or "", LIFESTYLES) or "Middle", 0)
        if purse.dealt or (not purse.kit and (purse.coin or character.belongings.exists())):
            for each in holdings:
                put_in(campaign, character, each)
            change_purse(campaign, character, coin)
            purse = purse_of(campaign, character)
        else:
            character.belongings.all().delete()
            Belonging.objects.bulk_create(
                Belonging(campaign=campaign, character=character, figures=figures, count=each.count)
                for each in holdings
                for figures in [msgspec.to_builtins(each.item)]
            )
            purse.coin = coin
        purse.kit = stamp_of(lines)
        purse.save()


def unpack_unless(character: Character, lines: Sequence[str]) -> None:
    """Takes back an unused kit that no longer fits the life."""
    stale = Purse.objects.filter(character=character, dealt=False).exclude(kit__in=("", stamp_of(lines)))
    if stale.delete()[0]:
        with changing(character.campaign, Topic.BELONGINGS):
            character.belongings.all().delete()
