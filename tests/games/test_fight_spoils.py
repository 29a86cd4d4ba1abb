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

FOES = {"a": "sky-pirate", "b": "sky-pirate", "c": "kiln-worm", "fled": "watchman", "hidden": "duellist"}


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
    assert found == ["Kiln Coal ×2", "Worm Glaze ×2", "Cutlass ×2", "16 in small coin"]
    assert heaps(field("foes")) == heaps(field("")) == {}


def test_things_are_taken_one_at_a_time_and_coin_and_stores_whole():
    bout = field()
    coal, glaze, blades, coin = heaps(bout).values()
    bout.play(moves.Take("Ada", coal.key))
    assert bout.said == ["Ada harvests Kiln Coal."]
    assert bout.marks[-1] == Taken("Ada", replace(coal.prize, count=1), "kiln-worm")
    for who, heap in (("Bo", coal), ("Bo", glaze), ("", blades), ("Ada", coin)):
        bout.play(moves.Take(who, heap.key))
    assert [mark.prize.count for mark in bout.marks[-4:]] == [1, 1, 2, 16]
    assert [each.count for each in heaps(bout).values()] == [0, 1, 0, 0]
    for move, sentence in [
        (moves.Take("Ada", coal.key), "has gone to Bo"),
        (moves.Take("Bo", blades.key), "has gone to the stores"),
        (moves.Take("", glaze.key), "only in a satchel"),
        (moves.Take("Bo", "99"), "no such thing"),
        (moves.Take("Rook", glaze.key), "can take no share"),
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
