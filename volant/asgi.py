import gc
import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "volant.settings")
django.setup()

# Models load only once Django has.
from cards.sockets.routing import sockets  # noqa: E402
from cards.sockets.worker import working  # noqa: E402
from volant.pages import Pages  # noqa: E402

# At Python's own thresholds a busy worker spends a seventh of its time collecting, in long pauses.
gc.set_threshold(10_000, 10, 3)

pages = Pages()


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    async with working():
        # Every page leaves cycles. With the code set aside, a full collection is short enough to come often.
        gc.collect()
        gc.freeze()
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await pages.disconnect()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter({"http": pages, "websocket": sockets, "lifespan": lifespan})
