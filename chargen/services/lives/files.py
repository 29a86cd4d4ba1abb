"""The people and events of single lines, out to a character's or a table's file and back."""

from collections.abc import Mapping

from chargen.formats.lives import Subjects, ToldEvent, ToldPerson
from chargen.models.character import StoryLine
from chargen.models.lives import StoryPerson, WorldEvent

# What to select for lines whose subjects are asked for.
SUBJECTS = ("person__character", "event__person__character")


def subjects_of(line: StoryLine, *, for_gm: bool = False) -> Subjects | None:
    """What was struck is for the GM alone."""
    event = line.event
    if event and (for_gm or not event.struck):
        told = ToldEvent(event.name, event.text, event.years_ago, _person(event.person), event.frame)
    else:
        told = None
    is_open = for_gm or not line.struck
    found = Subjects(_person(line.person), line.dies, told, line.frame) if is_open else Subjects(event=told)
    return None if found == Subjects() else found


def _person(row: StoryPerson | None) -> ToldPerson | None:
    if row is None:
        return None
    person = row.acquaintance
    return ToldPerson(person.name, person.role, person.pronouns, person.trade, person.character is not None)


class Reception:
    """Gives each person and event of a file one row. `characters` are those who may play parts, by name.

    Where files `share` a history, as the characters of one party do, rows that are already there are used.
    """

    def __init__(self, campaign_id: str, characters: Mapping[str, int], *, share: bool) -> None:
        self.campaign_id, self.characters, self.share = campaign_id, characters, share
        self.ids: dict[ToldPerson | ToldEvent, int] = {}

    def link(self, line: StoryLine, subjects: Subjects | None) -> None:
        if subjects:
            subjects.check()
            line.person_id, line.event_id = self._person(subjects.person), self._event(subjects.event)
            line.dies, line.frame = subjects.dies and subjects.person is not None, subjects.frame

    def _person(self, told: ToldPerson | None) -> int | None:
        if told and told not in self.ids:
            character = self.characters.get(told.name) if told.played else None
            fields = {"name": told.name, "role": told.role, "trade": told.trade, "pronouns": told.pronouns}
            self.ids[told] = self._row(StoryPerson, **fields, character_id=character)
        return self.ids[told] if told else None

    def _event(self, told: ToldEvent | None) -> int | None:
        if told and told not in self.ids:
            fields = {"name": told.name, "text": told.text, "years_ago": told.years_ago, "frame": told.frame}
            self.ids[told] = self._row(WorldEvent, **fields, person_id=self._person(told.person))
        return self.ids[told] if told else None

    def _row(self, model: type[StoryPerson] | type[WorldEvent], **fields: object) -> int:
        rows = model.objects.filter(campaign=self.campaign_id, **fields)
        known = rows.first() if self.share else None
        return (known or rows.create(campaign_id=self.campaign_id, **fields)).pk
