"""An item as a row of cells, and back, whether from a file or from the editor's form."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from chargen.formats.spreadsheet.layout import LISTS
from chargen.formats.spreadsheet.reading import TEMPLATES, Scheme, Table, column_of, read_table
from chargen.formats.spreadsheet.rows import CELL_LENGTH, MOST_FAULTS, Fault, Row
from chargen.formats.spreadsheet.terms import NOTHING
from chargen.formats.spreadsheet.vocabulary import KIND_WORDS, not_found, sentence
from chargen.rules.belongings.arms import HARMS, MATERIALS, MOST_BANDS, MOST_DAMAGE, Armour, Weapon
from chargen.rules.belongings.coin import Coinage
from chargen.rules.belongings.items import (
    AISLES,
    FAMILY_LENGTH,
    ITEM_NAME_LENGTH,
    ITEM_TEXT_LENGTH,
    MOST_WEIGHT,
    Item,
    Outfitter,
)
from chargen.rules.homebrew.limits import check_text
from chargen.rules.numbers import whole_number
from chargen.rules.refusal import Refusal
from chargen.rules.words import bare, fold, listed, tidy

OF_A_WEAPON = ("damage", "harm", "range", "family")
FIGURES = ("price", "weight", *OF_A_WEAPON, "material", "qualities")
ITEM_COLUMNS = ("name", "kind", *FIGURES, "description")
ITEM_WIDTHS = (30, 12, 8, 8, 9, 8, 7, 12, 10, 24, 90)
NUMBERS = ("price", "weight", "damage", "range")
WEAPON_QUALITIES = ("long", "thrown", "two-handed", "slow", "mounted")
QUALITIES = (*WEAPON_QUALITIES, "heavy", "heals", "rare")
LENGTHS = {"name": ITEM_NAME_LENGTH, "family": FAMILY_LENGTH, "description": ITEM_TEXT_LENGTH}

_SPELLINGS = {"armor": "armour", "remedies": "remedy", "piercing": "pierce", "cutting": "cut"}
_SPELLINGS |= {"crushing": "crush", "mail": "chain", "clothes": "clothing"}
_UNITS = {"price": ("pence", "d", "p"), "weight": ("lb", "lbs", "pounds"), "range": ("bands",)}
_JOINTS = (" (", ", ", " in ", " ")
ITEMS = Scheme(
    "items",
    ITEM_COLUMNS,
    {word: column for column in ITEM_COLUMNS for word in (column, f"{column}s")}
    | {"item": "name", "type": "kind", "cost": "price", "quality": "qualities"}
    | {"value": "price", "dmg": "damage", "damage type": "harm", "properties": "qualities"}
    | {
        f"{column}{joint}{unit}": column
        for column, units in _UNITS.items()
        for unit in units
        for joint in _JOINTS
    },
    ("Name",),
    {word: kind for kind in AISLES for word in (kind, f"{kind}s")},
)


def items_in(data: bytes, filename: str) -> Table | None:
    """None unless it is plainly a list of items, so that a file of templates is read as it always was."""
    try:
        table = read_table(data, filename, replace(TEMPLATES, needed=("Name",)))
    except Refusal:
        try:
            table = read_table(data, filename, ITEMS)
        except Refusal:
            return None
        return table if _lists_items(table.rows, ()) else None
    return read_table(data, filename, ITEMS) if _lists_items(table.rows, table.ignored) else None


def _lists_items(rows: Sequence[Row], ignored: Iterable[str]) -> bool:
    kinds = {fold(row.cells.get("kind", "")[:40]) for row in rows}
    columns = {
        *(column_of(each, ITEMS) for each in ignored),
        *(column for row in rows for column in row.cells),
    }
    if kinds & KIND_WORDS.keys():
        return False
    return bool(kinds & ITEMS.kinds.keys() or (columns & set(FIGURES) and not columns & set(LISTS)))


def item_cells(item: Item) -> dict[str, str]:
    return {
        "name": item.name,
        "kind": item.kind.title(),
        "price": str(item.price),
        "weight": str(item.weight),
        **{each: str(getattr(item.weapon, each)) if item.weapon else "" for each in OF_A_WEAPON},
        "material": item.armour.material if item.armour else "",
        "qualities": ", ".join([*item.qualities, *["rare"] * item.rare]),
        "description": item.description,
    }


def _word(cell: str, words: Sequence[str], noun: str) -> Any:
    meant = _SPELLINGS.get(bare(cell), bare(cell))
    if found := next((word for word in words if meant in (bare(word), f"{bare(word)}s")), None):
        return found
    advice = f"write {listed(words, 'or')}"
    raise not_found(noun, cell, words, advice) if cell else Refusal(f"it is empty; {advice}")


def _number(cell: str, most: int, unit: str = "") -> int:
    number = whole_number(re.sub(rf"(?i)\s*(?:{unit})\.?$", "", cell) if unit else cell)
    if number is None or not 0 <= number <= most:
        given = f", not '{cell[:20]}'" if cell else ""
        raise Refusal(f"it must be a whole number from 0 to {most:,}{given}")
    return number


def _figure(column: str, cell: str, kind: str, coinage: Coinage) -> Any:
    check_text(cell, "it", LENGTHS.get(column, CELL_LENGTH), column)
    cell = "" if column in FIGURES and fold(cell) in NOTHING else cell
    owner = "weapon" if column in OF_A_WEAPON else "armour" if column == "material" else kind
    if owner != kind:
        if cell and whole_number(cell) != 0:
            raise Refusal(f"it is only for the kind {owner.title()}; change the kind, or leave this empty")
        return None
    match column:
        case "name" if not fold(cell):
            raise Refusal("it is empty, and every item needs a name")
        case "price":
            return coinage.read(cell) if cell and fold(cell) != "free" else 0
        case "weight":
            return _number(cell or "0", MOST_WEIGHT, "lbs?|pounds?")
        case "damage":
            return _number(cell, MOST_DAMAGE)
        case "range":
            return _number(cell or "0", MOST_BANDS, "bands?")
        case "harm" | "material":
            return _word(cell, HARMS if column == "harm" else MATERIALS, column)
        case "qualities":
            own = {"weapon": WEAPON_QUALITIES, "armour": ("heavy",)}.get(kind, ())
            typed = filter(fold, re.split(r"[,;\n]|\band\b", cell))
            return {_word(each.strip(), (*own, "heals", "rare"), "quality") for each in typed}
    return cell if column == "description" else tidy(cell)


def item_from(cells: Mapping[str, str], coinage: Coinage) -> Item:
    """A refusal is a clause, and its field is the column. With no kind, the figures tell."""
    column, given = "kind", {each for each, cell in cells.items() if fold(cell) not in NOTHING}
    likely = "weapon" if "damage" in given else "armour" if "material" in given else "tool"
    try:
        kind, read = _word((cells.get("kind") or likely)[:40], AISLES, "kind"), {}
        for column in ("name", *FIGURES, "description"):
            read[column] = _figure(column, cells.get(column, ""), kind, coinage)
    except Refusal as refusal:
        raise Refusal(str(refusal), column) from None
    has = read["qualities"]
    weapon = armour = None
    if kind == "weapon":
        flags: dict[str, Any] = {each.replace("-", "_"): each in has for each in WEAPON_QUALITIES}
        weapon = Weapon(read["name"], **{each: read[each] for each in OF_A_WEAPON}, **flags)
    if kind == "armour":
        armour = Armour(read["name"], read["material"], "heavy" in has)
    figures = read["price"], read["weight"], read["description"], weapon, armour
    return Item(read["name"], kind, *figures, "heals" in has, "rare" in has, "homebrew")


def _is_a_divider(row: Row) -> bool:
    """It has only a rule, or a heading such as Weapons, where a name would be."""
    name = bare(row.cells.get("name", "")[:CELL_LENGTH])
    alone = [column for column, cell in row.cells.items() if cell and column != "kind"] == ["name"]
    return alone and (not any(map(str.isalnum, name)) or _SPELLINGS.get(name, name) in ITEMS.kinds)


def read_items(rows: Sequence[Row], outfitter: Outfitter) -> tuple[list[Item], list[Fault]]:
    """A column that the file lacks leaves an existing item's figure alone, and its name is never respelt."""
    items, faults, places = [], list[Fault](), dict[str, str]()
    for row in rows:
        name = fold(row.cells.get("name", "")[:CELL_LENGTH])
        cells = item_cells(outfitter.items[outfitter.keys[name]]) if name in outfitter.keys else {}
        if not cells and _is_a_divider(row):
            continue
        try:
            if not cells and name in ("total", "totals") and not row.cells.get("kind"):
                raise Refusal("this looks like a row of totals; remove it, or give it a kind", "name")
            if name and (first := places.setdefault(name, row.place)) != row.place:
                raise Refusal(f"{first.lower()} already has this item; rename or remove one", "name")
            kept = ("name",) if cells else ()
            cells |= {it: cell for it, cell in row.cells.items() if it not in kept and (cell or it != "kind")}
            items.append(item_from(cells, outfitter.coinage))
        except Refusal as refusal:
            faults.append(Fault(refusal.field, sentence(row.at(refusal.field), str(refusal))))
            if len(faults) == MOST_FAULTS:
                break
    return items, faults
