from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from redis import Redis, RedisError

from chargen.models.campaign import Campaign


def _database() -> str:
    try:
        Campaign.objects.exists()
    except Error:
        return "down"
    return "ok"


def _redis() -> str:
    if not settings.REDIS_URL:
        return "unused"
    try:
        with Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2) as redis:
            redis.ping()
    except RedisError:
        return "down"
    return "ok"


def healthz(request: HttpRequest) -> JsonResponse:
    report = {"database": _database(), "redis": _redis()}
    return JsonResponse(report, status=503 if "down" in report.values() else 200)
