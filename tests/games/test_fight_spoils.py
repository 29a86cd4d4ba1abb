from random import Random

import pytest
from msgspec.structs import replace

from cards.games.fight import moves
from cards.games.fight.game import FIGHT
from cards.games.fight.marks import Taken
from cards.games.fight.melee import NOWHERE
from cards.games.fight.prizes import prizes_from
from cards.games.fight.state import Recruit
from cards.games.game import Actor
from chargen.rules.refusal import Refusal
from tests.fighting import SETTING, Bout, creatures, fencer

FOES = {"a": "sky-pirate", "b": "sky-pirate", "c": "footpad", "fled": "watchman", "hidden": "duellist"}


def field(winner="party"):
    bout = Bout([fencer(), fencer("Bo")], [fencer("Rook")])
    for key, kind in FOES.items():
        prizes = prizes_from(SETTING.bestiary.creatures[kind], SETTING.outfitter, Random(1))
        recruit = Recruit(key, "foes", creatures(kind)[0], source=kind, hidden=key == "hidden", prizes=prizes)
        bout.play(moves.Arrive(recruit), 1)
        bout.play(moves.Declare(key, "fled" if key == "fled" else "out"))
    if winner:
        bout.play(moves.EndFight(winner))
    return bout


def heaps(bout):
    return {each.name: each for each in FIGHT.views(bout.fight, NOWHERE).public.spoils}


def test_the_spoils_are_those_of_foes_left_on_a_field_that_the_party_holds():
    found = list(map(str, heaps(field()).values()))
    assert found == ["Cutlass ×2", "Knife", "23 in coin"]
    assert heaps(field("foes")) == heaps(field("")) == {}


def test_each_heap_is_taken_once():
    bout = field()
    blades, coin = heaps(bout)["Cutlass"], heaps(bout)["Coin"]
    bout.play(moves.Take("Ada", blades.key))
    assert (bout.said, bout.marks[-1]) == (["Ada takes Cutlass ×2."], Taken("Ada", blades.prize))
    bout.play(moves.Take("", coin.key))
    assert [each.taken_by for each in heaps(bout).values()] == ["Ada", "", "stores"]
    for move, sentence in [
        (moves.Take("Bo", blades.key), "has gone to Ada already"),
        (moves.Take("Bo", coin.key), "has gone to the stores already"),
        (moves.Take("Bo", "99"), "no such thing"),
        (moves.Take("Rook", heaps(bout)["Knife"].key), "can take no share"),
    ]:
        with pytest.raises(Refusal, match=sentence):
            bout.play(move)
    with pytest.raises(Refusal, match="until the fight is over"):
        field("").play(moves.Take("Ada", "0"))


def test_a_player_takes_only_for_their_own_character():
    fight, take = field().fight, moves.Take("Ada", "0")
    assert FIGHT.claim(fight, Actor("Ada", ""), take) == take
    for move in (take, replace(take, who="")):
        with pytest.raises(Refusal):
            FIGHT.claim(fight, Actor("Bo", ""), move)
