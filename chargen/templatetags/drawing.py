"""Parts of a page that are drawn apart from it."""

from collections.abc import Hashable, Mapping
from copy import copy
from hashlib import blake2b
from threading import Condition
from typing import Any

import msgspec
from cachetools import LRUCache, cached
from django import template
from django.http import HttpResponse, QueryDict
from django.template import Context, Engine
from django.utils.safestring import SafeData, SafeString

from chargen.speech import idiom
from chargen.views.routing import route_of

register = template.Library()

MOST_REMEMBERED = 12_000_000
# What its key and its place in the cache take.
_OVERHEAD = 400


def _plainly(value: object) -> object:
    if isinstance(value, str):
        return [isinstance(value, SafeData), value.encode()]
    raise TypeError(f"A {type(value).__name__} may change unseen, so a part cannot be drawn once from it.")


_encode = msgspec.msgpack.Encoder(enc_hook=_plainly).encode


def _key(name: str, values: dict[str, Any]) -> Hashable:
    return name, idiom(), blake2b(_encode(values), digest_size=16).digest()


# Pages ask together after a change. With a condition, the others wait for the first one's drawing.
@cached(LRUCache(MOST_REMEMBERED, lambda html: len(html) + _OVERHEAD), _key, condition=Condition())
def _drawn(name: str, values: dict[str, Any]) -> str:
    return Engine.get_default().get_template(name).render(Context(values, use_l10n=False))


@register.simple_tag
def draw(template_name: str, **values: Any) -> str:
    """An include that sees only these plain values, and so is drawn once for all who are shown the same."""
    return _drawn(template_name, values)


@register.simple_tag(takes_context=True)
def fetched(context: Mapping[str, Any], address: str, query: str = "", value: object = "") -> str:
    """What a member's page at that address has now, which saves the browser asking for it."""
    request = copy(context["request"])
    request.GET = QueryDict(f"{query}={value}" if query else "")
    answer: HttpResponse = route_of(address).func.__dict__["view"](request, context["me"])
    return SafeString(answer.content.decode())
