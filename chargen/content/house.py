"""The current edition of the house content, whole."""

from chargen.content import (
    associations,
    belongings,
    builtin,
    calendar,
    cast,
    expeditions,
    gazetteer,
    ingredients,
    kits,
    lives,
    monsters,
    names,
    prose,
    sky,
    stories,
    ties,
)
from chargen.rules.setting import Setting


def house_setting() -> Setting:
    return Setting(
        catalogue=builtin.catalogue(),
        trait_words=builtin.trait_words(),
        weapons=builtin.weapons(),
        stand_ins=builtin.stand_ins(),
        cultures=names.cultures(),
        kits=kits.house_kits(),
        stories=stories.card_lines(),
        associations=associations.tables(),
        prices=associations.house_prices(),
        rewordings=associations.rewordings(),
        reckoning=calendar.reckoning(),
        upkeep=calendar.upkeep(),
        predicaments=calendar.predicaments(),
        gazetteer=gazetteer.tables(mature=False),
        ingredients=ingredients.ingredients(),
        bestiary=monsters.bestiary(),
        lives=lives.corpus(),
        phrasebook=prose.phrasebook(),
        ties=ties.corpus(),
        cast=cast.tables(),
        outfitter=belongings.outfitter(),
        aviary=sky.aviary(),
        fleet=sky.fleet(),
        wilds=expeditions.wilds(),
    )
