from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
        from cards.services.fight import sheets
        from cards.services.live import following
        from cards.services.table import recalling
        from chargen.services import signals

        signals.hands_changed.connect(following.follow_hands)
        signals.hands_changed.connect(sheets.follow_sheets)
        signals.play_changed.connect(sheets.follow_sheets)
        signals.tables_recalled.connect(recalling.seatings)
        signals.player_renamed.connect(following.follow_player_name)
        signals.character_renamed.connect(following.follow_character_name)
