"""Birthdays come to the party as days pass. Growing older is then the player's choice."""

from collections.abc import Iterator
from random import Random

from django.db.models import QuerySet

from chargen.models.calendar import Birthday, Interlude
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.models.journal import Happening
from chargen.rules.age import OLDEST
from chargen.rules.calendar.dates import Reckoning, Upshot
from chargen.rules.refusal import Refusal
from chargen.rules.revision import WouldLose
from chargen.services.association.roster import DEPARTED
from chargen.services.building.course import change_age
from chargen.services.building.editing import editable, editing
from chargen.services.calendar.clock import dating_of
from chargen.services.changes import changing
from chargen.services.journal.happenings import note, take_back
from chargen.services.sheets import party
from chargen.services.topics import Topic


def born_on(character: Character, reckoning: Reckoning) -> int:
    """The day of the year, which is drawn by its lot and so goes with it into any campaign."""
    return Random(f"{character.lot} birthday").randrange(reckoning.year_length)


def waiting_birthdays(campaign: Campaign) -> QuerySet[Birthday]:
    members = campaign.characters.filter(npc=False, age__lt=OLDEST).exclude(DEPARTED)
    return Birthday.objects.filter(character__in=members, answered=False).select_related("character")


def _falling(campaign: Campaign, start: int, end: int) -> list[tuple[Character, str]]:
    dating = dating_of(campaign)
    reckoning, after, until = dating.reckoning, dating.opening + start, dating.opening + end
    found = [
        (ordinal, character)
        for character in party(campaign).filter(at_table=False)
        for ordinal in reckoning.anniversaries(born_on(character, reckoning), after, until)
    ]
    found.sort(key=lambda pair: pair[0])
    return [(character, reckoning.date(ordinal).day_and_month) for ordinal, character in found]


def foresee(campaign: Campaign, start: int, end: int) -> Iterator[Upshot]:
    for character, date in _falling(campaign, start, end):
        yield Upshot(f"{character} has a birthday on {date}.")


def enter(me: Player, interlude: Interlude) -> None:
    falling = _falling(me.campaign, interlude.start, interlude.end)
    Birthday.objects.bulk_create(Birthday(interlude=interlude, character=each) for each, _ in falling)


def answer_birthday(me: Player, birthday_id: int, *, older: bool) -> Character:
    with changing(me.campaign, Topic.CALENDAR):
        birthday = Birthday.objects.get(pk=birthday_id, interlude__campaign=me.campaign)
        character = editable(me, birthday.character_id)
        if birthday.answered:
            raise Refusal(f"That birthday has been kept already, and {character} is {character.age}.")
        birthday.answered = True
        if older:
            with editing(me, character.pk) as character:
                birthday.was_closed, birthday.turned = character.stack_closed, character.age + 1
                change_age(character, birthday.turned, ())
            note(me.campaign, Happening.Kind.TIME, f"{character} turned {character.age}.", about=birthday)
        birthday.save()
        return character


def _grow_young(me: Player, birthday: Birthday) -> None:
    with changing(me.campaign, Topic.CHARACTERS):
        character = me.campaign.characters.get(pk=birthday.character_id)
        take_back(me.campaign, birthday)
        if character.age != birthday.turned:
            return
        try:
            change_age(character, character.age - 1, ())
        except WouldLose as loss:
            raise Refusal(
                f"{character} has built on turning {birthday.turned}, so set their age back first. {loss}"
            ) from None
        character.stack_closed |= birthday.was_closed and character.is_apprenticed
        character.save()


def reverse(me: Player, interlude: Interlude) -> None:
    for birthday in interlude.birthdays.exclude(turned=None).order_by("-turned"):
        _grow_young(me, birthday)
