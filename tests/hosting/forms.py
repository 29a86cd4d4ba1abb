"""A request for every route, found from the routes and the pages, so that a new one is covered unasked."""

import json
from collections import defaultdict
from urllib.parse import parse_qsl, urlsplit

from bs4 import BeautifulSoup
from django.urls import Resolver404, resolve
from msgspec import Struct

from tests.promises.routes import all_routes


class Sample(Struct):
    method: str
    path: str
    fields: dict
    element: object = None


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


def shown_in(form):
    """The values of a form's visible fields, as the browser would report them."""
    values = {}
    for field in form.select("input[name]:not([type=hidden], [type=file]), textarea[name], select[name]"):
        if field.has_attr("disabled"):
            continue
        listed = values.setdefault(field["name"], [])
        if field.name == "select":
            option = field.select_one("[selected]") or field.select_one("option")
            listed += [option.get("value", option.text.strip())] if option else []
        elif field.get("type") in ("checkbox", "radio"):
            listed += [field.get("value", "on")] * field.has_attr("checked")
        else:
            listed.append(field.text if field.name == "textarea" else field.get("value", ""))
    return values


def _samples_on(html):
    soup = BeautifulSoup(html, "html.parser")
    for attribute, method in ("hx-post", "post"), ("hx-get", "get"), ("action", "get"), ("href", "get"):
        for element in soup.select(f'[{attribute}^="/"]'):
            address = urlsplit(element[attribute])
            fields = dict(parse_qsl(address.query)) | ({} if attribute == "href" else _filled(element))
            yield Sample(element.get("method", method), address.path, fields, element)


def samples(client, known):
    """Crawls for real forms. A route that no page offers gets an address made of `known` things."""
    found, unread = defaultdict(dict), []

    def note(sample, always=False):
        try:
            alike = found[resolve(sample.path).url_name]
        except Resolver404:
            return
        is_blank = bool(sample.element and sample.element.select_one("[name=key][value='']"))
        variety = sample.fields.get("step") or sample.fields.get("shelf")
        shape = sample.method, *sample.fields, is_blank, variety
        is_new = shape not in alike and (len(alike) < 3 or shape[-1])
        if is_new:
            alike[shape] = sample
        if sample.method == "get" and (is_new or always):
            unread.append(sample)

    routes = [
        (route, getattr(route.view, "methods", ["GET", "POST"])) for route in all_routes() if route.name
    ]
    for address in dict.fromkeys(route.address(things) for route, _ in routes for things in known):
        if "GET" in getattr(resolve(address).func, "methods", ["GET"]):
            note(Sample("get", address, {}), always=True)
    while unread:
        sample = unread.pop()
        response = client.get(sample.path, sample.fields)
        if "html" in response.get("Content-Type", ""):
            for each in _samples_on(response.text):
                note(each)
    for route, methods in routes:
        if "POST" in methods and not any(each.method == "post" for each in found[route.name].values()):
            found[route.name]["post"] = Sample("post", route.address(known[0]), {})
    return {name: list(alike.values()) for name, alike in found.items() if name}
