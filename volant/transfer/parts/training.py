"""Where training points came from. Their totals travel with the characters."""

from typing import Annotated

from msgspec import Meta

from chargen.models.training import Commendation, Regimen, Stint, Voice
from chargen.rules.calendar.dates import WEEK
from chargen.rules.training.studies import MOST_AWARDED, POINTS_A_WEEK
from chargen.services.training.awards import MOST_COMMENDATIONS
from chargen.services.training.practice import MOST_REGIMENS, MOST_WEEKS
from volant.transfer.parts.play import Ordinal
from volant.transfer.rows import Row, Rows

Subject = Annotated[str, Meta(min_length=1)]


class CommendationRow(Row):
    character: int
    night: Ordinal
    subject: Subject
    points: Annotated[int, Meta(ge=0, le=MOST_AWARDED)] | None = None


class Commendations(Rows[Commendation]):
    key, model, row, most, added = "commendations", Commendation, CommendationRow, MOST_COMMENDATIONS, True
    via = "character__campaign"


class VoiceRow(Row):
    commendation: int
    player: int
    remark: str = ""


class Voices(Rows[Voice]):
    key, model, row, most, added = "voices", Voice, VoiceRow, 5 * MOST_COMMENDATIONS, True
    via = "player__campaign"


class RegimenRow(Row):
    character: int
    subject: Subject
    weeks: Annotated[int, Meta(ge=1, le=MOST_WEEKS)]
    approved: bool = False
    stopped: bool = False


class Regimens(Rows[Regimen]):
    key, model, row, most, added = "regimens", Regimen, RegimenRow, MOST_REGIMENS, True
    via = "character__campaign"


class StintRow(Row):
    regimen: int
    interlude: int
    days: Annotated[int, Meta(ge=1, le=MOST_WEEKS * WEEK)]
    points: Annotated[int, Meta(ge=0, le=MOST_WEEKS * POINTS_A_WEEK)] = 0


class Stints(Rows[Stint]):
    key, model, row, most, added = "stints", Stint, StintRow, 100_000, True
    via = "interlude__campaign"


PARTS = [Commendations(), Voices(), Regimens(), Stints()]
STAYS: dict[str, str] = {}
