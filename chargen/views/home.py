"""A campaign's home page, and what a member does there."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from chargen.models.batch import Batch
from chargen.models.campaign import NAME_LENGTH, Campaign, Player
from chargen.models.character import STORY_LENGTH, StoryLine
from chargen.services import campaigns, gifts, progress, seats, stories
from chargen.services.play.nights import has_finished_character
from chargen.services.tonight import characters_of, under_way
from chargen.views.access import browser_of, gm_action, gm_page, member_action, member_page, page
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, OneOf, Tick, posted
from chargen.views.links import invitation, link, private_path
from chargen.views.tonight import gm_screen, own_sheet, showing


@member_page
def home(request: HttpRequest, me: Player) -> HttpResponse:
    if not under_way(me.campaign):
        return showing(request, _steps(request, me, kind="evening"), "evening")
    if me.is_gm:
        return showing(request, gm_screen(request, me), "screen")
    return own_sheet(request, me) or showing(request, _steps(request, me, kind="late"), "late")


@member_page
def evening(request: HttpRequest, me: Player) -> HttpResponse:
    return _steps(request, me)


def _steps(request: HttpRequest, me: Player, kind: str = "") -> HttpResponse:
    return page(
        request,
        me,
        "campaign/home.html",
        kind=kind,
        unmade=characters_of(me) if kind == "late" else [],
        players=seats.people(me.campaign),
        steps=progress.steps(me.campaign),
        playing=me.campaign.batches.filter(stage=Batch.Stage.PLAYING),
        has_dice=has_finished_character(me.campaign),
        invitation=invitation(request, me.campaign) if me.is_gm else None,
        private_link=link(request, private_path(me)),
        other_seats=seats.seats_set_aside(browser_of(request.COOKIES)).filter(campaign=me.campaign),
    )


@member_action
@edit_of(lambda request, me: fields_of(me.campaign.players.get(pk=me.pk), "name"))
def rename_me(request: HttpRequest, me: Player) -> None:
    seats.rename(me, posted(request, name=Line("A name", NAME_LENGTH))["name"])


@member_action
def replace_link(request: HttpRequest, me: Player) -> None:
    seats.replace_key(me, keep_browser=browser_of(request.COOKIES))


@member_action
def read_gift(request: HttpRequest, me: Player, gift_id: int) -> None:
    gifts.read_gift(me, gift_id)


@gm_action
@edit_of(lambda request, me: fields_of(Campaign.objects.get(pk=me.campaign_id), "name"))
def rename_campaign(request: HttpRequest, me: Player) -> None:
    campaigns.update_campaign(me.campaign, **posted(request, name=Line("The campaign's name", 80)))


@gm_action
def skip_step(request: HttpRequest, me: Player) -> None:
    steps = OneOf("The step", ["nation", "association", "characters", "printing"])
    campaigns.skip_step(me.campaign, **posted(request, step=steps, skipped=Tick()))


@gm_page
def asks(request: HttpRequest, me: Player) -> HttpResponse:
    return page(request, me, "campaign/asks.html", asks=seats.asks(me.campaign))


def _story(request: HttpRequest, me: Player, line_id: int) -> dict[str, object]:
    """The words of a struck line are for nobody's eyes."""
    line = get_object_or_404(StoryLine, pk=line_id, character__campaign=me.campaign)
    return {} if line.struck else {"text": line.text, "who": "", "dies": line.dies}


@member_action
@edit_of(_story)
def rewrite_story(request: HttpRequest, me: Player, line_id: int) -> None:
    line = get_object_or_404(StoryLine, pk=line_id, character__campaign=me.campaign)
    words = posted(
        request,
        text=Line("A story", STORY_LENGTH, required=False),
        who=Line("A name", NAME_LENGTH, required=False),
    )
    fate = posted(request, dies=Tick()) if "asks_fate" in request.POST else {}
    stories.rewrite_story(line, me, **words, **fate)


@gm_action
def strike_story(request: HttpRequest, me: Player, line_id: int) -> None:
    line = get_object_or_404(StoryLine, pk=line_id, character__campaign=me.campaign)
    stories.strike_story(line, **posted(request, struck=Tick()))
