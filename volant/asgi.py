import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "volant.settings")
pages = get_asgi_application()

from cards.sockets.routing import lifespan, sockets  # noqa: E402 (models load only once Django has)

application = ProtocolTypeRouter({"http": pages, "websocket": sockets, "lifespan": lifespan})
