"""A character's boxes: the one writer, and marking them by hand."""

from django.db.models import Q, QuerySet

from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.boxes import Boxes
from chargen.services import signals
from chargen.services.cast.sight import may_read, open_to
from chargen.services.changes import FOR_GM, changing
from chargen.services.play.rights import check_plays, playing
from chargen.services.topics import Topic
from chargen.services.undoing import Scope

MOST_DAMAGE = 99


def wounded(campaign: Campaign) -> QuerySet[Character]:
    """The dead heal no more."""
    hurt = campaign.characters.exclude(Q(marked={}) & Q(untreated=[])).exclude(membership__status="dead")
    return hurt.select_related("membership").prefetch_related("stack")


def patients(campaign: Campaign) -> list[Character]:
    """The wounded whom everybody can see, and so tend."""
    return [each for each in wounded(campaign).filter(open_to(None)) if not each.departure]


def _topic(character: Character) -> str:
    return Topic.WOUNDS if may_read(None, character) else FOR_GM + Topic.WOUNDS


def set_wounds(character: Character, boxes: Boxes) -> None:
    """It asks for no right, so that a fight, a potion or the calendar can call it."""
    with changing(character.campaign, _topic(character)):
        character.marked, character.untreated = dict(boxes.marked), list(boxes.settled().untreated)
        character.save(update_fields=["marked", "untreated"])
        signals.play_changed.send(Character, campaign_id=character.campaign_id)


def mark(player: Player, character: Character, attribute: str, marked: int) -> None:
    with playing(player, character):
        set_wounds(character, character.wounds.set(attribute, marked))


def take_damage(player: Player, character: Character, damage: int) -> None:
    with playing(player, character):
        if not any(map(character.wounds.free, character.wounds.size)):
            raise Refusal(f"{character} has no box left to mark.", "damage")
        set_wounds(character, character.wounds.hurt(damage))


def have_treated(gm: Player, character: Character, attribute: str) -> None:
    """By somebody with no sheet, such as a surgeon in port."""
    with playing(gm, character):
        set_wounds(character, character.wounds.treated(attribute))


def make_whole(gm: Player, character: Character) -> None:
    with playing(gm, character):
        set_wounds(character, Boxes(character.wounds.size))


def wounds_at_stake(me: Player, character_id: int) -> Scope:
    rows = me.campaign.characters.filter(pk=character_id)
    check_plays(me, character := rows.get())
    return Scope([rows], [_topic(character)])
