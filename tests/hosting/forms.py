"""A request for every route, found from the routes and the pages, so that a new one is covered unasked."""

import json
from collections import defaultdict
from itertools import product
from urllib.parse import parse_qsl, urlsplit

from bs4 import BeautifulSoup
from django.urls import Resolver404, URLResolver, get_resolver, resolve, reverse
from msgspec import Struct


class Sample(Struct):
    method: str
    path: str
    fields: dict


def routes(patterns=None, parts=()):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        inner = (*parts, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, inner)
        elif each.name:
            yield each, inner


def _filled(element):
    """As a user who fills in whatever is empty would send it."""
    form = element if element.name == "form" else element.find_parent("form") or element
    fields = {}
    for control in [*form.select("[name]"), *([element] if element.get("name") else [])]:
        if control.name == "select":
            option = control.select_one("[selected]") or control.select_one("option:last-child") or {}
            fields[control["name"]] = option.get("value", "")
        elif control["name"] not in fields or control.has_attr("checked") or control is element:
            fields[control["name"]] = control.get("value") or control.get("min") or "1"
    fields.pop("csrfmiddlewaretoken", None)
    return fields | json.loads(element.get("hx-vals", "{}"))


def _samples_on(html):
    soup = BeautifulSoup(html, "html.parser")
    for attribute, method in ("hx-post", "post"), ("hx-get", "get"), ("action", "get"), ("href", "get"):
        for element in soup.select(f'[{attribute}^="/"]'):
            address = urlsplit(element[attribute])
            fields = dict(parse_qsl(address.query)) | ({} if attribute == "href" else _filled(element))
            yield Sample(element.get("method", method), address.path, fields)


def samples(client, known):
    """Crawls for real forms. A route that no page offers gets an address made of `known` parts."""
    found, unread = defaultdict(dict), []

    def note(sample):
        try:
            alike = found[resolve(sample.path).url_name]
        except Resolver404:
            return
        shape = sample.method, *sample.fields, sample.fields.get("step")
        if shape not in alike and (len(alike) < 3 or shape[-1]):
            alike[shape] = sample
            unread.extend([sample] if sample.method == "get" else [])

    def crawl():
        while unread:
            sample = unread.pop()
            response = client.get(sample.path, sample.fields)
            if "html" in response.get("Content-Type", ""):
                for each in _samples_on(response.text):
                    note(each)

    def addresses(route, parts):
        return (reverse(route.name, args=each) for each in product(*(known.get(part, [1]) for part in parts)))

    for route, parts in routes():
        if "GET" in getattr(route.callback, "methods", ["GET"]):
            for address in addresses(route, parts):
                unread.append(sample := Sample("get", address, {}))
                note(sample)
    crawl()
    for route, parts in routes():
        posts = "POST" in getattr(route.callback, "methods", ["POST"])
        if posts and not any(each.method == "post" for each in found[route.name].values()):
            found[route.name]["post"] = Sample("post", next(addresses(route, parts)), {})
    return {name: list(alike.values()) for name, alike in found.items() if name}
