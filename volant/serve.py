"""Serving the site, which is what `volant` does when given no command."""

import argparse
import ipaddress
import os
import socket
import sys
from contextlib import suppress

import ifaddr
import uvicorn
from django.conf import settings
from django.db import connection
from uvicorn.supervisors import Multiprocess

from chargen.rules.refusal import Refusal
from volant import environment
from volant.site import open_site

MOST_MESSAGE_BYTES = 16_384
MOST_WORKERS = 64
EVERY_INTERFACE = ("0.0.0.0", "::")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in phones on your network")
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")
    parser.add_argument("--workers", type=int, default=1, help="how many processes; more than 1 needs Redis")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    if not 1 <= options.workers <= MOST_WORKERS:
        raise Refusal(f"--workers must be from 1 to {MOST_WORKERS}.")
    if options.workers > 1 and not environment.text("REDIS_URL"):
        raise Refusal(
            "Several workers need REDIS_URL, or players on one would not see moves made on another."
        )
    listener = _listen(options.host, options.port)
    host = _network_address() if options.host in EVERY_INTERFACE else options.host
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    os.environ["VOLANT_NETWORK_URL"] = address
    open_site()
    if not settings.REDIS_URL:
        from cards.services import presence

        presence.forget_everyone()
    connection.close()
    _allow_many_sockets()
    print(f"Volant is at {settings.NETWORK_URL}/ and keeps its data in {settings.DATA_DIR}", flush=True)
    if not settings.PUBLIC_URL and ipaddress.ip_address(listener.getsockname()[0]).is_loopback:
        print("Only this computer can open that. For phones on your network, add --host 0.0.0.0", flush=True)
    with suppress(KeyboardInterrupt):
        if options.workers > 1:
            Multiprocess(server_config(options.workers), [listener]).run()
        else:
            uvicorn.Server(server_config()).run([listener])
    print("Stopped. Everything is saved.")


def server_config(workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        "volant.asgi:application",
        workers=workers,
        # Django's settings govern the log, which leaves out uvicorn's line for each request.
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_worker_healthcheck=30,
        lifespan="on",
        ws_max_size=MOST_MESSAGE_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise Refusal("--port must be from 0 to 65535.")
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise Refusal(
            f"Volant cannot listen on {host} port {port}: {reason}. Try another --port or --host."
        ) from None
    if sys.platform == "linux":
        # Someone who has stopped reading would otherwise hold a connection for ever, since a close waits too.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 30_000)
    return listener


def _allow_many_sockets() -> None:
    """The usual allowance of open files is 1,024, and 256 on a Mac."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))


def _network_address() -> str:
    """Home routers hand out 192.168 addresses far more often than VPNs and containers do."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    return min(usable, key=lambda ip: not ip.startswith("192.168."), default="127.0.0.1")
