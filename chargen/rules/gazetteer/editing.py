"""Writing, picking and keeping entries. Whatever a person sets is kept."""

from msgspec.structs import replace

from chargen.rules.gazetteer import region
from chargen.rules.gazetteer.entries import Entries, Entry, at, put, text_of, texts, under, without
from chargen.rules.gazetteer.headings import HEADINGS, MOST_IN_A_LIST, Heading
from chargen.rules.gazetteer.tables import Tables
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed, spelled, spelling


def blank(heading: Heading, slot: int) -> Entry:
    return Entry(heading.key, slot, points=int(heading.key in region.MOST_POINTS))


def existing(entries: Entries, heading: str, slot: int) -> Entry:
    if (entry := at(entries, heading, slot)) is None:
        raise Refusal("That entry is not there any more. Someone may have just removed it.")
    return entry


def write(tables: Tables, kind: str, entries: Entries, heading: Heading, slot: int, text: str) -> Entries:
    old = at(entries, heading.key, slot) or blank(heading, slot)
    if heading.choices:
        if (choice := spelled(text, heading.choices)) is None:
            raise _not_a_choice(heading)
        text = choice
    if (option := tables.option(heading.key, text)) and not tables.allows(option):
        raise Refusal(f"{option.text} is a mature entry, and the GM has not turned those on.")
    if (
        text
        and spelling(text) != spelling(old.text)
        and (twin := spelled(text, texts(without(entries, old), heading.key)))
    ):
        raise Refusal(f"{twin} is already listed.")
    return placed(kind, entries, replace(old, text=text, kept=bool(text) or (old.kept and old.points > 0)))


def write_good(entries: Entries, slot: int, good: str) -> Entries:
    return put(entries, replace(existing(entries, "city", slot), good=good, kept=True))


def set_points(entries: Entries, heading: Heading, slot: int, points: int) -> Entries:
    return placed("region", entries, replace(existing(entries, heading.key, slot), points=points, kept=True))


def keep(entry: Entry, *, kept: bool) -> Entry:
    return replace(entry, kept=kept and bool(entry.text or entry.points))


def placed(kind: str, entries: Entries, entry: Entry) -> Entries:
    """The article with this entry in it, if there is room."""
    heading, entries = HEADINGS[kind][entry.heading], put(entries, entry)
    if heading.choices:
        entries = _make_room(entries, heading)
    check_room(kind, entries)
    return entries


def check_room(kind: str, entries: Entries) -> None:
    for key, heading in HEADINGS[kind].items():
        slots = [entry.slot for entry in under(entries, key)]
        if any(slot >= MOST_IN_A_LIST for slot in slots):
            raise Refusal(f"{heading.label} can have {MOST_IN_A_LIST} entries at most.")
        if any(slots) and not heading.noun and key not in region.RESOURCES:
            raise Refusal(f"{heading.label} takes one entry.")
        if heading.choices and text_of(entries, key) not in heading.choices:
            raise _not_a_choice(heading)
    if kind == "region":
        region.check_within_budgets(entries)


def _not_a_choice(heading: Heading) -> Refusal:
    return Refusal(f"{heading.label} must be {listed(heading.choices, 'or')}.")


def _make_room(entries: Entries, changed: Heading) -> Entries:
    """After a change of terrain or size, blank and rolled entries give way. Kept ones never do."""
    for key in region.RESOURCES if changed.key == "terrain" else ("city",):
        allowed = region.budgets(entries)[key].allowed
        loose = sorted(
            (each for each in under(entries, key) if not each.kept), key=lambda each: not each.text
        )
        while sum(each.points or 1 for each in under(entries, key)) > allowed:
            if not loose:
                raise Refusal(_no_room(entries, key, allowed))
            entries = without(entries, loose.pop())
    return entries


def _no_room(entries: Entries, key: str, allowed: int) -> str:
    if key == "city":
        room, kept = f"A {text_of(entries, 'size')} region has {allowed} city points", "the kept cities cost"
        return f"{room} and {kept} {region.spent_on(entries, key)}, so shrink or release one first."
    room = f"{text_of(entries, 'terrain').title()} land has room for {allowed} of the {key} resources"
    return f"{room} and {len(under(entries, key))} are kept, so clear or release one first."
