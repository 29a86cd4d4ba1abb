from django.urls import include, path

from chargen.views import training
from chargen.views.calendar import answers, pages, passing

of_calendar = [
    path("", pages.calendar, name="calendar"),
    path("preview/", passing.preview, name="preview-days"),
    path("pass/", passing.pass_days, name="pass-days"),
    path("steps/<int:interlude_id>/back/", passing.turn_back, name="turn-back"),
    path("opening/", passing.open_story, name="open-story"),
    path("options/", passing.switch, name="switch-calendar"),
    path("events/<int:incident_id>/", answers.answer_event, name="answer-event"),
    path("events/<int:incident_id>/another/", answers.redraw_event, name="redraw-event"),
    path("events/<int:incident_id>/again/", answers.reopen_event, name="reopen-event"),
    path("birthdays/<int:birthday_id>/", answers.keep_birthday, name="keep-birthday"),
]
of_training = [
    path("", training.training, name="training"),
    path("speak/", training.speak_up, name="speak-up"),
    path("awards/", training.award, name="award-points"),
    path("awards/<int:commendation_id>/", training.judge, name="judge-feat"),
    path("practice/", training.plan_practice, name="plan-practice"),
    path("practice/<int:regimen_id>/", training.approve_practice, name="approve-practice"),
    path("practice/<int:regimen_id>/stop/", training.stop_practice, name="stop-practice"),
]
urlpatterns = [
    path("c/<slug:campaign_id>/calendar/", include(of_calendar)),
    path("c/<slug:campaign_id>/training/", include(of_training)),
]
