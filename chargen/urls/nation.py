from django.urls import include, path

from chargen.views.nation import belief

of_character = [
    path("home/", belief.choose_home, name="choose-home"),
    path("religion/", belief.choose_religion, name="choose-religion"),
    path("level/", belief.set_level, name="set-belief"),
    path("offer/", belief.answer_offer, name="answer-belief-offer"),
    path("read/", belief.read_lowering, name="read-lowering"),
    path("miracle/", belief.ask_miracle, name="ask-miracle"),
]
inside = [
    path("roots/<int:character_id>/", include(of_character)),
    path("miracles/<int:miracle_id>/", belief.answer_miracle, name="answer-miracle"),
    path("miracles/<int:miracle_id>/read/", belief.read_answer, name="read-miracle"),
    path("tidings/", belief.tidings, name="tidings"),
]
urlpatterns = [path("c/<slug:campaign_id>/nation/", include(inside))]
