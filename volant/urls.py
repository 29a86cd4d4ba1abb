from django.urls import include, path

from volant.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("chargen.urls")),
    path("", include("cards.urls")),
    path("", include("volant.transfer.urls")),
]
