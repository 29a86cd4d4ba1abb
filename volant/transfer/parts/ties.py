"""The ties between characters, and who of the stories has been made one."""

from typing import Annotated

from msgspec import Meta

from chargen.formats.lives import FrameKey
from chargen.models.ties import Embodiment, Tie
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold
from chargen.services.cast.sight import may_read
from chargen.services.characters import MOST_CHARACTERS
from volant.transfer.rows import Row, Rows


class TieRow(Row):
    one: int
    other: int | None = None
    absent: str = ""
    offered: bool = False
    bond: str = "past"
    text: str = ""
    proposed_bond: str = "past"
    proposal: str = ""
    one_agrees: bool = False
    other_agrees: bool = False
    declined: bool = False
    frame: str = ""
    beat: int | None = None
    passed: Annotated[tuple[FrameKey, ...], Meta(max_length=1000)] = ()


class Ties(Rows[Tie]):
    key, model, row, most = "ties", Tie, TieRow, 20_000
    added = True

    def is_secret(self, instance: Tie) -> bool:
        return not all(may_read(None, each) for each in instance.ends)

    def check_row(self, instance: Tie) -> None:
        if instance.one == instance.other or not (instance.other or fold(instance.absent)):
            raise Refusal("A tie is between two characters.")
        if not fold(instance.text or instance.proposal):
            raise Refusal("A tie needs words.")


class EmbodimentRow(Row):
    character: int
    name: str
    person: int | None = None
    walked_on: int | None = None


class Embodiments(Rows[Embodiment]):
    key, model, row, most = "embodiments", Embodiment, EmbodimentRow, MOST_CHARACTERS
    via = "character__campaign"
    added = True


PARTS = [Ties(), Embodiments()]
STAYS: dict[str, str] = {}
