"""Every page of a campaign, found from the routes, so that a new one is covered unasked."""

from itertools import product

from django.urls import URLResolver, get_resolver, reverse


def _routes(patterns, names=()):
    for each in patterns:
        inner = (*names, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, inner)
        elif "GET" in getattr(each.callback, "methods", ()):
            yield each.name, inner


def pages_of(campaign, rng):
    """Each route for one or two of the things that it can show."""
    known = {
        "campaign_id": [campaign.id],
        "character_id": list(campaign.characters.values_list("id", flat=True)),
        "batch_id": list(campaign.batches.values_list("id", flat=True)),
        "match_id": list(campaign.matches.values_list("id", flat=True)),
        "article_id": list(campaign.articles.values_list("id", flat=True)),
    }
    for route, names in _routes(get_resolver().url_patterns):
        choices = list(product(*(known.get(name, ()) for name in names)))
        for arguments in rng.sample(choices, min(len(choices), 2)):
            yield reverse(route, args=arguments)
