"""The finale that a room watches together: its scenes, and which of them is showing."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from msgspec import Struct

from cards.models import Finale, Match
from cards.services.table.seating import present_cast, table_of
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.play.rolling import public_rolls
from chargen.services.topics import Topic

OPENING, CLOSE = "opening", "close"
# After so long with no new scene, a finale that nobody ended stops calling for attention.
ATTENTION = timedelta(hours=1)


class Tableau(Struct, frozen=True):
    """One scene. `kind` names its template."""

    key: str
    kind: str
    title: str
    character: int = 0


def party_of(match: Match) -> QuerySet[Character]:
    ids = present_cast(match.cast, table_of(match)).characters.values()
    return Character.objects.filter(pk__in=ids, campaign=match.campaign_id).order_by("id")


def programme(party: Iterable[Character]) -> list[Tableau]:
    lives = [Tableau(f"life-{each.id}", "life", str(each), each.id) for each in party]
    after = {
        "endings": "Who ends with whom",
        "chronicle": "The chronicle",
        "web": "The web",
        CLOSE: "What now",
    }
    return [
        Tableau(OPENING, OPENING, "The opening"),
        *lives,
        *(Tableau(key, key, title) for key, title in after.items()),
    ]


def may_lead(player: Player) -> bool:
    return player.is_gm or player.campaign.practice


def _latest_roll(campaign: Campaign) -> int:
    return public_rolls(campaign).values_list("pk", flat=True).first() or 0


def show(match: Match, scene: str = OPENING) -> None:
    values = {"scene": scene, "turned": timezone.now(), "latest_roll": _latest_roll(match.campaign)}
    Finale.objects.update_or_create(match=match, defaults=values)


def withdraw(match: Match) -> None:
    Finale.objects.filter(match=match).delete()


def turn_to(match: Match, player: Player, scene: str) -> None:
    """No scene ends it. It is named and not counted, so two who tap Next at once skip nothing."""
    if not may_lead(player):
        raise Refusal("Only the GM moves the finale on. You can read it at your own pace.")
    with changing(player.campaign, Topic.BATCHES):
        match.refresh_from_db()
        if not match.over:
            raise Refusal("The finale comes when the cards are done.")
        if not scene:
            withdraw(match)
        elif scene in {each.key for each in programme(party_of(match))}:
            show(match, scene)
        else:
            raise Refusal("The finale has no such scene. Its character may have been deleted.")


def under_way(campaign: Campaign) -> Finale | None:
    """The one that the room is watching, unless it has gone on to roll dice."""
    recent = Finale.objects.filter(match__campaign=campaign, turned__gt=timezone.now() - ATTENTION)
    finale = recent.select_related("match__batch").order_by("turned").last()
    return finale if finale and finale.latest_roll >= _latest_roll(campaign) else None
