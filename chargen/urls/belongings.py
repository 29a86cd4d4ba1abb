from django.urls import include, path

from chargen.views.belongings import loot, pages, trading

inside = [
    path("", pages.stores, name="belongings"),
    path("of/<int:character_id>/", pages.pack, name="pack"),
    path("market/", pages.market, name="market"),
    path("dealings/", pages.dealings, name="dealings"),
    path("buy/", trading.buy, name="buy-item"),
    path("write-down/", trading.write_down, name="write-down-item"),
    path("pay/", trading.pay, name="pay-coin"),
    path("share-out/", trading.share_out, name="share-out"),
    path("<int:belonging_id>/sell/", trading.sell, name="sell-item"),
    path("<int:belonging_id>/give/", trading.give, name="give-item"),
    path("<int:belonging_id>/use-up/", trading.use_up, name="use-up-item"),
    path("<int:belonging_id>/ready/", trading.set_use, name="ready-item"),
    path("loot/", loot.handing_out, name="loot"),
    path("loot/hand-out/", loot.hand_out, name="hand-out-loot"),
    path("loot/roll/", loot.roll_hoard, name="roll-loot"),
    path("loot/draw/", loot.draw, name="draw-from-treasury"),
]
urlpatterns = [path("c/<slug:campaign_id>/belongings/", include(inside))]
