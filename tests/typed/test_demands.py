import pytest
from msgspec.structs import replace

from cards.games.game import FIRST_RULES
from cards.games.negotiation.game import NEGOTIATION
from cards.games.negotiation.moves import Write
from chargen.rules.refusal import Refusal
from tests.games.test_negotiation import ROOM, Parley


@pytest.mark.parametrize(
    ("second", "cause"), [("The ship’s toll", "on the list already"), ("\u3164", "empty")]
)
def test_a_demand_that_only_looks_new_is_refused_but_an_older_game_replays(second, cause):
    talks, move = Parley(demands=2, written=()).talks, Write("first", ("The ship's toll",), (second,))
    with pytest.raises(Refusal, match=cause):
        NEGOTIATION.apply(talks, move, ROOM)
    older = NEGOTIATION.apply(talks, move, replace(ROOM, rules_version=FIRST_RULES)).state
    assert older.demands[-1].text == second
