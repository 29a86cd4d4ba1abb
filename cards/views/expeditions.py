"""The board of jobs, an expedition, and the way to the game that it is waiting for."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.services.expedition import outfitting
from cards.services.live.showing import state_of
from cards.views.match import match_context
from cards.views.rounds import so_far, to_awaited_game
from chargen.models.campaign import Player
from chargen.services.expeditions import charting
from chargen.services.expeditions.reading import notices
from chargen.views.access import member_action, member_page, page


@member_page
def listing(request: HttpRequest, me: Player) -> HttpResponse:
    chart = charting.chart_of(me.campaign)
    return page(
        request,
        me,
        "expeditions/board.html",
        **so_far(request, me, outfitting.GAME, lambda trek: trek),
        going=outfitting.expeditions_of(me.campaign).filter(over=False).first(),
        notices=notices(me.campaign, chart) if chart else [],
        leads=charting.leads(me, chart),
        sees_secrets=charting.sees_secrets(me, chart),
        leaderless=bool(chart and chart.leaderless),
    )


@member_action
def take_job(request: HttpRequest, me: Player, job_id: int) -> HttpResponse:
    return redirect("expedition", me.campaign_id, outfitting.take_job(me, job_id, Random()).pk)


@member_action
def take_any_job(request: HttpRequest, me: Player) -> HttpResponse:
    return redirect("expedition", me.campaign_id, outfitting.take_any_job(me, Random()).pk)


@member_page
def expedition(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = outfitting.expeditions_of(me.campaign).get(pk=match_id)
    title = state_of(match).briefing.title
    return page(request, me, "expedition/page.html", title=title, **match_context(match, me))


affair = to_awaited_game(outfitting.GAME, "The expedition has opened no other game.")
