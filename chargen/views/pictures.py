"""Pictures whose address is the whole of what is drawn. They belong to no campaign, and are open to all."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from chargen.rules.refusal import Refusal
from chargen.views.answers import refused


def picture_view(draw: Callable[[str], str]) -> Callable[..., HttpResponse]:
    """Its route has one argument, by any name."""

    @require_safe
    @cache_control(private=True, max_age=86400)
    def view(request: HttpRequest, **code: str) -> HttpResponse:
        try:
            return HttpResponse(draw(*code.values()), "image/svg+xml")
        except Refusal as refusal:
            return refused(request, refusal, 404)

    return view
