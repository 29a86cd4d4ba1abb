import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from chargen.models.calendar import Birthday, Incident, Interlude
from chargen.models.training import Commendation, Regimen, Stint
from chargen.rules.age import band_of
from chargen.services.calendar import birthdays, options
from chargen.services.calendar.clock import story_date, story_day
from chargen.services.calendar.passing import pass_days
from chargen.services.setting import setting_of
from tests.playing import gisten
from tests.promises.routes import everything_stored
from tests.promises.test_text import MARKUP, reading


def test_a_preview_writes_nothing_and_two_who_press_at_once_pass_one_month(gm, campaign, company):
    before = everything_stored()
    preview = gm.get("preview-days").text
    assert "On to 1 Nesting, year 412" in preview and "leaves 96 crowns" in preview
    assert everything_stored() == before
    gm.does("pass-days", days=30, seen_day=0, previewed="on")
    assert "has just changed to 1 Nesting" in gm.is_refused("pass-days", days=30, seen_day=0, previewed="on")
    assert story_day(campaign) == 30


@pytest.mark.parametrize(
    ("asked", "sentence"),
    [
        ({"day": 3, "month": "Thaw", "year": 412}, "cannot run backwards"),
        ({"day": 8, "month": "Thaw", "year": 412}, "That is today"),
        ({"day": 31, "month": "Thaw", "year": 412}, "The day"),
        ({"day": 1, "month": "Thaw", "year": 500}, "At most 720 days"),
        ({"days": "-3"}, "only forwards"),
    ],
)
def test_a_date_that_cannot_be_reached_gets_a_sentence(gm, asked, sentence):
    pass_days(gm.player, 7)
    response = gm.client.get(gm.url("preview-days"), asked, headers={"HX-Request": "true"})
    assert sentence in response.json()["sentence"]


def test_the_story_opens_on_any_date_until_time_has_passed(gm, campaign):
    gm.does("open-story", day=" 30", month="Roost", year="1,066")
    gm.does("start-day", after=1)
    assert story_date(campaign) == "1 Thaw, year 1067"
    assert "turn it back first" in gm.is_refused("open-story", day=1, month="Thaw", year=1)


@pytest.mark.parametrize(
    ("route", "form"), [("pass-days", {"days": 7, "seen_day": 29}), ("start-day", {"after": 30})]
)
def test_a_short_step_asks_before_it_enters_a_months_upkeep(gm, campaign, company, route, form):
    pass_days(gm.player, 29)
    question = gm.client.post(gm.url(route), form, headers={"HX-Request": "true", "Volant-Intent": "first"})
    assert "6 crowns in upkeep" in question.text and story_day(campaign) == 29


def test_a_birthday_that_opens_points_leads_to_the_builder_and_turning_back_closes_it(gm, ada):
    hero = gisten(ada)
    hero.age = age = band_of(hero.age).oldest
    hero.save()
    birthday = birthday_of(gm, hero)
    assert "more points" in ada.get("calendar").text
    assert ada.does("keep-birthday", birthday.pk, older="on")["HX-Redirect"].startswith(
        ada.url("build", hero.pk)
    )
    gm.does("turn-back", birthday.interlude_id)
    hero.refresh_from_db()
    assert hero.age == age and hero.is_finished


def birthday_of(gm, character):
    reckoning = setting_of(gm.campaign).reckoning
    eve = reckoning.date(reckoning.opening + birthdays.born_on(character, reckoning) - 1)
    options.open_story_on(gm.campaign, eve.year, eve.month.name, eve.day)
    return pass_days(gm.player, 1).birthdays.get(character=character)


def test_a_birthday_offers_its_own_player_a_year_once_and_turning_back_returns_it(gm, ada, bo):
    hero = gisten(ada)
    gisten(bo, "Orrin")
    age, birthday = hero.age, birthday_of(gm, hero)
    assert f"Grow older: {age + 1}" in ada.get("home").text
    assert f'"birthday-{birthday.pk}"' not in bo.get("calendar").text
    bo.is_refused("keep-birthday", birthday.pk, older="on")
    ada.does("keep-birthday", birthday.pk, older="on")
    assert "kept already" in gm.is_refused("keep-birthday", birthday.pk, older="on")
    hero.refresh_from_db()
    assert hero.age == age + 1 and f"Gisten turned {age + 1}" in bo.get("journal").text
    gm.does("turn-back", birthday.interlude_id)
    hero.refresh_from_db()
    assert hero.age == age and hero.is_finished


def test_a_birthday_comes_each_year_and_can_be_left(gm, ada):
    hero = gisten(ada)
    ada.does("keep-birthday", birthday_of(gm, hero).pk)
    assert gm.campaign.characters.get().age == hero.age
    assert [pass_days(gm.player, days).birthdays.count() for days in (359, 1, 720)] == [0, 1, 2]


def test_what_people_write_stays_text(gm, ada, bo):
    hero = gisten(ada)
    options.switch(gm.campaign, training=True)
    pass_days(gm.player, 1, MARKUP)
    bo.does("speak-up", character_id=hero.pk, subject="Sneak", remark=MARKUP)
    assert all(MARKUP in reading(ada.get(page).text) for page in ("calendar", "training"))


def play_weekly(hero, weeks):
    """Rows as weekly play leaves them."""
    campaign, start = hero.campaign, story_day(hero.campaign)
    steps = Interlude.objects.bulk_create(
        Interlude(campaign=campaign, start=start + 7 * week, days=7) for week in range(weeks)
    )
    regimens = Regimen.objects.bulk_create(
        Regimen(character=hero, subject="Sneak", weeks=1, approved=True) for _ in steps
    )
    Stint.objects.bulk_create(
        Stint(regimen=regimen, interlude=step, days=7, points=5)
        for regimen, step in zip(regimens, steps, strict=True)
    )
    choices = [{"label": "Pay", "after": "It is paid."}]
    Incident.objects.bulk_create(
        Incident(interlude=each, key="k", title="A bill", choices=choices, answered=True, chosen=0)
        for each in steps
    )
    Birthday.objects.bulk_create(Birthday(interlude=each, character=hero, answered=True) for each in steps)
    Commendation.objects.bulk_create(
        Commendation(character=hero, night=1, subject="Sneak", points=1) for _ in steps
    )


def test_five_years_make_no_page_longer_or_busier(gm, ada, company):
    def cost(person, page):
        with CaptureQueriesContext(connection) as queries:
            text = person.get(page).text
        return len(queries), len(re.findall(r"<\w", text))

    def costs():
        return [cost(person, page) for person in (gm, ada) for page in ("home", "calendar", "training")]

    hero = gisten(ada)
    options.switch(gm.campaign, training=True)
    play_weekly(hero, 14)
    costs()
    early = costs()
    play_weekly(hero, 246)
    for (queries, size), (were, was) in zip(costs(), early, strict=True):
        assert queries == were and size <= was + 5
