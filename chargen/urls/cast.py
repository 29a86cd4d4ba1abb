from django.urls import include, path

from chargen.views.cast import actions, pages

in_campaign = [
    path("", pages.cast, name="cast"),
    path("lives/", pages.from_lives, name="cast-of-lives"),
    path("roll/", actions.roll, name="roll-cast"),
    path("add/", actions.add, name="add-to-cast"),
    path("scene/end/", actions.end_scene, name="end-scene"),
    path("<int:dossier_id>/", pages.dossier, name="dossier"),
    path("<int:dossier_id>/write/", actions.write, name="write-dossier"),
    path("<int:dossier_id>/roll/", actions.roll_again, name="roll-dossier"),
    path("<int:dossier_id>/fill/", actions.fill_blanks, name="fill-dossier"),
    path("<int:dossier_id>/veil/", actions.set_veil, name="set-veil"),
    path("<int:dossier_id>/scene/", actions.set_in_scene, name="set-in-scene"),
    path("<int:dossier_id>/standing/", actions.shift_standing, name="shift-standing"),
    path("<int:dossier_id>/clock/", actions.tick, name="tick-clock"),
    path("<int:dossier_id>/delete/", actions.strike_out, name="delete-dossier"),
]
urlpatterns = [path("c/<slug:campaign_id>/cast/", include(in_campaign))]
