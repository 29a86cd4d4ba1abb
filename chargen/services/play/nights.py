"""Where a campaign's play stands: its mechanic, its game night and its game day."""

from django.db.models import F, Q, QuerySet

from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.models.play import Play, SpentTrait
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.dice.protocol import Mechanic
from chargen.rules.refusal import Refusal
from chargen.services import signals
from chargen.services.association.roster import DEPARTED, OFFSTAGE, long_departed
from chargen.services.cast.sight import open_to
from chargen.services.changes import changing
from chargen.services.topics import Topic

NPCS_AT_HAND = 24


def _nearly_finished(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(stack_closed=True, at_table=False).exclude(traits=[])


def _finished(characters: QuerySet[Character]) -> list[Character]:
    characters = characters.select_related("owner", "membership").prefetch_related("stack")
    return [character for character in characters.order_by("npc", "id") if character.is_finished]


def finished_characters(campaign: Campaign, viewer: Player | None = None) -> list[Character]:
    """Those whose figures the viewer may see."""
    return _finished(_nearly_finished(campaign).filter(open_to(viewer)))


def on_stage(viewer: Player, also: int = 0) -> list[Character]:
    """The finished characters of the association and of the scene, and `also` one from anywhere."""
    near = ~(OFFSTAGE | long_departed(viewer.campaign))
    return _finished(_nearly_finished(viewer.campaign).filter(open_to(viewer), near | Q(pk=also)))


def party_in_play(campaign: Campaign, owner: Player | None = None) -> list[Character]:
    party = _nearly_finished(campaign).filter(npc=False).exclude(DEPARTED)
    return _finished(party.filter(owner=owner) if owner else party)


def at_hand(viewer: Player) -> list[Character]:
    """The party, and for a GM those in the scene and the newest of the roster. The cast may be thousands."""
    campaign = viewer.campaign
    if not viewer.is_gm:
        return party_in_play(campaign)
    npcs = _nearly_finished(campaign).filter(npc=True).exclude(DEPARTED).exclude(OFFSTAGE)
    nearest = npcs.order_by(F("dossier__in_scene").desc(nulls_last=True), "-id").values_list("id", flat=True)
    return [*party_in_play(campaign), *_finished(npcs.filter(pk__in=list(nearest[:NPCS_AT_HAND])))]


def in_play(characters: list[Character]) -> list[Character]:
    return [character for character in characters if not character.departure]


def has_finished_character(campaign: Campaign) -> bool:
    """Nothing of play is shown until this is so. The first candidate nearly always settles it."""
    candidates = _nearly_finished(campaign).filter(open_to(None)).iterator(chunk_size=10)
    return any(character.is_finished for character in candidates)


def play_of(campaign: Campaign) -> Play:
    return Play.objects.filter(campaign=campaign).first() or Play(campaign=campaign)


def mechanic_of(campaign: Campaign) -> Mechanic:
    return play_of(campaign).mechanic


def switch_mechanic(campaign: Campaign, mechanic: str) -> None:
    with changing(campaign, Topic.PLAY):
        play = play_of(campaign)
        play.mechanic_key = mechanic_named(mechanic).ABOUT.key
        play.save()
        signals.play_changed.send(Play, campaign_id=campaign.pk)


def start_night(campaign: Campaign, after: int) -> None:
    """`after` is the night that the GM saw, so that a double tap starts one."""
    with changing(campaign, Topic.PLAY, Topic.JOURNAL):
        play = play_of(campaign)
        if play.night != after:
            raise Refusal(f"Game night {play.night} has already begun.")
        play.night += 1
        play.save()
        SpentTrait.objects.filter(character__campaign=campaign).delete()


def start_day(campaign: Campaign, after: int) -> None:
    with changing(campaign, Topic.PLAY):
        play = play_of(campaign)
        if play.day != after:
            raise Refusal(f"Game day {play.day} has already begun.")
        play.day += 1
        play.save()
