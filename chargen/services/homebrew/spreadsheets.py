"""Importing a spreadsheet: upload, preview, then apply whole or not at all."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import msgspec

from chargen.formats.spreadsheet.cells import Scribe
from chargen.formats.spreadsheet.changes import Change, changes
from chargen.formats.spreadsheet.items import items_in
from chargen.formats.spreadsheet.reading import read_table
from chargen.formats.spreadsheet.rows import Fault, Reading
from chargen.formats.spreadsheet.vocabulary import Unknown
from chargen.models.campaign import Campaign
from chargen.models.homebrew import PendingSpreadsheet
from chargen.rules.catalogue import Catalogue, Template
from chargen.rules.homebrew import edits
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import key_of, overlaid
from chargen.rules.refusal import Refusal
from chargen.services.catalogues import rules_of
from chargen.services.changes import changing
from chargen.services.homebrew.arrivals import held_in, received
from chargen.services.homebrew.editing import change_rules
from chargen.services.homebrew.items import Consignment, consignment, with_consignment
from chargen.services.topics import Topic


@dataclass(frozen=True)
class Preview:
    filename: str
    seen: str
    ignored: list[str]
    faults: list[Fault]
    unknown: list[Unknown]
    added: list[dict[str, str]]
    changed: list[tuple[Template, list[Change]]]
    unchanged: int
    absent: list[Template]
    notes: Sequence[str] = ()
    consignment: Consignment | None = None


def upload(campaign: Campaign, filename: str, data: bytes) -> None:
    if not (items_in(data, filename) or read_table(data, filename)).rows:
        raise Refusal("The file has a header, and no templates under it.")
    with changing(campaign, Topic.RULES):
        PendingSpreadsheet.objects.update_or_create(
            campaign=campaign, defaults={"filename": filename, "data": data}
        )


def cancel(campaign: Campaign) -> None:
    with changing(campaign, Topic.RULES):
        PendingSpreadsheet.objects.filter(campaign=campaign).delete()


def _digest(rules: OwnRules, pending: PendingSpreadsheet) -> str:
    return hashlib.sha256(msgspec.json.encode(rules) + pending.data).hexdigest()


def _absent(rules: OwnRules, templates: list[Template]) -> list[Template]:
    ids = {template.id for template in templates}
    return [template for template in rules.catalogue.templates if template.id not in ids]


def preview(campaign: Campaign, rules: OwnRules) -> Preview | None:
    if (pending := PendingSpreadsheet.objects.filter(campaign=campaign).first()) is None:
        return None
    if table := items_in(bytes(pending.data), pending.filename):
        coming, seen = consignment(campaign, table), _digest(rules, pending)
        return Preview(
            pending.filename, seen, table.ignored, coming.faults, [], [], [], 0, [], table.notes, coming
        )
    table = read_table(bytes(pending.data), pending.filename)
    reading = Reading(rules, table.rows, held=held_in(campaign))
    scribe = Scribe(OwnRules(overlaid(rules.everything, Catalogue(tuple(reading.templates)))))
    present = rules.catalogue.by_id
    met = [
        (each, changes(scribe, present[each.id], each)) for each in reading.templates if each.id in present
    ]
    return Preview(
        filename=pending.filename,
        seen=_digest(rules, pending),
        ignored=table.ignored,
        notes=table.notes,
        faults=reading.faults,
        unknown=reading.unknown,
        added=[scribe.cells(each) for each in reading.templates if each.id not in present],
        changed=[(each, changed) for each, changed in met if changed],
        unchanged=sum(not changed for _, changed in met),
        absent=_absent(rules, reading.templates),
    )


def apply(campaign: Campaign, seen: str, answers: Mapping[str, str], *, hide_absent: bool) -> None:
    """The file is read before the lock is taken, and `seen` then proves that it is what the GM was shown."""
    rules, pending = rules_of(campaign), PendingSpreadsheet.objects.get(campaign=campaign)
    stale = Refusal("The file or the rules have changed since this preview. Look it over again.")
    if _digest(rules, pending) != seen:
        raise stale
    if table := items_in(bytes(pending.data), pending.filename):
        after = with_consignment(campaign, rules, table, hide_absent=hide_absent)
    else:
        rows = read_table(bytes(pending.data), pending.filename).rows
        templates, created = received(rules, rows, answers, held_in(campaign))
        after = edits.put(rules, *created, *templates)
        if hide_absent:
            after = edits.hide(after, *map(key_of, _absent(rules, templates)))
    with changing(campaign):
        if rules_of(campaign) != rules:
            raise stale
        change_rules(campaign, lambda _: after)
        cancel(campaign)
