"""Finding someone whom only the prose of a life tells of. Those of the cards have rows of their own."""

from collections.abc import Iterator

from django.urls import reverse

from chargen.models.campaign import Player
from chargen.rules.search import Found, Sought
from chargen.services.prose import biographies
from chargen.services.setting import setting_of
from chargen.services.sheets import played
from chargen.services.ties.people import sentences_about


def walk_ons(me: Player, sought: Sought) -> Iterator[Found]:
    # Prose has to be composed to be read, and most searches are for nothing that could be a name in it.
    cultures = setting_of(me.campaign).cultures
    if not sought.within(*(name for each in cultures for name in (*each.given, *each.family))):
        return
    for id, life in biographies(me.campaign, set(played(me.campaign).values_list("id", flat=True))).items():
        for name in (each.someone.name for each in life.people if sought.within(each.someone.name)):
            if text := sentences_about(name, life.paragraphs):
                yield Found("From a life", name, reverse("sheet", args=[me.campaign_id, id]), text)
