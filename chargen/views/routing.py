from functools import lru_cache

from django.urls import ResolverMatch, resolve


@lru_cache(maxsize=1024)
def route_of(path: str) -> ResolverMatch:
    """Django tries some hundreds of patterns in turn, and a page asks for its own and each banner's."""
    return resolve(path)
