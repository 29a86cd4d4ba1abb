"""The ground of a fight: the order, the bands, who is at grips with whom, and the latest blow."""

from collections.abc import Iterator, Sequence

from django.urls import reverse
from msgspec import Struct

from cards.games.fight.state import Blow
from cards.games.fight.view import FighterView, FightView
from cards.models import Cast
from chargen.rules.attributes import PHYSICAL
from chargen.rules.dice.mechanics import mechanic_named
from chargen.templatetags.likeness import likeness_url

FATES = {"out": "Out", "dead": "Dead", "fled": "Fled", "yielded": "Yielded", "left": "Left"}
GONE = ("fled", "left")
# With more foes than this on the field, none is drawn large.
FEW = 2
UNOPPOSED = ("Study", "First aid")


class Token(Struct, frozen=True):
    """`against` names their opponents only where the drawing would leave it in doubt."""

    key: str
    name: str
    side: str
    picture: str
    look: str
    severity: int
    initiative: int
    up: bool
    tally: str = ""
    tags: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    engaged: tuple[str, ...] = ()
    hidden: bool = False
    acting: bool = False
    acted: bool = False

    @property
    def number(self) -> str:
        """Of one among several of a kind."""
        return last if (last := self.name.rpartition(" ")[2]).isdecimal() else ""


class Knot(Struct, frozen=True):
    party: tuple[Token, ...]
    foes: tuple[Token, ...]


class Band(Struct, frozen=True):
    index: int
    knots: tuple[Knot, ...]
    loose: Knot


class Field(Struct, frozen=True):
    round: int
    mechanic: str
    order: tuple[Token, ...]
    bands: tuple[Band, ...]
    gone: tuple[Token, ...]
    few: bool
    over: bool
    daylight: bool


class Spotlight(Struct, frozen=True):
    key: str
    blow: Blow
    who: Token
    whom: Token | None
    verdict: str


def picture_of(who: FighterView, cast: Cast) -> str:
    if who.picture:
        return reverse("plate", args=[who.picture])
    return likeness_url(pk) if who.character and (pk := cast.characters.get(who.key)) else ""


def _tally(who: FighterView) -> str:
    rows = [row for row in who.boxes if row.name in PHYSICAL] or who.boxes
    return f"{sum(row.marked for row in rows)}/{sum(row.size for row in rows)}" if rows else ""


def token_of(who: FighterView, fight: FightView, cast: Cast, *, in_doubt: bool = False) -> Token:
    engaged = tuple(each.name for each in fight.fighters if each.key in who.engaged)
    return Token(
        key=who.key,
        name=who.name,
        side=who.side,
        picture=picture_of(who, cast),
        look=FATES.get(who.status, who.look),
        severity=who.severity,
        initiative=who.initiative,
        up=who.status == "fighting",
        tally=_tally(who),
        tags=() if fight.ending else tuple(each.label for each in who.conditions),
        against=engaged if in_doubt else (),
        engaged=engaged,
        hidden=who.hidden,
        acting=who.key == fight.turn,
        acted=who.acted,
    )


def _knots(fighters: Sequence[FighterView]) -> Iterator[list[FighterView]]:
    """Those who are engaged, gathered with everyone to whom that links them."""
    left = {each.key: each for each in fighters if each.engaged}
    while left:
        knot = [left.pop(next(iter(left)))]
        for each in knot:
            knot += [left.pop(key) for key in each.engaged if key in left]
        yield knot


def _sides(fighters: Sequence[FighterView], fight: FightView, cast: Cast) -> Knot:
    party, foes = ([each for each in fighters if each.side == side] for side in ("party", "foes"))
    in_doubt = min(len(party), len(foes)) > 1
    return Knot(
        *(tuple(token_of(each, fight, cast, in_doubt=in_doubt) for each in side) for side in (party, foes))
    )


def field_of(fight: FightView, cast: Cast) -> Field:
    here = [each for each in fight.fighters if each.status not in GONE]
    bands = []
    for index in range(fight.bands):
        within = [each for each in here if each.band == index]
        loose = sorted((it for it in within if not it.engaged), key=lambda it: it.status != "fighting")
        knots = tuple(_sides(knot, fight, cast) for knot in _knots(within))
        bands.append(Band(index, knots, _sides(loose, fight, cast)))
    return Field(
        round=fight.round,
        mechanic=mechanic_named(fight.mechanic).ABOUT.name,
        order=tuple(token_of(each, fight, cast) for each in here if each.status == "fighting"),
        bands=tuple(bands),
        gone=tuple(token_of(each, fight, cast) for each in fight.fighters if each.status in GONE),
        few=sum(each.side == "foes" for each in here) <= FEW,
        over=bool(fight.ending),
        daylight=fight.daylight,
    )


def _verdict(blow: Blow) -> str:
    if not blow.hit:
        return (
            "Stopped" if blow.defence else "Miss" if blow.whom and blow.label not in UNOPPOSED else "No luck"
        )
    harm = f"{blow.damage} damage" if blow.damage else ""
    return " · ".join(filter(None, (harm, blow.effect))) or ("No harm" if blow.damage == 0 else "Hit")


def spotlight_of(fight: FightView, cast: Cast) -> Spotlight | None:
    by_key = {each.key: each for each in fight.fighters}
    if (blow := fight.blow) is None or blow.who not in by_key:
        return None
    whom = by_key.get(blow.whom) if blow.whom != blow.who else None
    who = token_of(by_key[blow.who], fight, cast)
    target = token_of(whom, fight, cast) if whom else None
    return Spotlight(f"{blow.count} {blow.who}", blow, who, target, _verdict(blow))
