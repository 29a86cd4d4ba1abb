"""The party's web, for `ties/web.html`. It holds nothing that any member or the room's screen may not see."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from chargen.models.batch import Batch
from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.models.ties import Tie
from chargen.rules.prose.subject import Biography
from chargen.rules.ties.bonds import BONDS, SIGNS, STANDINGS
from chargen.rules.ties.web import TALL, WIDE, Outsider, Strand, Weave, weave
from chargen.services.sheets import Leaf
from chargen.services.ties.people import bystanders
from chargen.services.ties.reading import Company


class Circle(NamedTuple):
    """One character's part of the web, in words."""

    character: Character
    ties: list[tuple[str, Character, bool]]
    people: list[tuple[str, Outsider]]


class PartyWeb(NamedTuple):
    campaign_id: str
    characters: Mapping[int, Character]
    drawings: tuple[Weave, ...]
    key: dict[str, str]
    circles: list[Circle]
    standing: list[Tie]
    has_offers: bool


def web_of(campaign: Campaign, batch: Batch | None = None) -> PartyWeb:
    """Of a batch, or of all who are in play. Ties that are only proposed so far are in it, marked as such."""
    return web_in(Company(campaign), batch)


def web_on_paper(campaign: Campaign, leaves: Collection[Leaf]) -> PartyWeb | None:
    """Of the sheets that it is printed with, and with only the ties that stand on them."""
    told = {character.id: sheet.biography for character, sheet in leaves}
    return web_in(Company(campaign), told=told, agreed_only=True) if told else None


def web_in(
    company: Company,
    batch: Batch | None = None,
    *,
    told: Mapping[int, Biography] | None = None,
    agreed_only: bool = False,
) -> PartyWeb:
    """`told` has the prose of exactly those who are to be drawn, where the caller has chosen them."""
    ids: Collection[int] = told or {
        id
        for id, each in company.characters.items()
        if not (each.npc or each.departure) and (batch is None or each.batch_id == batch.id)
    }
    ties = [each for each in (company.stored if agreed_only else company.ties) if each.other]
    ties = [each for each in ties if each.text or not (agreed_only or each.declined)]
    # A non-player character is drawn once it is tied to somebody who is.
    guests = {end.id for tie in ties if any(id in ids for id in tie.pair) for end in tie.ends if end.npc}
    drawn = {id: each for id, each in company.characters.items() if id in ids or id in guests}
    ties = [each for each in ties if each.pair <= drawn.keys()]
    strands = [
        Strand(
            each.one_id, each.other_id or 0, each.bond if each.text else each.proposed_bond, bool(each.text)
        )
        for each in ties
    ]
    people = [
        Outsider(each.name, each.roles, each.dead, each.npc)
        for each in bystanders(company.campaign, [drawn[id] for id in drawn if id in ids], told)
        # Nearly every life has one, and they would crowd out the rest.
        if "master" not in each.roles.values()
    ]
    names = {id: str(each) + "†" * (each.departure == "dead") for id, each in drawn.items()}
    marks = {each.bond for each in strands} | {role for each in people for role in each.to.values()}
    return PartyWeb(
        campaign_id=company.campaign.pk,
        characters=drawn,
        drawings=tuple(weave(loom, names, strands, people) for loom in (TALL, WIDE)),
        key=_key(marks),
        circles=[_circle(each, drawn, strands, people) for each in drawn.values()],
        standing=[each for each in ties if each.text],
        has_offers=not all(each.stands for each in strands),
    )


def _key(marks: Collection[str]) -> dict[str, str]:
    """A tie and a person who share a sign share its entry."""
    key: dict[str, str] = {}
    for mark, label in (*BONDS.items(), *STANDINGS.items()):
        if mark in marks:
            key.setdefault(SIGNS.get(mark, mark), label)
    return key


def _circle(
    character: Character, drawn: Mapping[int, Character], strands: list[Strand], people: list[Outsider]
) -> Circle:
    id = character.id
    return Circle(
        character,
        [
            (BONDS[each.bond], drawn[each.other if each.one == id else each.one], each.stands)
            for each in strands
            if id in (each.one, each.other)
        ],
        [(label, each) for role, label in STANDINGS.items() for each in people if each.to.get(id) == role],
    )
