"""A batch's table: its lobby, and then its board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from cards.models import Match
from cards.presenters.frames import Frame
from cards.presenters.table import slots
from cards.services.finale import running
from cards.services.live.showing import snapshot
from cards.services.table import dealing
from cards.services.table.seating import present_cast, table_of
from cards.views.match import start_practice
from chargen.models.campaign import Player
from chargen.services import seats, tables
from chargen.services.association.roster import DEPARTED
from chargen.views.access import gm_action, knows_browser, member_action, member_page, page
from chargen.views.answers import is_htmx
from chargen.views.fields import MOST_ID, Whole, posted


def match_of(me: Player, batch_id: int) -> Match:
    return me.campaign.matches.select_related("batch").get(batch=batch_id)


def board(frame: Frame, player_id: int | None) -> dict[str, object]:
    panels = frame.panels_for(player_id)
    return {"frame": frame, "panels": panels, "slots": slots(panels)}


@member_page
def table(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    batch = me.campaign.batches.get(pk=batch_id)
    match = Match.objects.filter(batch=batch).first()
    in_play = batch.characters.exclude(owner=None).exclude(DEPARTED)
    characters = list(in_play.select_related("owner", "batch").prefetch_related("stack"))
    mine = [each for each in characters if each.owner_id == me.id]
    if match is None:
        begun = {each.owner_id for each in characters}
        idle = [player for player in seats.people(me.campaign) if player.id not in begun]
        dealt_in = tables.ready(batch)
        ready = {each.owner_id for each in dealt_in}
        # A player is dealt one character, though they may have brought another back from the dead.
        characters = [each for each in characters if each in dealt_in or each.owner_id not in ready]
        unready = [
            player.name
            for player in seats.people(me.campaign)
            if player.id not in ready and (player.id in begun or not player.is_gm)
        ]
        context = {"characters": characters, "idle": idle, "ready": len(ready), "unready": unready}
        return page(request, me, "table/lobby.html", batch=batch, mine=mine, **context)
    if is_htmx(request) and "lobby" in request.GET:
        return HttpResponseClientRefresh()
    cast = present_cast(match.cast, table_of(match))
    return page(
        request,
        me,
        "table/table.html",
        batch=batch,
        match=match,
        mine=mine,
        seat=cast.seat_of(me.id),
        bot_seat=next((key for key, each in cast.seats.items() if each.player == me.id and each.bot), ""),
        # The socket keeps the board current, so a refresh of the page around it leaves it out.
        **({} if is_htmx(request) else board(snapshot(match), me.id)),
    )


@member_page
def call_to_table(request: HttpRequest, me: Player) -> HttpResponse:
    """The banner that fetches a seated player from any other page, or tells of a finale that has begun."""
    for match in me.campaign.matches.filter(over=False).exclude(batch=None).select_related("batch"):
        if match.cast.seat_of(me.id):
            return page(request, me, "table/call.html", batch=match.batch)
    if (shared := running.under_way(me.campaign)) and shared.scene not in (running.OPENING, running.CLOSE):
        return page(request, me, "finale/call.html", batch=shared.match.batch)
    return HttpResponse()


@gm_action
def deal(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    dealing.deal(me.campaign.batches.get(pk=batch_id))
    return redirect("table", me.campaign_id, batch_id)


@gm_action
def add_bot(request: HttpRequest, me: Player, batch_id: int) -> None:
    dealing.add_bot(me.campaign.batches.get(pk=batch_id))


@gm_action
def remove_bot(request: HttpRequest, me: Player, batch_id: int) -> None:
    chosen = posted(request, character=Whole("The bot’s character", 1, MOST_ID))["character"]
    dealing.remove_bot(me.campaign.batches.get(pk=batch_id), chosen)


@member_action
def sit_down(request: HttpRequest, me: Player, batch_id: int) -> None:
    dealing.sit_down(match_of(me, batch_id), me)


@require_POST
@knows_browser
def practice(request: HttpRequest, browser: str) -> HttpResponse:
    return start_practice(request, browser, request.POST.get("game") or "meddling")
