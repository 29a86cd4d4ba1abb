from typing import Any

from channels.routing import URLRouter
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from cards.sockets.campaign import CampaignSocket
from cards.sockets.match import MatchSocket


async def _deny(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


_DOOR = r"^ws/(?:c/(?P<campaign_id>[\w-]+)|screen/(?P<screen_key>[\w-]+))/"
_routes: list[tuple[str, Any]] = [
    (_DOOR + "$", CampaignSocket.as_asgi()),
    (_DOOR + r"(?P<match_id>[0-9]{1,18})/$", MatchSocket.as_asgi()),
    ("", _deny),
]
_router = URLRouter([re_path(route, socket) for route, socket in _routes])


def _is_same_site(scope: Any) -> bool:
    """Channels' validator would let any site in, since by default we allow every host."""
    headers = dict(scope["headers"])
    origin, host = (headers.get(name, b"").decode("latin-1").lower() for name in (b"origin", b"host"))
    scheme = "https" if scope["scheme"] == "wss" else "http"
    # A proxy that ends TLS need not say so, but where one has, a page over plain HTTP is not ours.
    ours = origin in (f"{scheme}://{host}", f"https://{host}", settings.PUBLIC_URL or None)
    return ours and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    await (_router if _is_same_site(scope) else _deny)(scope, receive, send)
