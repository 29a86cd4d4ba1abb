from django.urls import include, path

from chargen.views import lives

in_campaign = [
    path("stories/<int:line_id>/event/", lives.rewrite_event, name="rewrite-event"),
    path("stories/<int:line_id>/event/strike/", lives.strike_event, name="strike-event"),
    path("batches/<int:batch_id>/brief/", lives.set_brief, name="set-brief"),
]
urlpatterns = [path("c/<slug:campaign_id>/", include(in_campaign))]
