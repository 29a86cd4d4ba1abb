"""What the calendar is waiting to hear from someone."""

from typing import Any

from chargen.models.campaign import Player
from chargen.rules.age import band_of
from chargen.services.calendar.birthdays import waiting_birthdays
from chargen.services.calendar.events import MOST_WAITING, seen_by
from chargen.services.setting import setting_of

BIRTHDAYS_SHOWN = 8


def _points_at(age: int) -> int:
    return band_of(age).points - band_of(age - 1).points


def waiting_for(me: Player) -> dict[str, Any]:
    birthdays = waiting_birthdays(me.campaign)
    theirs = (birthdays if me.is_gm else birthdays.filter(character__owner=me))[:BIRTHDAYS_SHOWN]
    return {
        "waiting": list(seen_by(me).filter(answered=False).reverse()[:MOST_WAITING]),
        "parties": [(each, _points_at(each.character.age + 1)) for each in theirs],
        "wares": setting_of(me.campaign).prices,
    }
