from django.urls import include, path

from chargen.views import likenesses, printing, prose, sheets

inside = [
    path("characters/<int:character_id>/sheet/", sheets.sheet, name="sheet"),
    path("characters/<int:character_id>/share/", sheets.share, name="share-sheet"),
    path("characters/<int:character_id>/portrait/", likenesses.set_portrait, name="set-portrait"),
    path(
        "characters/<int:character_id>/portrait/remove/", likenesses.remove_portrait, name="remove-portrait"
    ),
    path("characters/<int:character_id>/life/", prose.write, name="write-prose"),
    path("characters/<int:character_id>/life/holds/", prose.stand_by, name="stand-by-prose"),
    path("characters/<int:character_id>/life/compose/", prose.compose_again, name="compose-prose"),
    path("print/", printing.hub, name="printing"),
    path("print/party/", printing.print_party, name="print-party"),
    path("print/party/<int:batch_id>/", printing.print_party, name="print-batch"),
    path("print/blank/", printing.blank, name="print-blank"),
    path("print/book/", printing.book, name="print-book"),
]
urlpatterns = [
    path("sheet/<slug:key>/", sheets.shared, name="shared-sheet"),
    path("sheet/<slug:key>/likeness/<int:character_id>/", likenesses.likeness, name="shared-likeness"),
    path("likeness/<int:character_id>/", likenesses.likeness, name="likeness"),
    path("c/<slug:campaign_id>/", include(inside)),
]
