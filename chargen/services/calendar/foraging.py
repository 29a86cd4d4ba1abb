"""The calendar's days are the foragers' too."""

from collections.abc import Iterable

from chargen.models.calendar import Interlude
from chargen.models.campaign import Campaign, Player
from chargen.rules.calendar.dates import Upshot
from chargen.services.changes import changing
from chargen.services.play.nights import play_of
from chargen.services.topics import Topic


def _turn(campaign: Campaign, days: int) -> None:
    with changing(campaign, Topic.PLAY):
        play = play_of(campaign)
        play.day = max(1, play.day + days)
        play.save()


def foresee(campaign: Campaign, start: int, end: int) -> Iterable[Upshot]:
    return ()


def enter(me: Player, interlude: Interlude) -> None:
    _turn(me.campaign, interlude.days)


def reverse(me: Player, interlude: Interlude) -> None:
    _turn(me.campaign, -interlude.days)
