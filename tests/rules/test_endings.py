from chargen.rules.lives.endings import LastLove, Romance, last_loves
from chargen.rules.lives.people import Acquaintance

NAMES = {1: "Ash", 2: "Birch"}
TAM, UNA = Acquaintance("Tam", "lover", id=1), Acquaintance("Una", "lover", id=2)
BIRCH = Acquaintance("Birch", "lover", id=3, character=2)


def ash(*romances):
    return last_loves(NAMES, {1: romances})[1]


def test_a_life_ends_with_the_last_lover_that_it_did_not_escape():
    assert ash(Romance(TAM), Romance(UNA), Romance(BIRCH, cancelled=True)) == LastLove(
        "together", UNA, ("Tam",)
    )
    assert ash(Romance(TAM), Romance(UNA), Romance(TAM)) == LastLove("together", TAM, ("Una",))


def test_a_lover_may_be_dead_gone_nameless_escaped_or_missing():
    assert ash(Romance(TAM, dead=True)) == LastLove("mourning", TAM)
    assert ash(Romance(TAM), Romance()) == LastLove("unnamed", None, ("Tam",))
    assert ash(Romance(TAM, cancelled=True)) == LastLove("escaped", TAM)
    assert ash(Romance(TAM, parted=True)) == LastLove("parted", TAM)
    assert ash() == LastLove("alone")


def test_two_who_end_with_one_lover_are_rivals():
    loves = last_loves(NAMES, {1: [Romance(TAM)], 2: [Romance(TAM)]})
    assert (loves[1].rivals, loves[2].rivals) == (("Birch",), ("Ash",))


def test_a_character_who_played_the_lover_loves_back_unless_it_has_another():
    assert last_loves(NAMES, {1: [Romance(BIRCH)]})[2].lover.character == 1
    assert last_loves(NAMES, {1: [Romance(BIRCH)], 2: [Romance(UNA)]})[2].lover == UNA
