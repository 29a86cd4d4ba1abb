"""How every write happens: one transaction, one at a time in a campaign, announced once it is committed."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from channels.layers import get_channel_layer
from django.db import connection, transaction

from chargen.models.campaign import Campaign
from chargen.rules.refusal import Refusal
from chargen.services import news
from chargen.services.idioms import ALMANAC, frozen_idiom
from chargen.speech import speaking

logger = logging.getLogger(__name__)

# Put before a topic, it keeps the announcement from everyone but a GM.
FOR_GM = "gm:"

_server_loop: asyncio.AbstractEventLoop | None = None


def announce_on(loop: asyncio.AbstractEventLoop | None) -> None:
    """The server names its loop here. Sending there, and not waiting, keeps writes clear of Redis."""
    global _server_loop
    _server_loop = loop


def campaign_group(campaign_id: str) -> str:
    return f"campaign.{campaign_id}"


async def broadcast(group: str, message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        await layer.group_send(group, message)
    except Exception as error:
        # The change is saved, and browsers catch up from the database.
        logger.warning("A change could not be announced: %s", error)


def send_on_commit(group: str, message: dict[str, Any]) -> None:
    if loop := _server_loop:
        transaction.on_commit(lambda: asyncio.run_coroutine_threadsafe(broadcast(group, message), loop))


def announce(campaign_id: str, *topics: str, but: str = "") -> None:
    """Pages that listen for one of these topics fetch themselves again, `but` those in that group."""
    if topics:
        secret = all(each.startswith(FOR_GM) for each in topics)
        transaction.on_commit(lambda: news.note(campaign_id, secret=secret))
        message = {"type": "changed", "topics": list(map(str, topics))}
        send_on_commit(campaign_group(campaign_id), message | {"but": but} if but else message)


@contextmanager
def changing(campaign: Campaign, *topics: str) -> Iterator[None]:
    """Rows that were read before this began may be stale: read again whatever a check depends on."""
    with transaction.atomic():
        locked = Campaign.objects.select_for_update(no_key=True).filter(pk=campaign.pk)
        if not (almanacs := list(locked.values_list(ALMANAC, flat=True))):
            raise Refusal("This campaign has been deleted.")
        with speaking(frozen_idiom(almanacs[0])):
            yield
        announce(campaign.pk, *topics)


@contextmanager
def at_one_moment() -> Iterator[None]:
    """For a long read that must agree with itself. It takes no lock, so it must write nothing."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        # Not `atomic`, which on SQLite begins by taking the write lock.
        is_file = connection.vendor == "sqlite"
        cursor.execute("BEGIN DEFERRED" if is_file else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            connection.connection.rollback()
