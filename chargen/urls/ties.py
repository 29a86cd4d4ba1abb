from django.urls import include, path

from chargen.views import ties

in_campaign = [
    path("", ties.ties, name="ties"),
    path("accept/", ties.accept, name="accept-tie"),
    path("decline/", ties.decline, name="decline-tie"),
    path("another/", ties.another, name="another-tie"),
    path("rewrite/", ties.rewrite, name="rewrite-tie"),
    path("write/", ties.write, name="write-tie"),
    path("hooks/", ties.hooks, name="hooks"),
    path("hooks/embody/", ties.embody, name="embody"),
]
urlpatterns = [path("c/<slug:campaign_id>/ties/", include(in_campaign))]
