from django.urls import include, path

from cards.urls import match
from cards.views import dialogs, finale, people, routes, screen, table
from chargen.views.likenesses import shows_likenesses

# The board's panels are the same for every table, so they link to these by relative address.
at_table = [
    path("", table.table, name="table"),
    path("deal/", table.deal, name="deal"),
    path("bot/", table.add_bot, name="add-bot"),
    path("bot/remove/", table.remove_bot, name="remove-bot"),
    path("sit/", table.sit_down, name="sit-down"),
    path("announce/", dialogs.announce, name="announce-dialog"),
    path("route/", routes.route, name="route"),
    path("plan/", routes.plan, name="plan-dialog"),
    path("goal/", routes.set_goal, name="set-table-goal"),
    path("pick/", dialogs.pick, name="pick-dialog"),
    path("card/", dialogs.card, name="card-dialog"),
    path("story/<int:beat>/", dialogs.story, name="story-dialog"),
    path("allow/", dialogs.allow, name="allow-dialog"),
    path("steer/", dialogs.steer, name="steer-dialog"),
    path("finale/", finale.finale, name="finale"),
    path("finale/turn/", finale.turn, name="turn-finale"),
]
in_match = match.in_match
of_people = [
    path("", people.everyone, name="people"),
    path("<int:player_id>/remove/", people.remove, name="remove-player"),
    path("<int:player_id>/gm/", people.set_gm, name="set-gm"),
    path("asks/<int:ask_id>/", people.answer_ask, name="answer-ask"),
    path("door/", people.set_door, name="set-door"),
    path("invite/", people.change_invite, name="change-invite"),
    path("screen/", people.set_screen, name="set-screen"),
]
urlpatterns = [
    path("practice/", table.practice, name="practice"),
    path("screen/<slug:screen_key>/", shows_likenesses(screen.screen), name="screen"),
    path("c/<slug:campaign_id>/table/call/", table.call_to_table, name="table-call"),
    path("c/<slug:campaign_id>/table/<int:batch_id>/", include(at_table)),
    path("c/<slug:campaign_id>/people/", include(of_people)),
]
