from django.urls import include, path

from chargen.views import planner
from chargen.views.builder import course, pages, touches, troupe

building = [
    path("", pages.build, name="build"),
    path("name/", touches.rename, name="rename-character"),
    path("age/", course.set_age, name="set-age"),
    path("attributes/", course.set_scores, name="set-attributes"),
    path("take/", course.take, name="take-template"),
    path("picks/", course.change_picks, name="change-picks"),
    path("drop/", course.drop, name="drop-template"),
    path("stop/", course.stop, name="stop-professions"),
    path("surprise/", course.surprise, name="surprise-me"),
    path("aging/lose/", touches.lose_point, name="lose-point"),
    path("aging/regain/", touches.regain_point, name="regain-point"),
    path("traits/raise/", touches.raise_trait, name="raise-trait"),
    path("traits/lower/", touches.lower_trait, name="lower-trait"),
    path("maneuvers/learn/", touches.learn_maneuver, name="learn-maneuver"),
    path("maneuvers/forget/", touches.forget_maneuver, name="forget-maneuver"),
    path("details/", touches.describe, name="describe-character"),
    path("kit/", touches.pack_kit, name="pack-kit"),
    path("give/", troupe.give, name="give-character"),
    path("delete/", troupe.delete, name="delete-character"),
]
urlpatterns = [
    path("c/<slug:campaign_id>/goal/", planner.set_goal, name="set-goal"),
    path("c/<slug:campaign_id>/characters/new/", pages.new_character, name="new-character"),
    path("c/<slug:campaign_id>/characters/<int:character_id>/build/", include(building)),
]
