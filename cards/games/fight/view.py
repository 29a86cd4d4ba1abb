"""What each viewer may see of a fight. Nothing reaches a page that is not listed here."""

from msgspec import Struct
from msgspec.structs import replace

from cards.games.fight.choices import Choice, choices
from cards.games.fight.conditions import COUNTED, SHOWN
from cards.games.fight.figures import Dial, figures_of
from cards.games.fight.rolls import BY_KEY
from cards.games.fight.spoils import Heap, heaps_of
from cards.games.fight.state import BANDS, Blow, Camp, Fight, Fighter, Status
from cards.games.game import Room, Views
from chargen.rules.powers import POWERS, WEAKNESSES
from chargen.rules.wounds.boxes import Boxes
from chargen.rules.wounds.tracks import LAST_STRIKE, Hits, Wounds, look, severity


class Tag(Struct, frozen=True):
    key: str
    label: str
    text: str


class BoxRow(Struct, frozen=True):
    """`fresh` of the marked boxes can still be moved."""

    name: str
    size: int
    marked: int
    fresh: int = 0
    penalty: int = 0


class FighterView(Struct, frozen=True):
    """`severity` runs from 0 to 4. `boxes` is empty for anyone whose figures this viewer may not see."""

    key: str
    name: str
    side: Camp
    character: bool
    source: str
    band: int
    initiative: int
    status: Status
    look: str
    severity: int
    weapon: str
    engaged: tuple[str, ...]
    conditions: tuple[Tag, ...]
    powers: tuple[Tag, ...]
    weaknesses: tuple[Tag, ...]
    boxes: tuple[BoxRow, ...]
    acted: bool
    picture: str = ""
    # Only the GM's view fills these.
    hidden: bool = False
    auto: bool = False
    known: tuple[str, ...] = ()
    figures: tuple[Dial, ...] = ()


class FightView(Struct, frozen=True):
    """`turn` is empty while the fight waits for the GM. `again` is true between two attacks of one turn."""

    title: str
    mechanic: str
    round: int
    count: int
    turn: str
    again: bool
    fighters: tuple[FighterView, ...]
    blow: Blow | None
    ending: str
    daylight: bool
    stone: bool
    spoils: tuple[Heap, ...] = ()
    bands: int = BANDS


class FightPanel(Struct, frozen=True):
    """A seat's own view, or the GM's. `me` is the seat's fighter, or for the GM whoever has the turn."""

    fight: FightView
    me: FighterView | None
    choices: tuple[Choice, ...]
    traits: tuple[tuple[str, int], ...] = ()
    edges: tuple[tuple[str, int], ...] = ()


def _boxes(wounds: Wounds) -> tuple[BoxRow, ...]:
    if isinstance(wounds, Boxes):
        return tuple(
            BoxRow(name, size, wounds.marked.get(name, 0), wounds.fresh.get(name, 0), wounds.penalty(name))
            for name, size in wounds.size.items()
        )
    if isinstance(wounds, Hits):
        return (BoxRow("Boxes", wounds.size, wounds.marked, penalty=wounds.penalty("")),)
    return (BoxRow("Strikes", LAST_STRIKE, wounds.taken, penalty=wounds.taken),)


def _fighter(fight: Fight, who: Fighter, room: Room, gm: bool) -> FighterView:
    block, figures = who.block, gm or who.is_open

    def tag(key: str, text: str) -> Tag:
        return Tag(key, key.replace("-", " ").capitalize(), text)

    seen = FighterView(
        key=who.key,
        name=room.renamed.get(who.key, block.name),
        side=who.side,
        character=who.character,
        source=who.source,
        band=who.band,
        initiative=who.initiative,
        status=who.status,
        look=look(block.wounds),
        severity=severity(block.wounds),
        weapon=who.weapon.name,
        engaged=who.engaged,
        conditions=tuple(
            Tag(key.value, f"{label} {who.conditions[key]}" if figures and key in COUNTED else label, text)
            for key, (label, text) in SHOWN.items()
            if key in who.conditions
        ),
        powers=tuple(tag(key, POWERS[key]) for key in block.powers if gm or key in who.known),
        weaknesses=tuple(tag(key, WEAKNESSES[key]) for key in block.weaknesses if gm or key in who.known),
        boxes=_boxes(block.wounds) if figures else (),
        acted=who.key in fight.acted and who.key != fight.turn.who,
        picture=who.picture,
    )
    if not gm:
        return seen
    return replace(seen, hidden=who.hidden, auto=who.auto, known=who.known, figures=figures_of(who))


def _blow(fight: Fight) -> Blow | None:
    """A foe's dice would show its rank, and the damage that it takes its armour."""
    if (blow := fight.blow) is None:
        return None
    is_open = {each.key for each in fight.fighters if each.is_open}
    return replace(
        blow,
        attack=blow.attack if blow.who in is_open else None,
        defence=blow.defence if blow.whom in is_open else None,
        damage=blow.damage if blow.whom in is_open else None,
    )


def view_of(fight: Fight, room: Room, *, gm: bool = False) -> FightView:
    return FightView(
        title=fight.title,
        mechanic=BY_KEY[fight.mechanic].ABOUT.key,
        round=fight.round,
        count=fight.count,
        turn=fight.turn.who,
        again=bool(fight.turn.more),
        fighters=tuple(_fighter(fight, each, room, gm) for each in fight.fighters if gm or not each.hidden),
        blow=fight.blow if gm else _blow(fight),
        ending=fight.ending,
        daylight=fight.daylight,
        stone=fight.stone,
        spoils=heaps_of(fight.fighters, fight.ending, fight.taken),
    )


def _panel(fight: Fight, seen: FightView, key: str, room: Room, gm: bool) -> FightPanel:
    if (who := fight.find(key)) is None:
        return FightPanel(seen, None, ())
    me = next(each for each in seen.fighters if each.key == key)
    # A foe that fights by itself has moved before anyone could choose for it.
    offered = () if who.auto else choices(fight, key, room, gm=gm)
    return FightPanel(seen, me, offered, tuple(who.block.traits.items()), tuple(who.block.edges.items()))


def views(fight: Fight, room: Room) -> Views:
    public = view_of(fight, room)
    seats = {
        each.key: _panel(fight, public, each.key, room, False) for each in fight.fighters if each.character
    }
    return Views(public, seats, _panel(fight, view_of(fight, room, gm=True), fight.turn.who, room, True))
