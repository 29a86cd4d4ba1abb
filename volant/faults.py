"""What no single view can foresee. Each still gets a sentence."""

import logging
import sys
from collections.abc import Mapping

from django.core.exceptions import DisallowedHost
from django.db import DataError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from chargen.rules.refusal import Refusal
from chargen.services.disk import disk_fault
from chargen.views.answers import refused
from chargen.views.fields import MOST_ID

logger = logging.getLogger(__name__)

LARGEST_ID = MOST_ID


class Faults(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, _: object, parts: Mapping[str, object]
    ) -> HttpResponse | None:
        # Databases raise an error over these, where they should find nothing.
        if "\0" in request.path or any(isinstance(it, int) and it > LARGEST_ID for it in parts.values()):
            return refused(request, Refusal("That is not here. Check the address."), 404)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return refused(request, error)
        if fault := disk_fault(error):
            logger.error("%s (%s)", fault.sentence, error)
            return refused(request, Refusal(fault.sentence), 503)
        if isinstance(error, DataError):
            return refused(request, Refusal("That holds a number or a character that cannot be stored."))
        if isinstance(error, OperationalError | InterfaceError):
            logger.warning("The database failed a request: %s", error)
            return refused(request, Refusal("The database is not answering. Try again in a moment."), 503)
        return None


def server_error(request: HttpRequest) -> HttpResponse:
    """An upload is written to disk before any view is called."""
    if fault := disk_fault(sys.exception()):
        return refused(request, Refusal(fault.sentence), 503)
    return defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return refused(request, Refusal("This site is not served under that name."), 400)
    return refused(
        request, Refusal("That was too large or too garbled to read, so nothing was changed."), 400
    )
