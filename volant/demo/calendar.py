"""The first month of the story: upkeep paid, some training, and an event that waits for an answer."""

from random import Random

from chargen.models.campaign import Player
from chargen.services.calendar import birthdays, events, options, passing
from chargen.services.play.checks import skills_of
from chargen.services.play.nights import finished_characters
from chargen.services.setting import setting_of
from chargen.services.training import awards, practice


def furnish(gm: Player, rng: Random) -> None:
    campaign, reckoning = gm.campaign, setting_of(gm.campaign).reckoning
    party = {each.owner.name: each for each in finished_characters(campaign) if each.owner}
    ada, bo = party["Ada"], party["Bo"]
    # The day before Ada's birthday, so that the month has one in it.
    eve = reckoning.date(reckoning.opening + birthdays.born_on(ada, reckoning) - 1)
    options.open_story_on(campaign, eve.year, eve.month.name, eve.day)

    options.switch(campaign, training=True, events=False)
    practice.plan_practice(gm, ada.id, skills_of(ada)[-1].name, 2)
    awards.award(gm, bo.id, skills_of(bo)[0].name, 2)
    month = passing.pass_days(gm, reckoning.month_length, "Refitting in port")
    options.switch(campaign, events=True)
    # By the sample's own dice, so that a seed always gives the same campaign.
    events.offer_event(campaign, month, rng)

    awards.speak_up(bo.owner or gm, ada.id, skills_of(ada)[0].name, "With one hand, and in the rain")
    practice.plan_practice(bo.owner or gm, bo.id, "END", 4)
