"""Every route, found from the URL patterns, so that a new one is walked unasked."""

from typing import NamedTuple

from django.apps import apps
from django.urls import URLResolver, get_resolver, reverse

from chargen.models.campaign import Admission
from chargen.models.character import StoryLine
from chargen.models.faith import Miracle
from chargen.models.journal import Happening, Passage
from chargen.models.play import Call
from chargen.models.satchel import Potion


class Route(NamedTuple):
    name: str
    arguments: tuple
    view: object

    @property
    def posts(self):
        return "POST" in self.view.methods

    def address(self, things):
        return reverse(self.name, kwargs={name: things[name] for name in self.arguments})

    def ask(self, client, things, form=None):
        if self.posts:
            return client.post(self.address(things), form, headers={"HX-Request": "true"})
        return client.get(self.address(things))


def _walk(patterns, arguments=()):
    for each in patterns:
        inner = (*arguments, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from _walk(each.url_patterns, inner)
        else:
            yield Route(each.name, inner, each.callback)


def all_routes():
    return list(_walk(get_resolver().url_patterns))


def campaign_routes():
    return [route for route in all_routes() if "campaign_id" in route.arguments]


def things_of(campaign, character=None):
    """One thing of the campaign's for each argument that a route can take, or 0 where it has none."""
    theirs = {"character__campaign": campaign}
    rows = {
        "character_id": campaign.characters.filter(**({"pk": character.pk} if character else {})),
        "batch_id": campaign.batches.filter(match__isnull=False),
        "match_id": campaign.matches.filter(batch__isnull=False),
        "player_id": campaign.players.filter(is_gm=False),
        "ask_id": Admission.objects.filter(player__campaign=campaign, granted=False),
        "line_id": StoryLine.objects.filter(**theirs),
        "article_id": campaign.articles.filter(kind="region"),
        "miracle_id": Miracle.objects.filter(**theirs),
        "entry_id": campaign.entries,
        "asset_id": campaign.assets,
        "note_id": campaign.gm_notes,
        "call_id": Call.objects.filter(**theirs),
        "roll_id": campaign.rolls,
        "passage_id": Passage.objects.filter(night__campaign=campaign),
        "happening_id": Happening.objects.filter(night__campaign=campaign),
        "potion_id": Potion.objects.filter(**theirs),
    }
    ids = {name: each.order_by("pk").values_list("pk", flat=True).last() or 0 for name, each in rows.items()}
    story = StoryLine.objects.filter(pk=ids["line_id"]).first()
    return ids | {
        "campaign_id": campaign.id,
        "key": "trait",
        "slot": 0,
        "number": 1,
        "gift_id": 1,
        "beat": story.beat,
        "version": 1,
    }


def everything_stored():
    """Less what records only that someone came."""
    return {
        model: list(model.objects.order_by("pk").values_list())
        for model in apps.get_models(include_auto_created=True)
        if model.__name__ not in ("Presence", "Tally", "Receipt", "Undo")
    }


def pages(person, things):
    """Every page, dialog and file that they can get, by the name of its route."""
    answers = {route.name: route.ask(person.client, things) for route in campaign_routes() if not route.posts}
    return {name: each for name, each in answers.items() if each.status_code == 200 and "xlsx" not in name}
