"""Chat apps take the punctuation after a link for part of it. Such a link still leads where it was meant."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path

from chargen.rules.addresses import keyed_path, without_punctuation
from volant.headers import Handler


def mended_links(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        path = request.path_info
        if (
            response.status_code != 404
            or request.method not in ("GET", "HEAD")
            or path.startswith("/static/")
        ):
            return response
        trimmed = without_punctuation(path)
        meant = (
            trimmed
            if is_valid_path(trimmed) and not path.startswith("/return/")
            else keyed_path(path) or trimmed
        )
        if meant != path and is_valid_path(meant.partition("#")[0]):
            return HttpResponseRedirect(meant)
        return response

    return middleware
