"""A fight in a player's file."""

import msgspec
import pytest

from cards.games.fight import moves
from cards.games.fight.game import FIGHT
from cards.games.fight.melee import NOWHERE
from cards.games.fight.state import FightSetup
from cards.games.game import Line
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.tracks import Hits
from tests.fighting import Bout, fencer
from tests.games.test_fight import beast


def filed(bout, *lines):
    return msgspec.json.encode(FIGHT.as_seen(bout.fight, lines))


def test_it_is_the_same_whatever_a_foes_figures_and_whoever_is_hidden():
    secrets = {"hide": 3, "feat": 5, "attacks": 3, "powers": ("venom",), "weaknesses": ("cut",)}
    plain = Bout([fencer()], [beast(rank=0, score=4, wounds=Hits(9, 3))])
    other = Bout([fencer()], [beast(wounds=Hits(90, 50), **secrets), beast("Lurker")], ["Lurker"])
    assert filed(plain) == filed(other)


def test_it_opens_ended_with_each_look_and_with_its_log_as_plain_words():
    bout = Bout([fencer()], [beast(wounds=Hits(90, 70))])
    data = filed(bout, Line("{} flees.", ("<b>{0}</b>",), "play"))
    opened = FIGHT.begin(msgspec.json.decode(data, type=FightSetup), NOWHERE)
    seen = FIGHT.views(opened.state, NOWHERE).public
    assert (seen.ending, [each.look for each in seen.fighters]) == ("neither", ["Unhurt", "Badly hurt"])
    assert [(line.text, line.names) for line in opened.lines] == [("{}", ("<b>{0}</b> flees.",))]
    with pytest.raises(Refusal, match="This fight is over"):
        FIGHT.apply(opened.state, moves.Act("Ada", "wait"), NOWHERE)
