"""A worker's one background task. It moves no game, so nothing is lost when it dies with the process."""

import asyncio
import logging

from cards.models import Match
from cards.services import presence
from cards.sockets.campaign import CampaignSocket
from cards.sockets.database import in_database
from cards.sockets.match import MatchSocket

logger = logging.getLogger(__name__)

SECONDS = 4


async def pulse() -> None:
    while True:
        await asyncio.sleep(SECONDS)
        try:
            await _beat()
        except Exception as error:
            logger.warning("The pulse missed a beat: %s", error)


async def _beat() -> None:
    sockets = list(CampaignSocket.open_sockets)
    seated = {each.channel_name: each.viewer.admission_id for each in sockets if each.viewer.admission_id}
    await in_database(presence.renew, seated)
    watching = [each for each in sockets if isinstance(each, MatchSocket)]
    versions = await in_database(_versions, {each.match_id for each in watching})
    for socket in watching:
        socket.stored_version = versions.get(socket.match_id, 0)


def _versions(match_ids: set[int]) -> dict[int, int]:
    return dict(Match.objects.filter(pk__in=match_ids).values_list("pk", "version"))
