"""A dogfight as panels: one set for everybody, the GM's over those, and each player's over both."""

from collections.abc import Sequence

from cards.games.dogfight.manoeuvres import BEATS, MANOEUVRES
from cards.games.dogfight.moves import Choose, FlyOn, Unchoose
from cards.games.dogfight.view import AirPanel, AirView, Opening, Saddle
from cards.games.fight.moves import Delegate
from cards.presenters.dogfight.sky import rider_of, sky_of
from cards.presenters.fight import Mine, mine_of
from cards.presenters.fight.dock import as_json
from cards.presenters.frames import Drawing, Panels, Sight
from cards.presenters.rounds import Call, Choosing, Offering, Reins, Verdict, awaited_seats, drawn

ENDINGS = {
    "party": "The sky is ours",
    "foes": "The party is driven from the sky",
    "neither": "Nobody has won",
}
PLURALS = {"turn": "turns", "dive": "dives", "climb": "climbs", "charge": "charges"}
HINTS = {
    "charge": "Both strike",
    "barrel-roll": "Shakes a tail",
    "zoom": "Out of reach",
    "level": "Rest",
    "catch": "Save a friend",
    "flee": "Leave",
    "whistle": "Call your mount",
    "spread": "Buy time",
}


def _names(air: AirView) -> dict[str, str]:
    return {each.rider.key: each.rider.name for each in air.fliers}


def _offering(who: str, opening: Opening) -> Offering:
    key, manoeuvre = opening.key, MANOEUVRES[opening.key]
    moves = {mark: Choose(who, key, mark) for mark in opening.marks or [""]}
    aims = [{"at": f"flier-{mark}", "move": move, "rolls": True} for mark, move in moves.items()]
    amounts = (("height", opening.height), ("speed", opening.speed), ("breath", opening.breath))
    return Offering(
        f"fly-{key}",
        manoeuvre.label,
        "May stall"
        if opening.may_stall
        else HINTS.get(key) or f"Beats {PLURALS[BEATS[manoeuvre.family][0]]}",
        wager=as_json(*moves.values()) if len(moves) == 1 else "",
        aim=as_json(aims) if len(moves) > 1 else "",
        why_not=opening.why_not,
        use=manoeuvre.use,
        tone=f"{manoeuvre.family or 'plain'}{' risky' * opening.may_stall}",
        changes=tuple((kind, f"{amount:+}".replace("-", "−"), kind) for kind, amount in amounts if amount),
    )


def _told(choice: Choose, names: dict[str, str]) -> str:
    dice = f", with your dice {choice.effort.entered}" * bool(choice.effort.entered)
    mark = f" → {names.get(choice.mark)}" * bool(choice.mark)
    return f"{names[choice.who]}: {MANOEUVRES[choice.manoeuvre].label}{mark}{dice}"


def _choosing(air: AirView, saddles: Sequence[Saddle], sight: Sight) -> Panels:
    names = _names(air)
    if (saddle := next((each for each in saddles if not each.chosen), None)) is None:
        chosen = tuple((_told(it.chosen, names), as_json(Unchoose(it.key))) for it in saddles if it.chosen)
        return drawn("rounds", dock=Choosing("Sealed", chosen=chosen), prompt=Call("Your choice is sealed."))
    me = next(rider_of(each, air, sight.cast) for each in air.fliers if each.rider.key == saddle.key)
    hunters = [each.rider.name for each in air.fliers if each.tail == saddle.key]
    breath = f" · ≈ breath {me.breath[0]} of {me.breath[1]}" if me.breath else ""
    dock = Choosing(
        f"↕ {me.height} · › speed {me.speed}{breath}",
        tuple(_offering(me.key, it) for it in saddle.openings),
        "manoeuvres",
    )
    if me.falling:
        call = Call("{}, you are falling!", me.name)
    elif hunters:
        call = (
            Call("{} is on your tail!", hunters[0])
            if len(saddles) == 1
            else Call("{} has a foe behind.", me.name)
        )
    elif me.behind and len(saddles) == 1:
        call = Call("Stay on the tail of {}, and you strike.", me.behind)
    else:
        call = Call("{}, pick a manoeuvre.", me.name)
    return drawn("rounds", dock=dock, prompt=call)


def _unready(air: AirView) -> list[tuple[str, str]]:
    flying = (each for each in air.fliers if each.rider.status == "fighting" and not air.fight.ending)
    return [(each.rider.key, each.rider.name) for each in flying if each.rider.character and not each.ready]


def _verdict(air: AirView) -> Verdict | None:
    if not (ending := air.fight.ending):
        return None
    party = [each for each in air.fliers if each.rider.side == "party"]
    if any(each.fate == "Fallen" for each in party):
        epitaph = "Somebody is down there, under the trees, and it will be dark soon."
    elif any(each.rider.severity or (each.bird and each.bird.severity) for each in party):
        epitaph = "The wounds stay, on riders and birds alike, until they are rested or tended."
    else:
        epitaph = "Not a feather out of place."
    return Verdict(ending, ENDINGS[ending], epitaph, air.fight.round)


def _shown(air: AirView, sight: Sight) -> Panels:
    riders = tuple(rider_of(each, air, sight.cast) for each in air.fliers)
    return drawn(
        "dogfight", board=sky_of(air, sight.cast), roster=riders, spotlight=(air.fight.count, riders)
    )


def _for_the_gm(view: AirPanel, sight: Sight) -> Panels:
    air = view.air
    auto = all(each.rider.auto for each in air.fliers if not each.rider.character)
    reins = Reins(
        "dogfight",
        bool(air.fight.ending),
        sight.paused,
        as_json(FlyOn()),
        awaited_seats(sight, _unready(air)),
        (("Foes fly by themselves", as_json(Delegate(auto=not auto)), auto),),
        "Tap anybody in the sky to hurt or heal them, or to take them out of it.",
        sight.routes,
    )
    panels = _shown(air, sight) | drawn("rounds", steering=reins)
    if sight.paused:
        return panels | drawn("rounds", dock=Choosing(paused=True, routes=sight.routes))
    return panels | (_choosing(air, view.saddles, sight) if view.saddles else {})


def _for_a_player(player: int, seats: Sequence[AirPanel], sight: Sight) -> Panels:
    air, cast = seats[0].air, sight.cast
    mine = [
        it.rider for it in air.fliers if (sitter := cast.seats.get(it.rider.key)) and sitter.player == player
    ]
    panels = drawn("fight", mine=mine_of(player, mine, sight, over=bool(air.fight.ending)))
    saddles = [each for view in seats for each in view.saddles if not cast.seats[each.key].bot]
    return panels | (_choosing(air, saddles, sight) if saddles and not sight.paused else {})


def present(sight: Sight) -> Drawing:
    air: AirView = sight.views.public
    words = ENDINGS.get(air.fight.ending) or (
        "The GM has paused the dogfight" if sight.paused else "The riders are choosing"
    )
    public = _shown(air, sight) | drawn("fight", mine=Mine())
    public |= drawn(
        "rounds",
        prompt=Call(f"{words}."),
        waiting=(air.fight.round, tuple(name for _, name in _unready(air))),
        dock=Choosing(),
        aftermath=_verdict(air),
    )
    private = {id: _for_a_player(id, seats, sight) for id, seats in sight.by_player.items()}
    return Drawing(public, {}, _for_the_gm(sight.views.gm, sight), private)
