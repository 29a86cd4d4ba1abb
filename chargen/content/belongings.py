"""The house items, coins and starting purses."""

import re
from functools import cache
from typing import Any

import msgspec

from chargen.content.loader import load
from chargen.rules.belongings.items import Item, Outfitter

_PORTION = re.compile(r"(?:(?P<count>\d+) )?(?P<key>[a-z-]+)(?P<named>: ?(?P<name>.*))?")


def _portion(line: str, text: str) -> dict[str, object]:
    found = _PORTION.fullmatch(text)
    assert found, text
    name = (found["name"] or line) if found["named"] else ""
    return {"key": found["key"], "count": int(found["count"] or 1), "name": name}


@cache
def outfitter() -> Outfitter:
    items = {
        key: msgspec.convert({"kind": kind, **figures}, Item).called(figures["name"])
        for kind, listed in load("items", dict[str, dict[str, dict[str, Any]]]).items()
        for key, figures in listed.items()
    }
    rest = load("outfitter", dict[str, dict[str, Any]])
    kits = {line: [_portion(line, each) for each in held] for line, held in rest["kits"].items()}
    words = {word: key for key, several in rest["words"].items() for word in several}
    plain = rest | {"items": msgspec.to_builtins(items), "kits": kits, "words": words}
    return msgspec.convert(plain, Outfitter)
