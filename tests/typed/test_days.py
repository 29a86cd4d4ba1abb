from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from chargen.models.agreement import Agreement
from chargen.services import seats
from chargen.services.agreements import file_agreement
from chargen.services.days import today
from chargen.views.zones import ZONE_COOKIE
from volant.transfer.campaigns import copy_campaign

FRIDAY, SATURDAY = date(2026, 3, 13), date(2026, 3, 14)


@pytest.fixture(autouse=True)
def friday_evening_in_new_york(monkeypatch, settings):
    settings.TIME_ZONE = "UTC"
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, 14, 0, 30, tzinfo=UTC))


def day_seen(person, zone=None):
    if zone:
        person.client.cookies[ZONE_COOKIE] = zone
    return person.get("ledger").context["today"]


def test_everything_is_dated_as_at_the_table_wherever_its_writer_is(gm, ada, bo, campaign):
    assert day_seen(gm, "America/New_York") == day_seen(ada, "Asia/Tokyo") == day_seen(bo) == FRIDAY
    gm.does("choose-capital", capital=100)
    ada.does("buy-asset", key="pumice-skiff")
    gm.does("add-note", text="They owe the harbourmaster.")
    file_agreement(campaign.id, 1, "Tolls", [])
    dated = (*campaign.entries.all(), campaign.gm_notes.get(), Agreement.objects.get())
    assert [each.date for each in dated] == [FRIDAY] * 4


def test_until_the_gm_has_been_a_visitor_sees_their_own_day(gm, ada):
    assert (day_seen(ada, "America/New_York"), day_seen(gm)) == (FRIDAY, SATURDAY)


def test_the_table_travels_with_its_first_gm_and_no_other(gm, ada):
    seats.set_gm(ada.player, is_gm=True)
    day_seen(gm, "America/New_York")
    assert day_seen(ada, "Asia/Tokyo") == FRIDAY
    assert day_seen(gm, "Asia/Calcutta") == SATURDAY


@pytest.mark.parametrize("told", ["undefined", "America", "../UTC", "Etc/Unknown", "x" * 500])
def test_a_zone_that_is_none_changes_nothing(gm, told):
    day_seen(gm, "America/New_York")
    assert day_seen(gm, told) == FRIDAY


def test_the_zone_travels_in_an_export(gm):
    day_seen(gm, "America/New_York")
    assert today(copy_campaign(gm.player, "A copy").campaign) == FRIDAY
