from django.urls import path

from chargen.views.monsters import plates

urlpatterns = [path("plate/<slug:code>.svg", plates.plate, name="plate")]
