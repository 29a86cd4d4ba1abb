"""A person, a faction or a place in one tap. Each comes hidden."""

from random import Random

from chargen.models.campaign import NAME_LENGTH, Campaign
from chargen.models.cast import GMS_OWN, JOTTING_LENGTH, Dossier
from chargen.models.nation import Article, Home
from chargen.rules.calling import callings
from chargen.rules.cast.people import AGES, Extra, culture_of, name_among
from chargen.rules.cast.sketching import Sketcher
from chargen.rules.cast.veil import Veil
from chargen.rules.gazetteer.entries import text_of, texts
from chargen.rules.lives.naming import place
from chargen.rules.names import Culture
from chargen.rules.prose.guise import pronouns_for
from chargen.rules.refusal import Refusal
from chargen.rules.setting import Setting
from chargen.services.association.roster import roll_npc
from chargen.services.cast.enrolling import MOST_OF_A_KIND
from chargen.services.cast.revising import revising
from chargen.services.cast.scene import set_in_scene
from chargen.services.changes import FOR_GM, changing
from chargen.services.setting import setting_of
from chargen.services.topics import Topic

# A roll avoids the lines of so many of the latest entries of its kind.
REMEMBERED = 60


def _cultures(setting: Setting, region: Article | None) -> list[Culture]:
    if region is None:
        return list(setting.cultures)
    natives = region.natives.values_list("character__name", flat=True)
    return [culture_of(setting.cultures, str(region), natives)]


def sketch(dossier: Dossier, setting: Setting, rng: Random) -> dict[str, str]:
    """Fresh words for each of its fields."""
    region, others = dossier.region, dossier.campaign.dossiers.filter(kind=dossier.kind).order_by("-id")
    contents, cultures = region.contents if region else (), _cultures(setting, region)
    facts = {
        "region": place(text_of(contents, "name")),
        "city": place(rng.choice(texts(contents, "city") or [""])),
        "family": rng.choice(rng.choice(cultures).family),
        "stranger": name_among(
            cultures, rng, list(dossier.campaign.characters.values_list("name", flat=True))
        ),
    }
    latest = others.values_list("sort", "known", *GMS_OWN)[:REMEMBERED]
    written = [*others.values_list("name", flat=True), *(each for row in latest for each in row)]
    # Its own words count many times over, so that rolling again changes them.
    written += [getattr(dossier, each) for each in ("known", *GMS_OWN)] * REMEMBERED
    sketcher, tables = Sketcher(rng, facts, written), setting.cast
    if dossier.kind == Dossier.Kind.PERSON:
        return sketcher.person(tables.people)
    sorts = tables.factions if dossier.kind == Dossier.Kind.FACTION else tables.places
    return sketcher.faction_or_place(sorts, dossier.sort)


def _fill(dossier: Dossier, setting: Setting, rng: Random) -> None:
    """Whatever is written already stays."""
    for field, words in sketch(dossier, setting, rng).items():
        if not getattr(dossier, field):
            setattr(dossier, field, words[: NAME_LENGTH if field == "name" else JOTTING_LENGTH])


def bring_on(
    campaign: Campaign, rng: Random, extra: Extra, region: Article | None = None, *, sketched: bool = True
) -> Dossier:
    """A whole character, of this region."""
    with changing(campaign, FOR_GM + Topic.CAST):
        setting = setting_of(campaign)
        offered, trades = callings(setting.catalogue), setting.cast.people.trades
        taken = list(campaign.characters.values_list("name", flat=True))
        calling = extra.calling if extra.calling in offered else rng.choice(offered or [""])
        person = roll_npc(campaign, rng, extra.age or rng.randint(*AGES), calling)
        person.name = extra.name or name_among(_cultures(setting, region), rng, taken)
        person.pronouns = extra.pronouns or pronouns_for(person.name, person.lot, setting)
        person.occupation = extra.trade or rng.choice(trades.get(calling) or [person.occupation])
        person.veil = Veil.HIDDEN
        person.save()
        if region:
            Home.objects.create(character=person, region=region)
        dossier = Dossier.objects.get(character=person)
        dossier.region, dossier.outsider = region, True
        if sketched:
            _fill(dossier, setting, rng)
        dossier.save()
        return dossier


def add_to_cast(
    campaign: Campaign,
    rng: Random,
    kind: str,
    *,
    region: Article | None = None,
    calling: str = "",
    name: str = "",
    in_scene: bool = False,
) -> Dossier:
    """One that the GM has named is left for them to write, but for a person's figures."""
    with changing(campaign, FOR_GM + Topic.CAST):
        if kind == Dossier.Kind.PERSON:
            dossier = bring_on(campaign, rng, Extra(name, calling=calling), region, sketched=not name)
        elif campaign.dossiers.filter(kind=kind).count() >= MOST_OF_A_KIND:
            raise Refusal(f"A campaign holds at most {MOST_OF_A_KIND:,} {kind}s.")
        else:
            dossier = Dossier(campaign=campaign, kind=kind, name=name, region=region)
            if not name:
                _fill(dossier, setting_of(campaign), rng)
        dossier.save()
        if in_scene:
            set_in_scene(campaign, dossier.pk, present=True)
        return dossier


def fill_blanks(campaign: Campaign, dossier_id: int, rng: Random) -> None:
    with revising(campaign, dossier_id) as dossier:
        _fill(dossier, setting_of(campaign), rng)


def roll_again(campaign: Campaign, dossier_id: int, field: str, rng: Random) -> None:
    with revising(campaign, dossier_id) as dossier:
        if not (words := sketch(dossier, setting_of(campaign), rng).get(field)):
            raise Refusal(f"There is no table for that part of a {dossier.kind}.")
        setattr(dossier, field, words[:JOTTING_LENGTH])
