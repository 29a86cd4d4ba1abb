"""The sky chart, the jobs, and what the tribes remember. Unknown country and secrets are the GM's."""

from random import Random
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from chargen.models.campaign import Campaign
from chargen.models.expeditions import Job, Repute, Skymap
from chargen.rules.expeditions.chart import SkyChart, TractNumber, surveyed
from chargen.rules.expeditions.jobs import MOST_REWARD
from chargen.rules.refusal import Refusal
from chargen.services.calendar.clock import story_day
from chargen.services.calendar.passing import LAST_STORY_DAY, MOST_DAYS
from chargen.services.expeditions.charting import chart_of
from chargen.services.expeditions.jobs import MOST_OFFERS, on_the_board
from chargen.services.nation.articles import MOST_OF_A_KIND
from chargen.services.setting import setting_of
from volant.transfer.part import Departure
from volant.transfer.rows import Row, Rows

MOST_JOBS = 20_000


def _has_secrets(departure: Departure) -> bool:
    return (
        departure.for_gm and not Skymap.objects.filter(campaign=departure.campaign, leaderless=True).exists()
    )


class ChartRow(Row):
    layout: SkyChart
    leaderless: bool = False


class Charts(Rows[Skymap]):
    key, model, row, most, added = "chart", Skymap, ChartRow, 1, True

    def amend(self, instance: Skymap, departure: Departure) -> None:
        if not _has_secrets(departure):
            instance.sky = instance.sky.as_known(story_day(departure.campaign))

    def check_row(self, instance: Skymap) -> None:
        sky, wilds = instance.sky, setting_of(instance.campaign).wilds
        if strays := {each.country for each in sky.tracts if each} - wilds.countries.keys():
            raise Refusal(f"There is no kind of country called “{min(strays)}”.")
        if [each.stance == "home" for each in sky.skylands] != [True, *[False] * (len(sky.skylands) - 1)]:
            raise Refusal("Its first skyland must be home, and no other.")
        instance.sky = replace(sky, tracts=surveyed(wilds, Random(), sky.tracts))


class JobRow(Row):
    key: Annotated[str, Meta(min_length=1)]
    purpose: str
    tract: TractNumber
    patron: str = ""
    role: str = ""
    faction: int | None = None
    goal: str = ""
    reward: Annotated[int, Meta(ge=0, le=MOST_REWARD)] = 0
    deadline: Annotated[int, Meta(ge=0, le=LAST_STORY_DAY + MOST_DAYS)] = 0
    secret: str = ""
    twist: str = ""
    kept: bool = False
    taken: bool = False


class Jobs(Rows[Job]):
    key, model, row, most, added = "jobs", Job, JobRow, MOST_JOBS, True

    def amend(self, instance: Job, departure: Departure) -> None:
        if not _has_secrets(departure):
            instance.secret = instance.twist = ""

    def check(self, campaign: Campaign) -> None:
        if campaign.jobs.exists() and chart_of(campaign) is None:
            raise Refusal("The file has a fault in jobs: they need a chart.")
        if on_the_board(campaign).count() > 2 * MOST_OFFERS:
            raise Refusal(f"The file has a fault in jobs: the board holds {MOST_OFFERS} offers.")


class ReputeRow(Row):
    tribe: int
    key: Annotated[str, Meta(min_length=1)]
    regard: int = 0
    memory: str = ""


class Reputes(Rows[Repute]):
    key, model, row, most, added = "reputes", Repute, ReputeRow, MOST_OF_A_KIND, True
    via = "tribe__campaign"

    def check_row(self, instance: Repute) -> None:
        if instance.tribe.kind != instance.tribe.Kind.TRIBE:
            raise Refusal(f"Its tribe is a {instance.tribe.kind}.")


PARTS = [Charts(), Jobs(), Reputes()]
STAYS: dict[str, str] = {}
