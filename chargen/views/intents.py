"""Each thing that a person means to do happens once, however often their browser sends it."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from typing import ParamSpec, TypeVar

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch
from django.utils import timezone

from chargen.models.intent import Receipt
from chargen.rules.refusal import Refusal
from chargen.views.answers import refused

HEADER, FIELD = "Volant-Intent", "intent"
READING_A_FILE_TAKES = timedelta(minutes=5)

P = ParamSpec("P")
T = TypeVar("T")


def lengthy(view: Callable[P, T]) -> Callable[P, T]:
    """For a view that may take seconds. Like an upload, it has a thread apart and no transaction round it."""
    view.__dict__["lengthy"] = True
    return view


def takes_seconds(route: ResolverMatch | None) -> bool:
    return route is not None and hasattr(route.func, "lengthy")


def is_lengthy(request: HttpRequest) -> bool:
    return bool(request.FILES) or takes_seconds(request.resolver_match)


def intent_of(request: HttpRequest) -> str:
    """Empty for a program that sends none, which is then answered afresh each time."""
    if request.method != "POST":
        return ""
    return request.headers.get(HEADER) or request.POST.get(FIELD, "")


def _key(request: HttpRequest, browser: str) -> str:
    return hashlib.sha256(ascii((browser, request.path, intent_of(request))).encode()).hexdigest()


def _repeated(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    if receipt.status:
        return HttpResponse(bytes(receipt.body), status=receipt.status, headers=receipt.headers)
    if timezone.now() < receipt.created + READING_A_FILE_TAKES:
        return refused(request, Refusal("That file is still being read."), 503)
    lost = "The server stopped while it read that file. Look whether it arrived before sending it again."
    return refused(request, Refusal(lost, "file"))


def earlier_answer(request: HttpRequest, browser: str) -> HttpResponse | None:
    """It needs no seat, since the first time may have given the seat up."""
    receipt = intent_of(request) and Receipt.objects.filter(key=_key(request, browser)).first()
    return _repeated(request, receipt) if receipt else None


def once(
    request: HttpRequest, browser: str, act: Callable[[], HttpResponse], campaign_id: str | None = None
) -> HttpResponse:
    """Outside a campaign only a success is remembered, so that strangers' mistakes fill nothing up."""
    if not intent_of(request):
        return act()
    key = _key(request, browser)

    def answer() -> HttpResponse:
        # A twin that is under way makes this wait, on the key, for its commit.
        receipt, is_new = Receipt.objects.get_or_create(key=key)
        if not is_new:
            return _repeated(request, receipt)
        try:
            response = act()
        except Exception:
            if is_lengthy(request):
                receipt.delete()
            raise
        if response.status_code >= 400 and not campaign_id:
            receipt.delete()
            return response
        # Proof to the browser that this answer is ours, and not the log-in page of a café's Wi-Fi.
        response[HEADER] = "answered"
        receipt.status, receipt.headers = response.status_code, dict(response.headers)
        receipt.body, receipt.campaign_id = response.content, campaign_id if response.content else None
        receipt.save()
        return response

    # A file is read outside the transaction, which on SQLite would keep every other table waiting.
    return answer() if is_lengthy(request) else transaction.atomic()(answer)()
