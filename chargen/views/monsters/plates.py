from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from chargen.rules.monsters.plates.drawing import plate as drawn
from chargen.rules.refusal import Refusal
from chargen.views.answers import refused


@require_safe
@cache_control(private=True, max_age=86400)
def plate(request: HttpRequest, code: str) -> HttpResponse:
    """Open to all, since the address is the whole of what is drawn and belongs to no campaign."""
    try:
        return HttpResponse(drawn(code), "image/svg+xml")
    except Refusal as refusal:
        return refused(request, refusal, 404)
