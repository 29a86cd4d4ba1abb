from cards.urls import negotiation, table

urlpatterns = [*table.urlpatterns, *negotiation.urlpatterns]
