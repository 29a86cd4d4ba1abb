"""Serving the site, which is what `volant` does when given no command."""

import argparse
import ipaddress
import os
import socket

import ifaddr
import uvicorn
from django.conf import settings

from chargen.rules.refusal import Refusal
from volant.site import open_site

MOST_MESSAGE_BYTES = 16_384
EVERY_INTERFACE = ("0.0.0.0", "::")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in phones on your network")
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    listener = _listen(options.host, options.port)
    host = _network_address() if options.host in EVERY_INTERFACE else options.host
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    os.environ["VOLANT_NETWORK_URL"] = address
    open_site()
    if not settings.REDIS_URL:
        from cards.services import presence

        presence.forget_everyone()
    print(f"Volant is at {address}/ and keeps its data in {settings.DATA_DIR}", flush=True)
    if ipaddress.ip_address(listener.getsockname()[0]).is_loopback:
        print("Only this computer can open that. For phones on your network, add --host 0.0.0.0", flush=True)
    try:
        uvicorn.Server(server_config()).run([listener])
    except KeyboardInterrupt:
        print("Stopped. Everything is saved.")


def server_config() -> uvicorn.Config:
    return uvicorn.Config(
        "volant.asgi:application",
        # uvicorn's own lines would hold whole paths, invitations included.
        log_level="warning",
        lifespan="on",
        ws_max_size=MOST_MESSAGE_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise Refusal(f"Volant cannot listen on {host} port {port}: {error}.") from None


def _network_address() -> str:
    """Home routers hand out 192.168 addresses far more often than VPNs and containers do."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    return min(usable, key=lambda ip: not ip.startswith("192.168."), default="127.0.0.1")
