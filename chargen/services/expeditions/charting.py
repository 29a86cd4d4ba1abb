"""Unrolling the sky chart, and the GM's changes to it."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from chargen.models.campaign import Campaign, Player
from chargen.models.expeditions import Skymap
from chargen.rules.expeditions.chart import MOST_PLACES, MOST_SKYLANDS, Drifter, SkyChart, unrolled
from chargen.rules.gazetteer.dice import Dice
from chargen.rules.refusal import Refusal
from chargen.services.calendar.clock import story_day
from chargen.services.changes import changing
from chargen.services.nation.reading import gazetteer_of
from chargen.services.setting import setting_of
from chargen.services.topics import Topic
from chargen.services.undoing import Scope


def chart_of(campaign: Campaign) -> Skymap | None:
    return Skymap.objects.filter(campaign=campaign).first()


def the_chart(campaign: Campaign) -> Skymap:
    if (chart := chart_of(campaign)) is None:
        raise Refusal("The sky chart has not been unrolled yet.")
    return chart


def leads(me: Player, chart: Skymap | None) -> bool:
    """Whether they may roll jobs and take one."""
    return me.is_gm or bool(chart and chart.leaderless)


def check_leads(me: Player) -> None:
    if not leads(me, chart_of(me.campaign)):
        raise Refusal("Only the GM can do that, unless they have set the group to play with no GM.")


def sees_secrets(me: Player, chart: Skymap | None) -> bool:
    return me.is_gm and not (chart and chart.leaderless)


def home_name(campaign: Campaign) -> str:
    return gazetteer_of(campaign).name or "Home"


def unroll(campaign: Campaign, rng: Random) -> Skymap:
    """Once. Each neighbour is named in a tongue of its own."""
    with changing(campaign, Topic.EXPEDITIONS):
        if (chart := chart_of(campaign)) is None:
            setting, chart = setting_of(campaign), Skymap(campaign_id=campaign.pk)
            today, tables = story_day(campaign), setting.gazetteer
            chart.sky = unrolled(setting.wilds, rng, lambda: Dice(tables, rng).name("nation"), today)
            chart.save()
        return chart


def set_leaderless(campaign: Campaign, rng: Random, *, leaderless: bool) -> None:
    with changing(campaign, Topic.EXPEDITIONS):
        Skymap.objects.filter(pk=unroll(campaign, rng).pk).update(leaderless=leaderless)


def redraw(campaign: Campaign, change: Callable[[SkyChart], SkyChart]) -> None:
    with changing(campaign, Topic.EXPEDITIONS):
        chart = the_chart(campaign)
        chart.sky = change(chart.sky)
        chart.save(update_fields=["layout"])


def change_tract(campaign: Campaign, number: int, *, shown: bool, **values: object) -> None:
    def change(sky: SkyChart) -> SkyChart:
        return sky.with_tract(number, replace(sky.tract(number), **values)).showing([number] * shown)

    redraw(campaign, change)


def add_to_map(
    campaign: Campaign, number: int, places: Sequence[str], *, risen: bool
) -> tuple[list[str], bool]:
    """Gives the places that were new, and whether a mountain has left the chart."""
    with changing(campaign):
        tract = the_chart(campaign).sky.tract(number)
        new = [each for each in places if each not in tract.places][: MOST_PLACES - len(tract.places)]
        risen = risen and tract.landmark == "mountain"
        landmark = "" if risen else tract.landmark
        change_tract(campaign, number, shown=True, places=(*tract.places, *new), landmark=landmark)
        return new, risen


def take_off_map(campaign: Campaign, number: int, places: Sequence[str], *, risen: bool) -> None:
    tract = the_chart(campaign).sky.tract(number)
    left, landmark = (
        tuple(it for it in tract.places if it not in places),
        "mountain" if risen else tract.landmark,
    )
    change_tract(campaign, number, shown=True, places=left, landmark=landmark)


def skyland_at(sky: SkyChart, place: int) -> Drifter:
    if place >= len(sky.skylands):
        raise Skymap.DoesNotExist
    return sky.skylands[place]


def change_skyland(campaign: Campaign, place: int, tract: int, **values: object) -> None:
    """One that is moved takes the wind that blows where it is put. What home has seen stays seen."""

    def change(sky: SkyChart) -> SkyChart:
        today, skyland = story_day(campaign), replace(skyland_at(sky, place), **values)
        if skyland.over(today) != tract:
            sky, skyland = sky.showing(sky.known(today)), replace(skyland, tract=tract, day=today)
        return replace(sky, skylands=(*sky.skylands[:place], skyland, *sky.skylands[place + 1 :]))

    redraw(campaign, change)


def add_skyland(campaign: Campaign, rng: Random) -> None:
    def change(sky: SkyChart) -> SkyChart:
        if len(sky.skylands) >= MOST_SKYLANDS:
            raise Refusal(f"The chart has room for {MOST_SKYLANDS} skylands.")
        today, name = story_day(campaign), Dice(setting_of(campaign).gazetteer, rng).name("nation")
        tract = rng.choice(sky.in_reach(today + 30, today + 40))
        return replace(sky, skylands=(*sky.skylands, Drifter(name, "stranger", tract, today, 60)))

    redraw(campaign, change)


def remove_skyland(campaign: Campaign, place: int) -> None:
    def change(sky: SkyChart) -> SkyChart:
        if skyland_at(sky, place) is sky.home:
            raise Refusal("Home stays on the chart.")
        return replace(sky, skylands=(*sky.skylands[:place], *sky.skylands[place + 1 :]))

    redraw(campaign, change)


def chart_at_stake(me: Player) -> Scope:
    if not me.is_gm:
        raise Refusal("Only the GM can do that.")
    return Scope([Skymap.objects.filter(campaign=me.campaign)], [Topic.EXPEDITIONS])
