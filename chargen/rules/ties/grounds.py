"""What two lives have in common, on which a tie can rest."""

from collections.abc import Iterator

from msgspec import Struct

from chargen.rules.lives.circumstances import YOUNGEST_PART
from chargen.rules.phrases import Facts
from chargen.rules.ties.party import Brush, Fellow

# The years that make one the other's elder, and that two may differ by and still have been young together.
A_GENERATION, OF_AN_AGE = 12, 3
# In place of a beat, for what rests on the whole of a life and so falls with any rewind of it.
WHOLE_LIFE = 0


class Ground(Struct, frozen=True):
    """`one` is a wording's `name`. `beat` is the last card that it needs, if a table can undo it."""

    kind: str
    weight: int
    one: Fellow
    other: Fellow
    facts: Facts = {}
    beat: int | None = None


def _of_a_card(one: Fellow, other: Fellow, brush: Brush) -> Iterator[Ground]:
    facts = {"template": brush.template, "event": brush.event, "who": None if brush.dead else brush.who}

    def ground(kind: str, weight: int) -> Ground:
        return Ground(kind, weight, one, other, facts, brush.beat)

    if brush.part == one.id and not brush.cancelled:
        yield ground(f"was-{brush.role}", 14)
    if one.age - brush.ago < YOUNGEST_PART:
        return
    if brush.by == one.id and brush.part is None:
        if brush.cancelled and brush.kind == "block":
            yield ground("failed-to-block", 7)
        elif not brush.cancelled:
            yield ground("caused", 5) if brush.event else ground(f"played-{brush.kind}", 8)
    if brush.cancelled:
        return
    if brush.dead and brush.role == "lover":
        yield Ground("mourned", 7, one, other, {"who": brush.who}, brush.beat)
    for own in (each for each in one.brushes if not each.cancelled):
        beat = max(own.beat, brush.beat) if one.batch == other.batch else WHOLE_LIFE
        if brush.event and own.event == brush.event:
            yield Ground("event", 4, one, other, {"event": brush.event}, beat)
        elif facts["who"] and own.who == brush.who and own.part is brush.part is None:
            kind = f"same-{own.role}" if own.role == brush.role else "same-person"
            yield Ground(kind, 9, one, other, {"who": brush.who}, beat)


def _one_way(one: Fellow, other: Fellow) -> Iterator[Ground]:
    for brush in other.brushes:
        yield from _of_a_card(one, other, brush)
    gap, together = one.age - other.age, one.batch is not None and one.batch == other.batch
    maybe: list[tuple[object, str, int, Facts, int | None]] = [
        (other.id in one.held, "held", 6, {"job": other.job}, WHOLE_LIFE),
        (together and one.brief, "brief", 5, {"brief": one.brief}, None),
        (one.region and one.region == other.region, "home", 4, {"region": one.region}, None),
        (one.faith and one.faith == other.faith, "faith", 3, {"faith": one.faith}, None),
        (
            one.faith and other.faith and one.faith != other.faith,
            "faiths",
            3,
            {"faith": one.faith, "creed": other.faith},
            None,
        ),
        (one.calling and one.calling == other.calling, "colleagues", 4, {"job": one.job}, WHOLE_LIFE),
        (one.calling and one.calling != other.calling, "calling", 3, {}, WHOLE_LIFE),
        (one.background != other.background and abs(gap) <= OF_AN_AGE, "birth", 2, {}, None),
        (gap >= A_GENERATION, "elder", 4, {}, None),
        (abs(gap) <= OF_AN_AGE, "peers", 1, {}, None),
        (True, "any", 1, {"city": other.city}, None),
    ]
    for holds, kind, weight, facts, beat in maybe:
        if holds:
            yield Ground(kind, weight, one, other, facts, beat)


def grounds_of(one: Fellow, other: Fellow) -> list[Ground]:
    return [*_one_way(one, other), *_one_way(other, one)]
