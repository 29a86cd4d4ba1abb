"""An edit never silently overwrites what someone else has changed since its author looked.

With every form the browser sends `as_seen`: what its fields held before they were typed in. It is a list,
since the author's own earlier saves may or may not have arrived by now.
"""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse

from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.views.access import MemberView

AS_SEEN = "as_seen"
QUOTED = 200

Values = dict[str, list[str]]
# Called as the view is. Gives, by the name of its field, each value that the form would show now.
Stored = Callable[..., Mapping[str, object]]


def as_posted(stored: Mapping[str, object]) -> Values:
    def values(value: object) -> list[str]:
        if isinstance(value, bool):
            return ["on"] * value
        return list(map(str, value)) if isinstance(value, list) else ["" if value is None else str(value)]

    return {name: values(value) for name, value in stored.items()}


def _seen(request: HttpRequest) -> list[Values]:
    try:
        return msgspec.json.decode(request.POST.get(AS_SEEN) or "[]", type=list[Values])
    except msgspec.DecodeError:
        raise Refusal("That was too garbled to read, so nothing was changed.") from None


def _plain(values: list[str]) -> list[list[str]]:
    """What is stored has been tidied, so spaces tell nothing, and a list of ticks has no order."""
    return sorted(words for value in values if (words := value.split()))


def _clash(theirs: Values, quoted: str) -> HttpResponse:
    shown = quoted if len(quoted) <= QUOTED else f"{quoted[:QUOTED]}…"
    sentence = (
        f"Someone else has just changed this{f' to “{shown}”' if shown else ''}, so yours is not saved."
    )
    return JsonResponse({"sentence": sentence, "field": next(iter(theirs)), "theirs": theirs}, status=409)


def edit_of(
    stored: Stored, *, unquoted: tuple[str, ...] = (), together: bool = False
) -> Callable[[MemberView], MemberView]:
    """For an action whose form shows stored values. `unquoted` names fields whose values are keys, not words.

    A field that its author left alone takes the stored value, so that edits of different fields both stay,
    unless the fields make sense only `together`.
    """

    def decorate(view: MemberView) -> MemberView:
        @wraps(view)
        def wrapper(request: HttpRequest, me: Player, **arguments: Any) -> HttpResponse | None:
            if not (seen := _seen(request)):
                return view(request, me, **arguments)
            with changing(me.campaign):
                raw = stored(request, me, **arguments)
                now, merged = as_posted(raw), request.POST.copy()
                for name, value in now.items():
                    sent = _plain(request.POST.getlist(name))
                    known = [_plain(each[name]) for each in seen if name in each]
                    if not known or _plain(value) in (sent, *known):
                        continue
                    if together:
                        return _clash(now, "")
                    if any(sent != each for each in known):
                        is_words = name not in unquoted and isinstance(raw[name], str | int)
                        return _clash(
                            {name: value}, value[0] if is_words and value not in ([], ["on"]) else ""
                        )
                    merged.setlist(name, value)
                request.POST = merged  # type: ignore[assignment]
                return view(request, me, **arguments)

        wrapper.__dict__.update(stored=stored)
        return wrapper

    return decorate


def fields_of(row: object, *names: str) -> dict[str, object]:
    return {name: getattr(row, name) for name in names}
