"""The sky chart, and the GM's pen on it."""

from random import Random

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.expeditions import Skymap
from chargen.rules.expeditions.chart import NAME_LENGTH, TRACTS, SkyChart, reference
from chargen.rules.expeditions.wilds import LANDMARKS
from chargen.rules.refusal import Refusal
from chargen.services.calendar.clock import story_day
from chargen.services.expeditions import charting
from chargen.services.expeditions.reading import chart_context
from chargen.services.setting import setting_of
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, OneOf, Tick, Whole, posted
from chargen.views.forgiving import undoable

STANCES = {"rival": "A rival", "friend": "A friend", "stranger": "Strangers"}


def tract_field(**options: bool) -> Whole:
    return Whole("The tract", 0, TRACTS - 1, **options)


def tract_choices(sky: SkyChart, today: int, *, whole: bool) -> list[tuple[int, str]]:
    known = range(TRACTS) if whole else sky.known(today)
    return [
        (at, f"{reference(at)} · {sky.tract(at).name if at in known else 'Unknown'}") for at in range(TRACTS)
    ]


def _pen(request: HttpRequest, me: Player, chart: Skymap, *, whole: bool) -> dict[str, object]:
    sky, today = chart.sky, story_day(me.campaign)
    number, known = posted(request, tract=tract_field(required=False))["tract"], sky.known(today)
    number = number if number is not None and (whole or number in known) else sky.home.over(today)
    return {
        "choices": tract_choices(sky, today, whole=whole),
        "number": number,
        "tract": sky.tract(number),
        "tract_is_known": number in known,
        "skylands": [(each, each.over(today)) for each in sky.skylands],
        "stances": STANCES,
    }


@member_page
def sky_chart(request: HttpRequest, me: Player) -> HttpResponse:
    context: dict[str, object] = {}
    if chart := charting.chart_of(me.campaign):
        whole = charting.sees_secrets(me, chart)
        context = chart_context(me.campaign, chart, whole=whole)
        context |= _pen(request, me, chart, whole=whole) if me.is_gm else {}
    return page(request, me, "expeditions/chart.html", **context)


@member_page
def print_chart(request: HttpRequest, me: Player) -> HttpResponse:
    return page(request, me, "expeditions/print.html")


@member_action
def unroll(request: HttpRequest, me: Player) -> None:
    """The same word always gives the same world."""
    seed = posted(request, seed=Line("The seed", 60, required=False))["seed"]
    if seed and not me.is_gm:
        raise Refusal("Only the GM can choose the seed.", "seed")
    charting.unroll(me.campaign, Random(seed.casefold() or None))


def _leaderless(request: HttpRequest, me: Player) -> dict[str, object]:
    return {"leaderless": bool((chart := charting.chart_of(me.campaign)) and chart.leaderless)}


@gm_action
@edit_of(_leaderless)
def set_leaderless(request: HttpRequest, me: Player) -> None:
    charting.set_leaderless(me.campaign, Random(), **posted(request, leaderless=Tick()))


def _tract(request: HttpRequest, me: Player, number: int) -> dict[str, object]:
    if number >= TRACTS:
        raise Skymap.DoesNotExist
    return fields_of(charting.the_chart(me.campaign).sky.tract(number), "name", "country", "landmark")


@gm_action
@edit_of(_tract, unquoted=("country", "landmark"))
def change_tract(request: HttpRequest, me: Player, number: int) -> None:
    _tract(request, me, number)
    form = posted(
        request,
        name=Line("Its name", NAME_LENGTH),
        country=OneOf("The country", setting_of(me.campaign).wilds.countries),
        landmark=OneOf("The landmark", LANDMARKS, required=False),
    )
    charting.change_tract(me.campaign, number, shown=False, **form)


@gm_action
def show_tract(request: HttpRequest, me: Player, number: int) -> None:
    _tract(request, me, number)
    charting.change_tract(me.campaign, number, shown=True)


def _skyland(request: HttpRequest, me: Player, number: int) -> dict[str, object]:
    skyland = charting.skyland_at(charting.the_chart(me.campaign).sky, number)
    return {**fields_of(skyland, "name", "stance"), "tract": skyland.over(story_day(me.campaign))}


@gm_action
@edit_of(_skyland, unquoted=("stance", "tract"))
def change_skyland(request: HttpRequest, me: Player, number: int) -> None:
    """Home has the nation's name."""
    others = {"name": Line("Its name", NAME_LENGTH), "stance": OneOf("Its stance", STANCES)} if number else {}
    charting.change_skyland(me.campaign, number, **posted(request, tract=tract_field(), **others))


@gm_action
def add_skyland(request: HttpRequest, me: Player) -> None:
    charting.add_skyland(me.campaign, Random())


@gm_action
def remove_skyland(request: HttpRequest, me: Player, number: int) -> HttpResponse | None:
    return undoable(
        request,
        me,
        lambda: charting.remove_skyland(me.campaign, number),
        lambda: f"{_skyland(request, me, number)['name']} is off the chart.",
        charting.chart_at_stake,
    )
