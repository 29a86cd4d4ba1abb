"""A fighter's boxes, with the ways in which fresh damage can still be moved."""

from msgspec import Struct

from cards.games.fight.moves import MoveDamage
from cards.games.fight.view import BoxRow, FighterView
from cards.presenters.fight.dock import as_json


class Row(Struct, frozen=True):
    """Each box is "marked", "fresh" or "free". `aim` lights the rows that a fresh point can go to."""

    id: str
    row: BoxRow
    boxes: tuple[str, ...]
    aim: str = ""


def rows_of(who: FighterView) -> tuple[Row, ...]:
    def id_of(row: BoxRow) -> str:
        return f"boxes-{who.key}-{row.name}"

    def drawn(row: BoxRow) -> Row:
        boxes = ("marked",) * (row.marked - row.fresh) + ("fresh",) * row.fresh
        targets = [
            {"at": id_of(to), "move": MoveDamage(who.key, row.name, to.name)}
            for to in who.boxes
            if row.fresh and to is not row and to.marked < to.size
        ]
        return Row(
            id_of(row), row, boxes + ("free",) * (row.size - row.marked), as_json(targets) * bool(targets)
        )

    return tuple(map(drawn, who.boxes))
