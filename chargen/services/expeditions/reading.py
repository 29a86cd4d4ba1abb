"""The chart and the board, as one viewer may see them."""

from typing import Any

from msgspec import Struct

from chargen.models.campaign import Campaign
from chargen.models.expeditions import Job, Skymap
from chargen.rules.expeditions import outlook
from chargen.rules.expeditions.chart import Tract, reference
from chargen.rules.expeditions.drawing import pictured
from chargen.rules.expeditions.wilds import LANDMARKS, Errand
from chargen.services.calendar.clock import dating_of, story_day
from chargen.services.expeditions.charting import home_name
from chargen.services.expeditions.jobs import on_the_board
from chargen.services.expeditions.tribes import reputes_of
from chargen.services.setting import setting_of


class Notice(Struct, frozen=True):
    job: Job
    errand: Errand
    tract: Tract
    reference: str
    country: str
    due: str
    days_left: int


def notices(campaign: Campaign, chart: Skymap) -> list[Notice]:
    wilds, sky, dating, today = (
        setting_of(campaign).wilds,
        chart.sky,
        dating_of(campaign),
        story_day(campaign),
    )
    return [
        Notice(
            job,
            wilds.errands[job.contract.purpose],
            tract := sky.tract(job.tract),
            reference(job.tract),
            wilds.countries[tract.country].label,
            dating.date(job.deadline).day_and_month,
            job.deadline - today,
        )
        for job in on_the_board(campaign)
    ]


def chart_context(campaign: Campaign, chart: Skymap, *, whole: bool = False) -> dict[str, Any]:
    """What `expeditions/picture.html` and the lists beside it need."""
    sky, today, countries = chart.sky, story_day(campaign), setting_of(campaign).wilds.countries
    jobs = set(on_the_board(campaign).filter(deadline__gt=today).values_list("tract", flat=True))
    return {
        "picture": pictured(sky, today, home := home_name(campaign), jobs, whole=whole),
        "home": home,
        "wind": sky.home.wind,
        "date": dating_of(campaign).date(today),
        "countries": countries,
        "landmarks": LANDMARKS,
        "ahead": [
            (
                it,
                reference(it.number),
                countries[it.tract.country].label,
                LANDMARKS.get(it.tract.landmark, ""),
            )
            for it in outlook.country_ahead(sky, today)
            if it.tract
        ],
        "meetings": outlook.meetings(sky, today),
        "mapped": [(reference(at), it) for at, it in enumerate(sky.tracts) if it and it.places],
        "reputes": reputes_of(campaign),
    }
