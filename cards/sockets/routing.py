import asyncio
from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from cards.sockets.campaign import CampaignSocket
from cards.sockets.database import close_database
from cards.sockets.match import MatchSocket
from cards.sockets.pulse import pulse
from chargen.services.changes import announce_on


async def _deny(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


_routes: list[Any] = [
    ("ws/c/<slug:campaign_id>/", CampaignSocket),
    ("ws/c/<slug:campaign_id>/<int:match_id>/", MatchSocket),
    ("ws/screen/<slug:screen_key>/", CampaignSocket),
    ("ws/screen/<slug:screen_key>/<int:match_id>/", MatchSocket),
]
_anything: Any = _deny
_router = URLRouter([*(path(route, socket.as_asgi()) for route, socket in _routes), re_path("", _anything)])


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    """Origin must match Host. Channels' validator would let any site in, since we allow every host."""
    headers = dict(scope["headers"])
    origin = headers.get(b"origin", b"").decode("latin-1").partition("://")[2]
    same_site = origin and origin.lower() == headers.get(b"host", b"").decode("latin-1").lower()
    await (_router if same_site else _deny)(scope, receive, send)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    announce_on(asyncio.get_running_loop())
    beating = asyncio.create_task(pulse())
    await send({"type": "lifespan.startup.complete"})
    await receive()
    beating.cancel()
    announce_on(None)
    await close_database()
    await send({"type": "lifespan.shutdown.complete"})
