"""Static files, straight from the package, so that nothing has to be collected or written beside the code."""

import mimetypes
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

# Some Windows registries call scripts plain text, which browsers refuse to run.
_types = mimetypes.MimeTypes()


@require_safe
def asset(request: HttpRequest, edition: str, name: str) -> HttpResponse:
    if not (found := finders.find(name)) or not Path(found).is_file():
        raise Http404
    response = HttpResponse(Path(found).read_bytes(), content_type=_types.guess_type(name)[0])
    if edition == settings.STATIC_EDITION and not settings.DEBUG:
        response["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
