"""The `volant-table` file."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cards.games.game import FIRST_RULES, Room, RulesVersion
from cards.games.meddling import versions
from cards.games.meddling.deck import full_deck
from cards.games.meddling.game import MEDDLING
from cards.games.meddling.moves import AnyMove, Join, PlayCard
from cards.games.meddling.state import Entrant, Options, Setup, Table
from chargen.content.editions import FIRST_EDITION
from chargen.formats.character import Beginnings, Entry, Templates, judging_catalogue
from chargen.formats.reading import Document, shaped
from chargen.rules.catalogue import Catalogue
from chargen.rules.life import born, take
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, fold, spelled, spelling

MOST_MOVES = 20_000
# Of the processor's time. Only a catalogue built to be slow comes near it.
MOST_SECONDS = 3


class TableCharacter(Beginnings, frozen=True, kw_only=True, omit_defaults=True):
    # Its own copies of templates that had changed by the time of the deal.
    copies: Templates = ()


class Played(Struct, frozen=True):
    """Read before the rest of a game, whose moves may be of kinds that only later rules have."""

    rules_version: RulesVersion = FIRST_RULES


class TableFile(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=200)] = ""
    options: Options = Options()
    templates: Templates | None = None
    seats: Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=200)], ...], Meta(max_length=100)]
    characters: Annotated[tuple[TableCharacter, ...], Meta(max_length=100)]
    in_progress: bool = False
    deck: tuple[str, ...] = ()
    seed: str = ""
    moves: Annotated[tuple[AnyMove, ...], Meta(max_length=MOST_MOVES)] = ()
    rules_version: RulesVersion = FIRST_RULES
    edition: int = FIRST_EDITION


class Record(Struct, frozen=True):
    """A game that can be played again."""

    name: str
    catalogue: Catalogue
    setup: Setup
    moves: tuple[AnyMove, ...]
    rules_version: int = versions.NEWEST

    @property
    def room(self) -> Room:
        return Room(self.catalogue, rules_version=self.rules_version)

    @property
    def entrants(self) -> list[Entrant]:
        return [*self.setup.entrants, *(move.entrant for move in self.moves if isinstance(move, Join))]


def _with_plain_verbs(document: Document) -> Document:
    """A move's `do` chooses its shape, so it is tidied before the rest."""
    if not isinstance(moves := document.get("moves"), list):
        return document
    return document | {
        "moves": [
            move | {"do": fold(move["do"])}
            if isinstance(move, dict) and isinstance(move.get("do"), str)
            else move
            for move in moves
        ]
    }


def read(document: Document) -> Record:
    MEDDLING.check_knows(shaped(document, Played).rules_version)
    file = shaped(_with_plain_verbs(document), TableFile)
    catalogue = judging_catalogue(file.templates, file.edition)
    if len(file.seats) != len(file.characters):
        seats, characters = counted(len(file.seats), "seat"), counted(len(file.characters), "character")
        raise Refusal(f"The table has {seats} and {characters}, and needs one character a seat.")
    _check_unique("seats", file.seats)
    _check_unique("characters", [each.name for each in file.characters])
    entrants = tuple(
        _entrant(seat, each, catalogue) for seat, each in zip(file.seats, file.characters, strict=True)
    )
    setup = Setup(file.options, entrants, _deck(file), file.seed)
    return Record(file.name, catalogue, setup, tuple(_tidied(file, catalogue)), file.rules_version)


def _check_unique(what: str, names: Sequence[str]) -> None:
    counts = Counter(map(spelling, names))
    if twice := next((name for name in names if counts[spelling(name)] > 1), None):
        raise Refusal(f"Two {what} are named {twice}.")


def _entrant(seat: str, character: TableCharacter, catalogue: Catalogue) -> Entrant:
    own = Catalogue(catalogue.templates + character.copies)
    try:
        character.life(own)
    except Refusal as refusal:
        raise Refusal(f"For {character.name}: {refusal}") from None
    scores = {name.strip().upper(): score for name, score in character.attributes.items()}
    return Entrant(seat, character.name, character.age, scores, tuple(character.steps(own)))


def _card(typed: str) -> str:
    return typed.strip().upper()


def _deck(file: TableFile) -> tuple[str, ...]:
    deck, known = tuple(map(_card, file.deck)), full_deck(jokers=file.options.jokers)
    for card, count in Counter(deck).items():
        if card not in known:
            why = "jokers are out" if card in full_deck(jokers=True) else "that is no card"
            raise Refusal(f"The deck holds “{card[:20]}”, but {why}.")
        if count > 1:
            raise Refusal(f"The deck holds {card} twice.")
    if len(deck) < len(file.seats) * file.options.hand_size and not file.in_progress:
        raise Refusal(
            f"The deck has {counted(len(deck), 'card')}, too few to deal {file.options.hand_size} each."
        )
    return deck


def _tidied(file: TableFile, catalogue: Catalogue) -> Iterator[AnyMove]:
    seats, names = list(file.seats), [each.name for each in file.characters]
    for move in file.moves:
        if isinstance(move, Join):
            life = born(move.entrant.age, move.entrant.attributes)
            for step in move.entrant.steps:
                life = take(catalogue, life, step)
            seats, names = [*seats[:20], move.entrant.seat], [*names[:20], move.entrant.character]
        if isinstance(move, PlayCard):
            character = spelled(move.character, names) or move.character
            move = replace(move, card=_card(move.card), on=_card(move.on), character=character)
        yield move if move.seat in seats else replace(move, seat=spelled(move.seat, seats) or move.seat)


def replay(record: Record) -> tuple[Table, list[int]]:
    """The table after every move, and the indices of those that were refused."""
    room, refused, deadline = record.room, [], time.thread_time() + MOST_SECONDS
    table = MEDDLING.begin(record.setup, room).state
    for index, move in enumerate(record.moves):
        if time.thread_time() > deadline:
            raise Refusal(f"The table takes more than {MOST_SECONDS} seconds to replay, which is too long.")
        try:
            table = MEDDLING.apply(table, move, room).state
        except Refusal:
            refused.append(index)
    return table, refused


def judge(document: Document) -> Document:
    table, refused = replay(read(document))
    holders = {seat.holds: seat.key for seat in table.seats}
    return {
        "round": table.round,
        "phase": table.phase,
        "refused": refused,
        "holders": {each.name: holders[each.name] for each in table.characters},
        "hands": {seat.key: list(seat.hand) for seat in table.seats},
        "stacks": {each.name: list(each.life.taken) for each in table.characters},
        "skills": {each.name: each.life.skills for each in table.characters},
        "points_left": {each.name: each.life.points for each in table.characters},
    }


def write(record: Record) -> Document:
    """A record with no deck stands for a table in progress."""
    setup, templates = record.setup, record.catalogue.by_id
    characters = tuple(
        TableCharacter(
            name=each.character,
            age=each.age,
            attributes=each.attributes,
            stack=tuple(Entry(step.template.id, step.picks, step.allowed) for step in each.steps),
            copies=tuple(
                step.template for step in each.steps if templates.get(step.template.id) != step.template
            ),
        )
        for each in setup.entrants
    )
    file = TableFile(
        name=record.name,
        options=setup.options,
        templates=record.catalogue.templates,
        seats=tuple(each.seat for each in setup.entrants),
        characters=characters,
        in_progress=not setup.deck,
        deck=setup.deck,
        seed=setup.seed,
        moves=record.moves,
        rules_version=record.rules_version,
    )
    body: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(file))
    return {"format": "volant-table", "version": 1, **body}
