from django.urls import include, path

from cards.views import match, wagers

in_match = [
    path("log/", match.log, name="log"),
    path("rewind/<int:version>/", match.preview_rewind, name="preview-rewind"),
    path("rewind/", match.rewind, name="rewind"),
    path("nudge/", match.nudge, name="nudge"),
    path("pause/", match.pause, name="pause"),
    path("hand-over/", match.hand_over, name="hand-over"),
    path("wager/", wagers.form, name="wager"),
    path("wager/odds/", wagers.odds, name="wager-odds"),
    path("wager/roll/", wagers.roll, name="wager-roll"),
]
urlpatterns = [path("c/<slug:campaign_id>/matches/<int:match_id>/", include(in_match))]
