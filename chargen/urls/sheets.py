from django.urls import include, path

from chargen.views import printing, sheets

inside = [
    path("characters/<int:character_id>/sheet/", sheets.sheet, name="sheet"),
    path("characters/<int:character_id>/share/", sheets.share, name="share-sheet"),
    path("print/", printing.hub, name="printing"),
    path("print/party/", printing.print_party, name="print-party"),
    path("print/party/<int:batch_id>/", printing.print_party, name="print-batch"),
    path("print/blank/", printing.blank, name="print-blank"),
    path("print/book/", printing.book, name="print-book"),
]
urlpatterns = [
    path("sheet/<slug:key>/", sheets.shared, name="shared-sheet"),
    path("c/<slug:campaign_id>/", include(inside)),
]
