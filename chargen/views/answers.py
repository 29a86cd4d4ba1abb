"""How a request is answered when it does not simply render a page."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect

from chargen.rules.refusal import Question, Refusal


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def refused(request: HttpRequest, refusal: Refusal, status: int = 422) -> HttpResponse:
    """The browser sets the sentence beside its field and leaves the form alone, so no typing is lost."""
    if is_htmx(request):
        question = {"agree": refusal.token} if isinstance(refusal, Question) else {}
        return JsonResponse({"sentence": str(refusal), "field": refusal.field, **question}, status=status)
    return render(request, "refused.html", {"sentence": str(refusal)}, status=status)


def done(request: HttpRequest, response: HttpResponse | None) -> HttpResponse:
    if response is None:
        return HttpResponse(status=204)
    if is_htmx(request) and isinstance(response, HttpResponseRedirect):
        return HttpResponseClientRedirect(response.url)
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refused(
        request, Refusal("This page is out of date, or cookies are off. Reload it and try again."), 403
    )
