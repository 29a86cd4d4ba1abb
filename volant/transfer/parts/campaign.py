"""The campaign itself, its seats and its batches."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from chargen.models.batch import Batch
from chargen.models.campaign import Campaign, Player
from chargen.rules.age import OLDEST, YOUNGEST
from chargen.rules.refusal import Refusal
from chargen.rules.words import spelling
from chargen.services import seats
from chargen.services.batches import MOST_BATCHES
from volant.transfer.part import Arrival, Departure, Part
from volant.transfer.rows import Row, Rows, check_column

Age = Annotated[int, Meta(ge=YOUNGEST, le=OLDEST)]
HomeStep = Literal["nation", "association", "characters", "printing"]


class Settings(Struct, forbid_unknown_fields=True):
    name: str
    mature: bool = False
    door_open: bool = True
    invite_on_screen: bool = True
    skipped: Annotated[list[HomeStep], Meta(max_length=4)] = []
    zone: Annotated[str, Meta(max_length=64)] = ""
    nation_locked: bool = False


class Heading(Part):
    key = "campaign"
    shape = Settings
    carries = {f"Campaign.{name}" for name in Settings.__struct_fields__}

    def write(self, departure: Departure) -> Settings:
        return Settings(*(getattr(departure.campaign, name) for name in Settings.__struct_fields__))

    def read(self, value: Settings, arrival: Arrival) -> None:
        if not spelling(value.name):
            raise Refusal("The campaign in the file has no name.")
        check_column(Campaign._meta.get_field("name"), value.name)
        Campaign.objects.filter(pk=arrival.campaign.pk).update(**structs.asdict(value))
        arrival.campaign.refresh_from_db()


class PlayerRow(Row):
    name: str
    is_gm: bool = False
    is_bot: bool = False
    removed: bool = False


class Players(Rows[Player]):
    key, model, row, most = "players", Player, PlayerRow, 2000

    def check_row(self, instance: Player) -> None:
        if not spelling(instance.name):
            raise Refusal("A player needs a name.")
        if instance.is_gm and (instance.is_bot or instance.removed):
            raise Refusal("Neither a bot nor a removed player can be a GM.")

    def check(self, campaign: Campaign) -> None:
        names = [spelling(player.name) for player in seats.present(campaign)]
        if len(names) > seats.MOST_PLAYERS:
            raise Refusal(f"A campaign seats at most {seats.MOST_PLAYERS} players.")
        if twice := [name for name in names if names.count(name) > 1]:
            raise Refusal(f"Two players in the file are called {twice[0]}.")


class BatchRow(Row):
    name: str
    age: Age = 30
    cards: bool = True
    hand_size: Annotated[int, Meta(ge=1, le=5)] = 5
    redraw: str = "none"
    jokers: bool = False
    keep: str = "holder"
    stories_required: bool = False
    stage: Literal["gathering", "done"] = "gathering"
    brief: str = ""


class Batches(Rows[Batch]):
    key, model, row, most = "batches", Batch, BatchRow, MOST_BATCHES

    def check_row(self, instance: Batch) -> None:
        if not spelling(instance.name):
            raise Refusal("A batch needs a name.")

    def amend(self, instance: Batch, departure: Departure) -> None:
        if instance.stage == Batch.Stage.PLAYING:
            instance.stage = Batch.Stage.GATHERING


PARTS = [Heading(), Players(), Batches()]
STAYS = {
    "Campaign.created": "A copy is new.",
    "Campaign.invite": "It lets people in.",
    "Campaign.code": "It lets people in.",
    "Campaign.screen_key": "It lets a screen in.",
    "Campaign.practice": "Whoever keeps a practice table means to keep it for good.",
    "Player.key": "It is the private link.",
    "Admission": "Browsers are let in anew.",
    "Gift": "Whoever joins a copy finds their characters as they stand, and none is news.",
    "Receipt": "It belongs to a browser.",
    "Undo": "Only the page that was offered it could use it.",
    "Tally": "It belongs to the site.",
    "Goal": "It is its player's secret, even from the GM.",
    "Presence": "Nobody is there yet.",
}
