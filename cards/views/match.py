"""What any match has, whatever its game: a whole log, rewinds, and the GM's hand on it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.models import Event, Match
from cards.services.live import finding, rewinding, steering
from cards.services.live.host import host_of, hosts
from cards.services.live.showing import log_of, logged, snapshot
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.services import seats
from chargen.services.allowances import NEW_CAMPAIGNS
from chargen.views.access import address_of, gm_action, gm_page, member_action, member_page, page
from chargen.views.answers import done, refused
from chargen.views.fields import MOST_ID, Text, Tick, Whole, posted
from chargen.views.packs.choosing import chosen_pack
from chargen.views.starting import starts_campaigns

LARGEST_ID = MOST_ID


def _match(me: Player, match_id: int) -> Match:
    return me.campaign.matches.get(pk=match_id)


def _html(match: Match, events: list[Event]) -> str:
    return log_of(match, [(event.version, event.said) for event in events])


def match_context(match: Match, me: Player) -> dict[str, Any]:
    """What `match/page.html` needs."""
    frame = snapshot(match)
    return {"match": match, "frame": frame, "panels": frame.panels_for(me.id, me.is_gm)}


def call_to_match(request: HttpRequest, me: Player) -> HttpResponse:
    besides = posted(request, besides=Whole("The game", 1, LARGEST_ID, required=False))["besides"]
    if (found := finding.summons_for(me, besides)) is None:
        return HttpResponse()
    match, summons = found
    address = host_of(match.game).address(match)
    return page(request, me, "match/summons.html", match=match, summons=summons, address=address)


@starts_campaigns
def start_practice(request: HttpRequest, browser: str, game: str) -> HttpResponse:
    host = hosts().get(game)
    if host is None or host.venue.practice is None:
        return refused(request, Refusal("There is no such practice game."), 404)
    NEW_CAMPAIGNS.spend(address_of(request))
    practice = host.venue.practice
    visitor, match = practice.start_in(chosen_pack(request)) if practice.start_in else practice.start()
    seats.admit(visitor, browser)
    return done(request, redirect(host.address(match)))


@member_page
def log(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = _match(me, match_id)
    back = host_of(match.game).address(match)
    return page(request, me, "match/log.html", match=match, log=_html(match, logged(match)), back=back)


@gm_page
def preview_rewind(request: HttpRequest, me: Player, match_id: int, version: int) -> HttpResponse:
    return showing_rewind(request, me, _match(me, match_id), version)


def showing_rewind(request: HttpRequest, me: Player, match: Match, version: int) -> HttpResponse:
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
