"""Files as a browser sends and receives them."""

import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from chargen.views.uploads import Upload as Upload


def download(data: bytes, name: str, kind: str) -> HttpResponse:
    """The browser replaces whatever else its system forbids in a file's name."""
    filename = re.sub(r"[/\\\x00-\x1f\x7f]", "-", f"{name}.{kind}.json")
    disposition = content_disposition_header(True, filename) or ""
    return HttpResponse(data, "application/json", headers={"Content-Disposition": disposition})
