from django.urls import path

from chargen.views import events

urlpatterns = [
    path("c/<slug:campaign_id>/stories/<int:line_id>/event/", events.rewrite, name="rewrite-event"),
    path("c/<slug:campaign_id>/stories/<int:line_id>/event/strike/", events.strike, name="strike-event"),
]
