"""Passive points: weeks of practice, which go by as the calendar's days do."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import F, QuerySet, Sum
from django.db.models.functions import Coalesce

from chargen.models.association import OUT_OF_PLAY
from chargen.models.calendar import Interlude
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.models.training import Regimen
from chargen.rules.calendar.dates import WEEK, Upshot
from chargen.rules.refusal import Refusal
from chargen.rules.training.studies import POINTS_A_WEEK
from chargen.rules.words import counted
from chargen.services.calendar.clock import calendar_of
from chargen.services.changes import announce, changing
from chargen.services.topics import Topic
from chargen.services.training.points import check_room, earn, forfeit, subject_named, subject_now, trainee

MOST_WEEKS, MOST_PLANNED, MOST_REGIMENS = 52, 3, 10_000


class Workout(NamedTuple):
    regimen: Regimen
    character: Character
    days: int
    points: int
    raised: str


def regimens_of(campaign: Campaign) -> QuerySet[Regimen]:
    return Regimen.objects.filter(character__campaign=campaign, character__npc=False)


def unfinished(campaign: Campaign) -> list[tuple[Regimen, int]]:
    """Each with the days that have gone on it."""
    found = (
        regimens_of(campaign)
        .filter(stopped=False)
        .exclude(character__membership__status__in=OUT_OF_PLAY)
        .annotate(done=Coalesce(Sum("stints__days"), 0))
        .filter(done__lt=F("weeks") * WEEK)
        .select_related("character")
        .order_by("id")
    )
    return [(each, each.done) for each in found]


def plan_practice(me: Player, character_id: int, subject: str, weeks: int) -> None:
    """A player's plan waits for the GM to agree that there are time and means."""
    with changing(me.campaign, Topic.CALENDAR):
        character = trainee(me.campaign, character_id)
        if not character.may_be_edited_by(me):
            raise Refusal(f"{character} is not your character, so you cannot plan their practice.")
        subject = subject_named(character, subject)
        check_room(character, subject)
        if sum(each.character_id == character.pk for each, _ in unfinished(me.campaign)) >= MOST_PLANNED:
            raise Refusal(f"{character} has {MOST_PLANNED} things to practise already.", "subject")
        if regimens_of(me.campaign).count() >= MOST_REGIMENS:
            raise Refusal(f"A campaign holds at most {MOST_REGIMENS:,} plans of practice.")
        character.regimens.create(subject=subject, weeks=weeks, approved=me.is_gm)


def approve_practice(campaign: Campaign, regimen_id: int, *, approved: bool) -> None:
    with changing(campaign, Topic.CALENDAR):
        regimen = regimens_of(campaign).get(pk=regimen_id)
        regimen.approved = approved
        regimen.save()


def stop_practice(me: Player, regimen_id: int) -> None:
    """The points of its whole weeks stay."""
    with changing(me.campaign, Topic.CALENDAR):
        regimen = regimens_of(me.campaign).get(pk=regimen_id)
        if not regimen.character.may_be_edited_by(me):
            raise Refusal(f"{regimen.character} is not your character, so you cannot stop their practice.")
        regimen.stopped = True
        regimen.save()


def _workouts(campaign: Campaign, days: int) -> Iterator[Workout]:
    """The characters that it gives have their new points, unsaved."""
    if not calendar_of(campaign).training:
        return
    planned = [(each, done) for each, done in unfinished(campaign) if each.approved]
    pupils = campaign.characters.filter(pk__in={each.character_id for each, _ in planned}, at_table=False)
    for character in pupils.exclude(attributes={}).prefetch_related("stack"):
        left = days
        for regimen, done in planned:
            if regimen.character_id == character.pk and (spent := min(left, regimen.days - done)):
                left -= spent
                weeks = (done + spent) // WEEK - done // WEEK
                regimen.subject = subject_now(character, regimen.subject)
                earned = earn(character, regimen.subject, "passive", weeks * POINTS_A_WEEK)
                yield Workout(regimen, character, spent, *earned)


def foresee(campaign: Campaign, start: int, end: int) -> Iterator[Upshot]:
    for each in _workouts(campaign, end - start):
        if each.points:
            points = counted(each.points, "passive point")
            earns = f"{each.character} practises {each.regimen.subject}, for {points}."
            yield Upshot(f"{earns} {each.raised}." if each.raised else earns)


def enter(me: Player, interlude: Interlude) -> None:
    for each in _workouts(me.campaign, interlude.days):
        each.regimen.save(update_fields=["subject"])
        interlude.stints.create(regimen=each.regimen, days=each.days, points=each.points)
        if each.points:
            each.character.save(update_fields=["training"])
            announce(me.campaign_id, Topic.CHARACTERS)


def reverse(me: Player, interlude: Interlude) -> None:
    for stint in interlude.stints.exclude(points=0).select_related("regimen").reverse():
        character = me.campaign.characters.get(pk=stint.regimen.character_id)
        forfeit(character, stint.regimen.subject, "passive", stint.points)
        character.save(update_fields=["training"])
        announce(me.campaign_id, Topic.CHARACTERS)
