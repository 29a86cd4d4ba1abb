"""The board of jobs: rolling offers, and the GM's work on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from django.db.models import QuerySet

from chargen.models.campaign import Campaign, Player
from chargen.models.cast import Dossier
from chargen.models.expeditions import Job, Skymap
from chargen.rules.expeditions.jobs import Broker, Clientele
from chargen.rules.expeditions.wilds import PURPOSES, Purpose
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold
from chargen.services.calendar.clock import story_day
from chargen.services.calendar.fortunes import old_faces
from chargen.services.cast.reading import dossiers_for
from chargen.services.changes import changing
from chargen.services.expeditions.charting import check_leads, redraw, unroll
from chargen.services.nation.reading import shipyards
from chargen.services.setting import setting_of
from chargen.services.topics import Topic
from chargen.services.undoing import Scope

MOST_OFFERS = 30


def on_the_board(campaign: Campaign) -> QuerySet[Job]:
    return campaign.jobs.filter(taken=False)


def _factions(campaign: Campaign) -> list[Dossier]:
    """Those that the players know of, since an offer names its patron to all."""
    return list(dossiers_for(None, campaign, Dossier.Kind.FACTION))


@contextmanager
def _broking(campaign: Campaign, rng: Random) -> Iterator[Broker]:
    with changing(campaign, Topic.EXPEDITIONS):
        setting, chart = setting_of(campaign), unroll(campaign, rng)
        sky = chart.sky
        towns = [each.city for each in shipyards(campaign)]
        factions = [each.name for each in _factions(campaign) if each.standing >= -1]
        clients = Clientele(setting.cultures, towns, factions, old_faces(campaign))
        taken = list(on_the_board(campaign).values_list("patron", flat=True))
        yield (broker := Broker(setting.wilds, sky, story_day(campaign), clients, taken, rng))
        shown = broker.chart.showing(on_the_board(campaign).values_list("tract", flat=True))
        if shown != sky:
            chart.sky = shown
            chart.save(update_fields=["layout"])


def _save(job: Job) -> Job:
    """A patron who has a faction's name is that faction."""
    job.faction = next((it for it in _factions(job.campaign) if fold(it.name) == fold(job.patron)), None)
    job.save()
    return job


def add_job(campaign: Campaign, purpose: Purpose, rng: Random) -> Job:
    """It is the GM's own, so fresh offers leave it."""
    with _broking(campaign, rng) as broker:
        if on_the_board(campaign).count() >= MOST_OFFERS:
            raise Refusal(f"The board holds {MOST_OFFERS} offers. Take some down first.")
        job = Job(campaign=campaign, kept=True)
        job.contract = broker.offer(purpose)
        return _save(job)


def fresh_offers(me: Player, rng: Random) -> None:
    """One for each purpose, in place of all that the GM has not worked on."""
    with changing(me.campaign, Topic.EXPEDITIONS):
        check_leads(me)
        on_the_board(me.campaign).filter(kept=False).delete()
        with _broking(me.campaign, rng) as broker:
            for purpose in PURPOSES[: MOST_OFFERS - on_the_board(me.campaign).count()]:
                job = Job(campaign=me.campaign)
                job.contract = broker.offer(purpose)
                _save(job)


def reroll(campaign: Campaign, job_id: int, part: str, rng: Random) -> None:
    with _broking(campaign, rng) as broker:
        job = on_the_board(campaign).get(pk=job_id)
        job.contract, job.kept = broker.reroll(job.contract, part), True
        _save(job)


def rewrite(campaign: Campaign, job_id: int, **values: object) -> None:
    with changing(campaign, Topic.EXPEDITIONS):
        job = on_the_board(campaign).get(pk=job_id)
        job.role, job.kept = job.role if values.get("patron", job.patron) == job.patron else "", True
        for name, value in values.items():
            setattr(job, name, value)
        _save(job)
        redraw(campaign, lambda sky: sky.showing([job.tract]))


def take_down(campaign: Campaign, job_id: int) -> None:
    with changing(campaign, Topic.EXPEDITIONS):
        on_the_board(campaign).get(pk=job_id).delete()


def set_taken(campaign: Campaign, key: str, *, taken: bool) -> None:
    with changing(campaign, Topic.EXPEDITIONS):
        campaign.jobs.filter(key=key).update(taken=taken)


def board_at_stake(me: Player) -> Scope:
    check_leads(me)
    return Scope(
        [Skymap.objects.filter(campaign=me.campaign), on_the_board(me.campaign)], [Topic.EXPEDITIONS]
    )
