"""Finding someone in the cast, by the words that the searcher may read."""

from collections.abc import Iterator

from django.urls import reverse

from chargen.models.campaign import Player
from chargen.models.cast import GMS_OWN, Dossier
from chargen.rules.search import Found, Sought
from chargen.services.cast.reading import dossiers_for


def matching(me: Player, sought: Sought, kind: str = "") -> Iterator[tuple[int, str, str, str]]:
    """Each one's id, kind, name and other words, as plain values, since there may be thousands."""
    fields = ("character__occupation", "sort", "character__looks", "known", *(GMS_OWN if me.is_gm else ()))
    rows = dossiers_for(me, me.campaign, kind).values_list("id", "kind", "character__name", "name", *fields)
    for id, its_kind, person, name, *words in rows:
        text = " · ".join(filter(None, words))
        if sought.within(person or name, text):
            yield id, its_kind, person or name, text


def cast_found(me: Player, sought: Sought) -> Iterator[Found]:
    for id, kind, name, text in matching(me, sought):
        yield Found(Dossier.Kind(kind).label, name, reverse("dossier", args=[me.campaign_id, id]), text)
