from django.urls import include, path

from chargen.views import journal, search

in_campaign = [
    path("journal/", journal.read_night, name="journal"),
    path("journal/nights/", journal.list_nights, name="nights"),
    path("journal/<int:number>/", journal.read_night, name="night"),
    path("journal/<int:number>/heading/", journal.head_night, name="head-night"),
    path("journal/<int:number>/write/", journal.write_passage, name="write-passage"),
    path("journal/passages/<int:passage_id>/", journal.rewrite_passage, name="rewrite-passage"),
    path("journal/passages/<int:passage_id>/reveal/", journal.reveal_passage, name="reveal-passage"),
    path("journal/passages/<int:passage_id>/remove/", journal.remove_passage, name="remove-passage"),
    path("journal/happenings/<int:happening_id>/remove/", journal.remove_happening, name="remove-happening"),
    path("print/journal/", journal.print_journal, name="print-journal"),
    path("search/", search.search, name="search"),
]
urlpatterns = [path("c/<slug:campaign_id>/", include(in_campaign))]
