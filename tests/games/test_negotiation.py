from random import Random

import msgspec
import pytest

from cards.games.game import Actor, Room
from cards.games.negotiation import moves
from cards.games.negotiation.game import NEGOTIATION
from cards.games.negotiation.state import PUSHABLE, SIDES, Party, Setup, Talks, Throw, other
from cards.games.negotiation.turns import Agreed
from chargen.content import builtin
from chargen.rules.dice.outcome import Grade, Outcome
from chargen.rules.refusal import Refusal

ROOM = Room(builtin.catalogue())
BOTCH, FAIL, WIN, TRIUMPH = Grade


def rolled(side, grade):
    return moves.Rolled(side, Throw("StarPool", "Bargain", "", Outcome(grade, int(grade.succeeded), "")))


class Parley:
    """Ash and Birch. Their demands read "Ash 1" and so on, and the lowest numbers are non-negotiable."""

    def __init__(self, demands=3, firm=1, starts="first", written=SIDES):
        self.setup = Setup("The ford", Party("Ash"), Party("Birch"), demands, firm, starts)
        self.outcome, self.moves = NEGOTIATION.begin(self.setup, ROOM), []
        for side in written:
            texts = [f"{self.talks.name(side)} {number + 1}" for number in range(demands)]
            self.play(moves.Write(side, tuple(texts[:firm]), tuple(texts[firm:])))

    @property
    def talks(self):
        return self.outcome.state

    @property
    def log(self):
        return " ".join(line.text.format(*line.names) for line in self.outcome.lines)

    def play(self, *played):
        for move in played:
            self.outcome = self.outcome.then(NEGOTIATION.apply(self.talks, move, ROOM))
            self.moves.append(move)

    def argue(self, key, pusher, answerer, softened=""):
        side = key.partition("-")[0]
        self.play(moves.Push(side, key, softened=softened), moves.Rebut(other(side)))
        self.play(rolled(side, pusher), rolled(other(side), answerer))

    def standing(self, key):
        return self.talks.demand(key).standing


@pytest.mark.parametrize(
    ("pusher", "answerer", "standing"),
    [(FAIL, FAIL, "locked"), (WIN, FAIL, "accepted"), (FAIL, WIN, "rejected"), (WIN, WIN, "withdrawn")],
)
def test_the_two_checks_decide_a_demand_and_the_turn_passes(pusher, answerer, standing):
    parley = Parley()
    parley.argue("first-2", pusher, answerer)
    assert parley.standing("first-2") == standing
    assert parley.talks.task("second") == "push"


def test_a_withdrawn_demand_must_be_softened_but_a_locked_one_is_pushed_as_it_is():
    parley = Parley()
    parley.argue("first-2", WIN, WIN)
    parley.argue("second-2", FAIL, FAIL)
    for words in ("", " ASH  2 "):
        with pytest.raises(Refusal, match="must be softened"):
            parley.play(moves.Push("first", "first-2", softened=words))
    parley.argue("first-2", WIN, FAIL, softened="Half of it")
    parley.argue("second-2", WIN, FAIL)
    assert [each.text for each in parley.talks.terms] == ["Ash 1", "Half of it", "Birch 1", "Birch 2"]


@pytest.mark.parametrize(("choice", "standing"), [("first-2", "open"), ("", "rejected")])
def test_a_critical_success_may_bring_back_a_rejected_demand(choice, standing):
    parley = Parley()
    parley.argue("first-2", FAIL, WIN)
    parley.argue("second-2", FAIL, TRIUMPH)
    with pytest.raises(Refusal, match="your own rejected"):
        parley.play(moves.Revive("first", "second-2"))
    parley.play(moves.Revive("first", choice))
    assert (parley.standing("first-2"), parley.talks.task("first")) == (standing, "push")


def test_each_critical_failure_makes_a_non_negotiable_demand_negotiable():
    parley = Parley()
    parley.argue("first-2", BOTCH, BOTCH)
    assert parley.talks.awaited == SIDES
    with pytest.raises(Refusal, match="your own non-negotiable"):
        parley.play(moves.Yield("first", ""))
    parley.play(moves.Yield("second", "second-1"), moves.Yield("first", "first-1"))
    assert [parley.standing(key) for key in ("first-1", "second-1", "first-2")] == ["open", "open", "locked"]


def test_a_critical_with_nothing_to_choose_from_lapses():
    parley = Parley(firm=0)
    parley.argue("first-1", TRIUMPH, BOTCH)
    assert parley.log.count("finds no") == 2
    assert parley.talks.task("second") == "push"


def test_a_side_with_nothing_left_is_skipped_and_the_last_verdict_makes_the_agreement():
    parley = Parley(starts="second")
    parley.play(moves.Drop("first", "first-2"), moves.Drop("first", "first-3"))
    parley.argue("second-2", FAIL, WIN)
    assert "Ash has nothing to push" in parley.log
    parley.argue("second-3", WIN, FAIL)
    assert [each.text for each in parley.talks.terms] == ["Ash 1", "Birch 1", "Birch 3"]
    assert parley.outcome.marks == (Agreed(),)


def test_a_critical_on_the_last_demand_keeps_the_negotiation_going():
    parley = Parley(demands=2)
    parley.argue("first-2", WIN, FAIL)
    parley.argue("second-2", BOTCH, WIN)
    parley.play(moves.Yield("second", "second-1"))
    assert parley.talks.task("second") == "push"


@pytest.mark.parametrize(
    ("firm", "move", "ending"),
    [
        (1, moves.WalkAway("second"), "walked"),
        (1, moves.CallOff(gm="Greta"), "called-off"),
        (1, moves.Conclude(gm="Greta"), "agreed"),
        (0, moves.Conclude(gm="Greta"), "empty"),
    ],
)
def test_it_can_be_ended_in_the_middle_of_an_argument(firm, move, ending):
    parley = Parley(firm=firm)
    parley.play(moves.Push("first", "first-2"), move)
    assert (parley.talks.ending, bool(parley.outcome.marks)) == (ending, ending == "agreed")
    with pytest.raises(Refusal, match="is over"):
        parley.play(moves.Rebut("second"))


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        (moves.Push("second", "second-2"), "Ash must first push a demand"),
        (moves.Push("first", "first-1"), "your own negotiable"),
        (moves.Push("first", "second-2"), "your own negotiable"),
        (moves.Push("first", "first-2", "x" * 501), "500 characters at most"),
        (moves.Push("first", "first-2", "a\0"), "cannot be stored"),
        (rolled("first", WIN), "not the moment for Ash to roll"),
        (moves.Bonus("first", "small"), "no demand is being argued"),
        (moves.Write("first", ("a",), ("b", "c")), "cannot be rewritten"),
    ],
)
def test_a_move_against_the_rules_gets_a_sentence(move, sentence):
    with pytest.raises(Refusal, match=sentence):
        Parley().play(move)


@pytest.mark.parametrize(
    ("firm", "open", "sentence"),
    [
        ((), ("a", "b", "c"), "3 demands, with 1 non-negotiable"),
        (("a",), ("b", "\u200b"), "cannot be empty"),
        (("a",), ("b", " A"), "on the list already"),
        (("a" * 201,), ("b", "c"), "200 characters at most"),
    ],
)
def test_a_list_of_demands_is_held_to_the_agreed_numbers(firm, open, sentence):
    with pytest.raises(Refusal, match=sentence):
        Parley(written=()).play(moves.Write("first", firm, open))


def test_a_player_moves_only_for_their_side_and_cannot_pass_for_the_gm():
    talks, ash = Parley().talks, Actor("first", "")
    assert NEGOTIATION.claim(talks, ash, moves.WalkAway("first", gm="Greta")).gm == ""
    for move, sentence in ((moves.WalkAway("second"), "speak for Birch"), (moves.Conclude(), "Only the GM")):
        with pytest.raises(Refusal, match=sentence):
            NEGOTIATION.claim(talks, ash, move)


def any_move(talks, rng):
    side = rng.choice(talks.awaited)

    def one_of(*standings):
        return rng.choice(talks.of(side, *standings)).key

    if rng.random() < 0.05 and talks.of(side, "firm", *PUSHABLE):
        return moves.Drop(side, one_of("firm", *PUSHABLE))
    return {
        "push": lambda: moves.Push(side, one_of(*PUSHABLE), softened=f"Less, on turn {talks.round}"),
        "rebut": lambda: moves.Rebut(side),
        "roll": lambda: rolled(side, rng.choice(list(Grade))),
        "revive": lambda: moves.Revive(side, one_of("rejected")),
        "yield": lambda: moves.Yield(side, one_of("firm")),
    }[talks.task(side)]()


def test_any_negotiation_ends_with_every_demand_settled_and_replays_from_its_stored_moves():
    for seed in range(150):
        rng = Random(seed)
        demands = rng.randint(1, 8)
        parley = Parley(demands, rng.randrange(demands), rng.choice(SIDES))
        while parley.talks.awaited:
            parley.play(any_move(parley.talks, rng))
            assert len(parley.moves) < 1000, seed
        talks = parley.talks
        assert talks.ending == ("agreed" if talks.terms else "empty"), seed
        assert len(talks.demands) == 2 * demands
        assert {each.standing for each in talks.demands} <= {"firm", "accepted", "rejected", "dropped"}, seed

        again = Parley(demands, parley.setup.firm, parley.setup.starts, written=())
        again.play(*msgspec.json.decode(msgspec.json.encode(parley.moves), type=list[moves.AnyMove]))
        assert again.outcome == parley.outcome, seed
        assert msgspec.json.decode(msgspec.json.encode(talks), type=Talks) == talks
