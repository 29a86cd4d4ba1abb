"""A campaign's own rules as a pack, its looks, and its pack's sample party."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from chargen.models.campaign import Campaign, Player
from chargen.rules.belongings.coin import Denomination
from chargen.rules.packs import judging
from chargen.rules.packs.about import Colophon
from chargen.rules.packs.words import NOUNS, Noun
from chargen.rules.refusal import Refusal
from chargen.rules.setting import Setting
from chargen.services import batches
from chargen.services.association.prices import on_sale
from chargen.services.cast.enrolling import enrol
from chargen.services.changes import changing
from chargen.services.characters import begin_character, fresh_lot, write_steps
from chargen.services.monsters.species import all_species
from chargen.services.play.ingredients import listed_ingredients
from chargen.services.play.nights import play_of
from chargen.services.rolling import roll_finishing_touches
from chargen.services.setting import house_setting_of, pin_setting, setting_of
from chargen.services.topics import Topic

SAMPLE_BATCH = "The sample party"


def as_pack(campaign: Campaign) -> Setting:
    """With all that its GM has added, changed and hidden, and nothing that has happened in play."""
    setting = setting_of(campaign)
    return replace(
        setting,
        about=replace(setting.about, mechanic=play_of(campaign).mechanic_key),
        prices=on_sale(campaign),
        rewordings={},
        ingredients=tuple(listed_ingredients(campaign)),
        bestiary=replace(
            setting.bestiary, creatures={each.key: each.whole for each in all_species(campaign)}
        ),
        party=tuple(each for each in setting.party if judging.is_playable(each, setting.catalogue)),
    )


def restyle(campaign: Campaign, about: Colophon, nouns: Mapping[str, Noun]) -> None:
    """`nouns` are those that change, under Volant's own words for them."""
    with changing(campaign, Topic.RULES, Topic.CAMPAIGN):
        before = house_setting_of(campaign)
        if about == before.about and not nouns:
            return
        coins = {
            size: Denomination(nouns[name].one, nouns[name].plural)
            for name, size in (("crown", "large"), ("penny", "small"))
            if name in nouns
        }
        after = replace(
            before,
            about=replace(about, edited=True),
            words=replace(before.words, **{name: nouns[name] for name in NOUNS if name in nouns}),
            outfitter=replace(before.outfitter, coinage=replace(before.outfitter.coinage, **coins)),
        )
        if found := judging.faults(after, rules_apart=True):
            raise Refusal(found[0].text, found[0].place.rpartition(".")[2])
        pin_setting(campaign, after)


def add_sample_party(gm: Player) -> None:
    """They are the GM's, to give to players."""
    with changing(campaign := gm.campaign, Topic.CHARACTERS):
        setting = setting_of(campaign)
        if campaign.batches.filter(name=SAMPLE_BATCH).exists():
            raise Refusal("The sample party is already here.")
        if not (party := [each for each in setting.party if judging.is_playable(each, setting.catalogue)]):
            raise Refusal("This campaign’s rules have no sample party that fits them.")
        batch = batches.add_batch(campaign, name=SAMPLE_BATCH, age=party[0].age, cards=False)
        for who in party:
            character = begin_character(campaign, gm, batch)
            character.name, character.age, character.pronouns = who.name, who.age, who.pronouns
            character.attributes, character.aging = dict(who.attributes), dict(who.aging)
            character.traits = list(who.traits.items())
            character.maneuvers = [[each.name, each.weapon] for each in who.maneuvers]
            character.occupation, character.notes = who.occupation, who.about
            character.lot, character.stack_closed = fresh_lot(campaign, who.name, but=character.pk), True
            write_steps(character, who.steps(setting.catalogue))
            roll_finishing_touches(character, Random(who.name))
            character.save()
            enrol(character)
