from django.urls import include, path

from chargen.views import wounds

of_character = [
    path("mark/", wounds.mark, name="mark-wounds"),
    path("damage/", wounds.take_damage, name="take-damage"),
    path("treated/", wounds.have_treated, name="have-treated"),
    path("whole/", wounds.make_whole, name="make-whole"),
]
urlpatterns = [path("c/<slug:campaign_id>/wounds/<int:character_id>/", include(of_character))]
