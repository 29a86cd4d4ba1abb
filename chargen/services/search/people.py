"""The players' characters, and the people and events of their lives."""

from collections.abc import Iterator

from django.urls import reverse

from chargen.models.campaign import Player
from chargen.models.character import StoryLine
from chargen.rules.phrases import capital
from chargen.rules.search import Found, Sought
from chargen.services.sheets import played

ON_THE_SHEET = ("occupation", "looks", "gear", "notes")


def characters(me: Player, sought: Sought) -> Iterator[Found]:
    for id, name, owner, *rest in played(me.campaign).values_list("id", "name", "owner__name", *ON_THE_SHEET):
        facts = [each for each in (owner and f"Played by {owner}", *"\n".join(rest).splitlines()) if each]
        if name and sought.within(name, *facts):
            yield Found("Character", name, reverse("sheet", args=[me.campaign_id, id]), " · ".join(facts))


def stories(me: Player, sought: Sought) -> Iterator[Found]:
    """Each leads to the first line that has them. Nobody finds what was struck."""
    lines = StoryLine.objects.filter(character__in=played(me.campaign), struck=False).order_by("id")
    people = lines.filter(person__isnull=False, person__character=None)
    events = lines.filter(event__struck=False)
    for kind, rows in (
        ("From a life", people.values_list("person", "person__name", "text", "character", "id")),
        ("Event", events.values_list("event", "event__name", "event__text", "character", "id")),
    ):
        firsts = {row[0]: row[1:] for row in reversed(rows)}
        for name, text, character, line in firsts.values():
            if sought.within(name):
                sheet = reverse("sheet", args=[me.campaign_id, character])
                yield Found(kind, capital(name) if kind == "Event" else name, f"{sheet}#story-{line}", text)
