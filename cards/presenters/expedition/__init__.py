"""An expedition as panels: one set for everybody, the GM's over those, and each player's over both."""

from collections.abc import Sequence

from msgspec import Struct

from cards.games.expedition import figures as f
from cards.games.expedition.homeward import Tab
from cards.games.expedition.options import Alternative
from cards.games.expedition.state import Settlement, Steed
from cards.games.expedition.view import Aptitude, Backstage, Baggage, Companion, TrekView
from cards.presenters.expedition.map import terrain_of
from cards.presenters.fight import Mine
from cards.presenters.frames import Drawing, Panels, Sight
from cards.presenters.rounds import Call, Named, awaited_seats, drawn
from chargen.rules.cast.factions import REGARDS
from chargen.rules.expeditions.wilds import Sky
from chargen.templatetags.likeness import likeness_url

PROMPTS = {
    "fitting": "Fit out, and go down when you are ready.",
    "way": "Which way today?",
    "work": "Share out the day’s work.",
    "scene": "What do you do?",
    "peril": "Fight, hide or run?",
    "away": "The expedition waits until this is settled.",
    "flight": "Everybody makes for the ship.",
    "landed": "Back aboard. Here is the reckoning.",
    "over": "The expedition is over.",
}


class Taker(Struct, frozen=True):
    """Somebody who could step up to an option. With no `skill` it is not rolled."""

    key: str
    name: str
    skill: str = ""
    chance: float = 0


class Choice(Struct, frozen=True):
    """`backers` have voted for it, or have done it: each with their successes, if they rolled."""

    option: Alternative
    backers: tuple[tuple[str, int | None], ...]
    takers: tuple[Taker, ...]
    mine: bool


class Choices(Struct, frozen=True):
    stage: str
    choices: tuple[Choice, ...] = ()
    votes: bool = False
    hurries: bool = False
    affair: str = ""
    resume: str = ""
    # A GM with no character there, whose vote decides.
    rules: bool = False


class Outfit(Struct, frozen=True):
    """Each of `party` is a companion, their likeness, and whether the viewer speaks for them."""

    party: tuple[tuple[Companion, str, bool], ...]
    baggage: Baggage
    steeds: tuple[tuple[str, Steed], ...]
    ships: tuple[str, ...]
    acts: bool
    leads: bool

    @property
    def supplies(self) -> list[tuple[str, f.Supply, int]]:
        return [(key, f.SUPPLIES[key], count) for key, count in self.baggage.supplies]

    @property
    def panniers(self) -> list[bool]:
        return [at < self.baggage.load for at in range(self.baggage.capacity)]

    @property
    def cost(self) -> int:
        return sum(crowns for _, crowns in self.baggage.bill)

    @property
    def guides(self) -> list[tuple[str, str, str]]:
        return [(key, *words) for key, words in f.GUIDES.items()]

    @property
    def anchorages(self) -> list[tuple[str, str, str]]:
        return [(key, each.label, each.use) for key, each in f.ANCHORAGES.items()]

    @property
    def remedies(self) -> int:
        return dict(self.baggage.supplies)["remedies"]


class Review(Struct, frozen=True):
    tab: Tab
    party: tuple[Companion, ...]
    tribe: str
    regard: str
    secret: str
    settlement: Settlement | None
    leads: bool

    @property
    def lost(self) -> list[Companion]:
        return [each for each in self.party if each.lost]

    @property
    def wounded(self) -> list[Companion]:
        return [each for each in self.party if each.hurt and not each.lost]

    @property
    def net(self) -> int:
        paid = self.settlement or self.tab
        return paid.fee + paid.haul - self.tab.spent


class Levers(Struct, frozen=True):
    stage: str
    paused: bool
    routes: str
    awaited: tuple[Named, ...]
    options: tuple[Alternative, ...]
    lost: tuple[Named, ...]
    backstage: Backstage | None

    @property
    def below(self) -> bool:
        return self.stage not in ("fitting", "landed", "over")

    @property
    def skies(self) -> list[tuple[Sky, str]]:
        return [(key, each.label) for key, each in f.SKIES.items()]


def _choice(trek: TrekView, option: Alternative, own: Sequence[Aptitude]) -> Choice:
    party, all_roll = {each.key: each for each in trek.party}, trek.stage in ("work", "flight")
    backers = tuple(
        (each.name, each.result.successes if each.result and all_roll else None)
        for each in trek.party
        if option.key == (each.chore if all_roll else each.vote)
    )
    able = [
        it
        for it in own
        if (who := party[it.key]).going and not (who.lost or who.out or (all_roll and who.chore))
    ]
    takers = [
        Taker(
            it.key,
            party[it.key].name,
            *next((each[1:] for each in it.chances if each[0] == option.key), ("", 0.0)),
        )
        for it in (able[:1] if all_roll else able)
        if option.alone and not option.why_not
    ]
    mine = any(party[it.key].vote == option.key for it in own)
    return Choice(option, backers, tuple(sorted(takers, key=lambda each: -each.chance)), mine)


def _for_someone(sight: Sight, own: Sequence[Aptitude], *, gm: bool = False) -> Panels:
    """`own` are the seats that they can move for."""
    trek: TrekView = sight.views.public
    keys, ids, fitting = {each.key for each in own}, sight.cast.characters, trek.stage == "fitting"
    there = any(each.key in keys and ((each.going and not each.lost) or fitting) for each in trek.party)
    acts, leads = (gm or there) and not sight.paused, gm or (trek.leaderless and bool(own))
    party = tuple(
        (each, likeness_url(ids[each.key]) if each.key in ids else "", gm or each.key in keys)
        for each in trek.party
        if each.going or (fitting and not each.lost)
    )
    outfit = Outfit(party, trek.baggage, trek.steeds, trek.ships, acts, leads)
    choices = tuple(_choice(trek, each, own if acts else ()) for each in trek.options)
    hurries = leads and acts and bool(trek.waiting) and any(each.backers for each in choices)
    resume = sight.routes if sight.paused and gm else ""
    review = None
    if trek.tab:
        regard = REGARDS[trek.commission.regard].lower() if trek.regard_moved else ""
        went = tuple(each for each in trek.party if each.going)
        told = trek.commission
        review = Review(trek.tab, went, told.tribe, regard, told.secret, trek.settlement, leads)
    below = outfit if trek.stage not in ("fitting", "landed", "over") else None
    return drawn(
        "expedition",
        dock=Choices(trek.stage, choices, acts, hurries, trek.affair, resume, gm),
        outfit=outfit if fitting else None,
        party=below,
        baggage=below,
        review=review,
    )


def _prompt(trek: TrekView, own: Sequence[Aptitude]) -> Call:
    mine = [
        each for each in trek.party if any(each.key == it.key for it in own) and each.going and not each.lost
    ]
    if waiting := [each for each in mine if each.key in trek.waiting]:
        if trek.stage == "work":
            return Call("{}, what is your work today?", waiting[0].name)
    elif mine and trek.waiting:
        return Call("Your roll is made." if trek.stage in ("work", "flight") else "Your vote is in.")
    return Call(PROMPTS[trek.stage])


def _for_a_player(player: int, seats: Sequence[Aptitude], sight: Sight) -> Panels:
    """Whoever has a seat of their own can also send forward one that a bot is minding for them."""
    trek, sitters = sight.views.public, sight.cast.seats
    held = [each for each in seats if not sitters[each.key].bot]
    minded = tuple(
        (it.key, it.name) for it in trek.party if any(it.key == s.key for s in seats) and sitters[it.key].bot
    )
    own = seats if held and trek.stage in ("scene", "peril", "fitting") else held
    panels = drawn("fight", mine=Mine((), minded, trek.stage == "over", player, sight.routes))
    if not held or sight.paused:
        return panels
    panels |= _for_someone(sight, own) | drawn("rounds", prompt=_prompt(trek, held))
    if not trek.leaderless and trek.stage == "landed":
        # A GM who also plays still has the reckoning to review.
        del panels["review"]
    return panels


def _awaited(sight: Sight) -> tuple[Named, ...]:
    """Bots wait for the people to choose, so they are never what holds the party up."""
    trek = sight.views.public
    return awaited_seats(sight, [(each.key, each.name) for each in trek.party if each.key in trek.waiting])


def _for_the_gm(sight: Sight) -> Panels:
    trek, backstage = sight.views.public, sight.views.gm
    levers = Levers(
        trek.stage,
        sight.paused,
        sight.routes,
        _awaited(sight),
        tuple(each for each in trek.options if not each.why_not and trek.stage in ("way", "scene", "peril")),
        tuple((each.key, each.name) for each in trek.party if each.going and each.lost),
        backstage,
    )
    panels = _for_someone(sight, (), gm=True) | drawn("expedition", steering=levers)
    return panels | (drawn("expedition", board=terrain_of(trek, backstage.pins)) if backstage else {})


def present(sight: Sight) -> Drawing:
    trek: TrekView = sight.views.public
    names = tuple(name for _, name in _awaited(sight))
    public = _for_someone(sight, ()) | drawn("fight", mine=Mine())
    public |= drawn(
        "rounds", prompt=Call("The GM has paused the expedition." if sight.paused else PROMPTS[trek.stage])
    )
    public |= drawn(
        "expedition",
        waiting=(trek.commission.title, names),
        board=terrain_of(trek, trek.pins),
        story=(trek.stage, trek.tale, trek.scene, trek.part, trek.peril, trek.baggage.ground),
        commission=(trek.commission, REGARDS[trek.commission.regard].lower()),
        spotlight=trek.throw,
    )
    private = {id: _for_a_player(id, seats, sight) for id, seats in sight.by_player.items()}
    return Drawing(public, {}, _for_the_gm(sight), private)
