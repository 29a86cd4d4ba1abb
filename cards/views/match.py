"""What any match has, whatever its game: a whole log, rewinds, and the GM's hand on it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.models import Event, Match
from cards.services.live import rewinding, steering
from cards.services.live.host import host_of
from cards.services.live.showing import log_of, logged
from chargen.models.campaign import Player
from chargen.services import seats
from chargen.views.access import gm_action, gm_page, member_action, member_page, page
from chargen.views.fields import Text, Tick, Whole, posted

LARGEST_ID = 2**62


def _match(me: Player, match_id: int) -> Match:
    return me.campaign.matches.get(pk=match_id)


def _html(match: Match, events: list[Event]) -> str:
    return log_of(match, [(event.version, event.said) for event in events])


@member_page
def log(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = _match(me, match_id)
    back = host_of(match.game).address(match)
    return page(request, me, "match/log.html", match=match, log=_html(match, logged(match)), back=back)


@gm_page
def preview_rewind(request: HttpRequest, me: Player, match_id: int, version: int) -> HttpResponse:
    match = _match(me, match_id)
    preview = rewinding.preview(match, version)
    return page(
        request,
        me,
        "match/rewind.html",
        match=match,
        version=version,
        kept=_html(match, [preview.kept]),
        undone=_html(match, preview.undone),
        warnings=preview.warnings,
        back=host_of(match.game).address(match),
    )


@gm_action
def rewind(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = _match(me, match_id)
    versions = posted(
        request, version=Whole("The line", 1, 2**31 - 1), previewed=Whole("The preview", 1, 2**31 - 1)
    )
    rewinding.rewind(match, me, **versions)
    return redirect(host_of(match.game).address(match))


@gm_action
def nudge(request: HttpRequest, me: Player, match_id: int) -> None:
    steering.nudge(_match(me, match_id), me, **posted(request, seat=Text("The seat", 200)))


@gm_action
def pause(request: HttpRequest, me: Player, match_id: int) -> None:
    steering.pause(_match(me, match_id), me, **posted(request, paused=Tick()))


@member_action
def hand_over(request: HttpRequest, me: Player, match_id: int) -> None:
    form = posted(request, seat=Text("The seat", 200), to=Whole("The player", 1, LARGEST_ID, required=False))
    to = seats.people(me.campaign).get(pk=form["to"]) if form["to"] else None
    steering.hand_over(_match(me, match_id), me, form["seat"], to)
