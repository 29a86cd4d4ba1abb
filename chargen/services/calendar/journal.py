"""Each step of time is a line on tonight's page of the journal."""

from collections.abc import Iterable

from chargen.models.calendar import Interlude
from chargen.models.campaign import Campaign, Player
from chargen.models.journal import Happening
from chargen.rules.calendar.dates import Upshot
from chargen.services.calendar.clock import dating_of
from chargen.services.journal.happenings import note, take_back


def foresee(campaign: Campaign, start: int, end: int) -> Iterable[Upshot]:
    return ()


def enter(me: Player, interlude: Interlude) -> None:
    dating = dating_of(me.campaign)
    why = f" ({interlude.why})" if interlude.why else ""
    passed = f"{dating.reckoning.span(interlude.days)} passed{why}, to {dating.date(interlude.end)}."
    told = [passed, *(each.text for each in interlude.brought if not each.secret)]
    note(me.campaign, Happening.Kind.TIME, " ".join(told), about=interlude)


def reverse(me: Player, interlude: Interlude) -> None:
    take_back(me.campaign, interlude)
