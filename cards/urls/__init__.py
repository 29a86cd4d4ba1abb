from importlib import import_module

from cards.services.live.host import hosts
from cards.urls import match

_games = [import_module(host.venue.routes) for host in hosts().values()]
urlpatterns = [*match.urlpatterns, *(each for module in _games for each in module.urlpatterns)]
