"""StarPool, with three dice that succeed under 10. A defence that is given no faces fails."""

import pytest

from cards.games.fight import moves
from cards.games.fight.choices import choices
from cards.games.fight.conditions import Condition
from cards.games.fight.game import FIGHT
from cards.games.fight.marks import Dosed, FightOver, Learned, Wounded
from cards.games.fight.melee import NOWHERE
from cards.games.fight.odds import prospect
from cards.games.fight.state import Recruit
from cards.games.game import GM, Actor
from cards.games.throws import Spent
from chargen.rules.belongings.arms import Armour, Weapon
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.effects import Dose, PotionEffect
from chargen.rules.wounds.tracks import Hits, Strikes
from tests.fighting import BOW, Bout, creatures, fencer

MISS, ONE, TWO, THREE = "20 20 19", "5 20 20", "5 5 20", "5 5 5"
CHAIN = Armour("Mail", "chain")


def duel(ada=None, rook=None, **more):
    return Bout([ada or fencer()], [rook or fencer("Rook")], **more)


def beast(name="Beast", **more):
    return fencer(name, weapon=Weapon("Bite", 2, "pierce"), **{"wounds": Hits(20), "beast": True, **more})


def test_an_attack_closes_engages_and_does_its_margin_plus_the_weapon():
    bout = duel()
    bout.act("attack", "Rook", THREE, then=[5])
    assert (bout.damage("Rook"), bout["Ada"].band, bout["Ada"].engaged) == (5, 2, ("Rook",))
    assert bout.said == ["Ada carves into Rook with the sword. Rook looks scratched."]
    bout.act("attack", "Ada", ONE)
    assert bout.said == ["Rook catches Ada with the sword: 4 damage.", "Round 2."]
    assert bout.marks[-1] == Wounded("Ada", bout["Ada"].block.wounds)


@pytest.mark.parametrize(("harm", "damage"), [("pierce", 2), ("cut", 1), ("crush", 3)])
def test_armour_stops_each_harm_differently(harm, damage):
    bout = duel(fencer(weapon=Weapon("Thing", 3, harm)), fencer("Rook", armour=CHAIN))
    bout.act("attack", "Rook", ONE)
    assert bout.damage("Rook") == damage


def test_a_parry_wins_one_tie_a_round():
    bout = Bout([fencer(), fencer("Bo")], [fencer("Rook")])
    bout.act("attack", "Rook", ONE, then=[5])
    assert bout.said == ["Ada goes for Rook with the sword, but Rook parries."]
    bout.act("attack", "Rook", ONE, then=[5])
    assert bout.damage("Rook") == 4
    bout.until("Ada")
    bout.act("attack", "Rook", ONE, then=[5])
    assert bout.damage("Rook") == 4


@pytest.mark.parametrize(("shield", "damage"), [("", 4), ("Shield", 0)])
def test_only_a_shield_wins_a_tie_with_an_arrow(shield, damage):
    bout = duel(fencer(weapon=BOW), fencer("Rook", shield=shield))
    bout.act("attack", "Rook", ONE, then=[5])
    assert (bout.damage("Rook"), bout["Ada"].band) == (damage, 1)


def test_heavy_armour_hampers_the_defence():
    bout = duel(rook=fencer("Rook", armour=Armour("Plate", "plate", heavy=True)))
    bout.act("attack", "Rook", ONE, then=[8, 8, 8])
    assert bout.fight.blow.defence.reading == "0 of 3 dice under 8"


def test_all_out_attacks_give_up_the_defence():
    bout = duel()
    bout.act("twice", "Rook", "9 8 20")
    assert (bout.damage("Rook"), bout.turn) == (4, "Ada")
    with pytest.raises(Refusal, match="another attack to make"):
        bout.act("aim")
    bout.act("attack", "Rook", "9 9 9")
    bout.act("attack", "Ada", ONE, then=[1, 1, 1])
    assert (bout.damage("Rook"), bout.damage("Ada"), bout.fight.blow.defence) == (4, 4, None)
    bout.act("sure", "Rook", "11 12 20")
    bout.act("wait")
    bout.act("hard", "Rook", ONE)
    assert bout.damage("Rook") == 4 + 4 + 5


def test_aiming_defending_and_feinting():
    bout = duel()
    bout.act("aim")
    bout.act("defend")
    bout.act("attack", "Rook", "5 20 20 20 20")
    assert len(bout.fight.blow.defence.dice) == 5
    bout.act("wait")
    bout.act("feint", "Rook", ONE)
    bout.act("wait")
    bout.act("attack", "Rook", "5 20 20 20", then=[1, 1, 1])
    assert (bout.fight.blow.hit, bout.fight.blow.defence) == (True, None)


def test_moving_is_short_once_and_long_for_the_action():
    bout = duel(distance=3)
    bout.act("step", band=2)
    with pytest.raises(Refusal, match="has made this turn’s short move"):
        bout.act("step", band=3)
    with pytest.raises(Refusal, match="Rook is out of reach"):
        bout.act("attack", "Rook")
    bout.act("run", band=4)
    bout.act("attack", "Ada", MISS)
    with pytest.raises(Refusal, match="can move 1 band"):
        bout.act("run", band=2)
    bout.act("run", band=3)
    assert (bout.said, bout["Rook"].engaged) == (["Ada breaks off at a run."], ())


def test_a_crossbow_must_be_reloaded():
    bout = duel(fencer(weapon=Weapon("Crossbow", 4, "pierce", 3, slow=True)))
    bout.act("attack", "Rook", MISS)
    bout.act("wait")
    with pytest.raises(Refusal, match="must be reloaded"):
        bout.act("attack", "Rook")
    bout.act("reload")
    assert list(bout["Ada"].conditions) == [Condition.AIMING]


def test_bad_moves_get_a_sentence():
    bout = Bout([fencer(), fencer("Bo")], [fencer("Rook"), fencer("Down", wounds=Strikes(4))])
    for move, sentence in [
        (moves.Act("Bo", "attack", "Rook"), "It is the turn of Ada, so Bo must wait."),
        (moves.Act("Ada", "attack", "Down"), "Down is already down."),
        (moves.Act("Ada", "attack", "Bo"), "Bo is on the same side as Ada."),
        (moves.Act("Ada", "attack"), "Choose a target."),
        (moves.Act("Ada", "dance"), "There is no such action."),
        (moves.Act("Ada", "attack", "Rook", weapon="Axe"), "Ada has no weapon called Axe."),
        (moves.Act("Ada", "drink", potion="1"), "Ada has none of that potion left."),
        (moves.Override("Ada", "band", 9), "Band runs from 1 to 5, and 9 is outside that."),
    ]:
        with pytest.raises(Refusal) as refusal:
            bout.play(move)
        assert str(refusal.value) == sentence
    with pytest.raises(Refusal, match="You entered 2 dice"):
        bout.act("attack", "Rook", "5 5")


def test_only_its_player_or_the_gm_moves_a_character():
    fight, attack = duel().fight, moves.Act("Ada", "attack", "Rook", gm="forged")
    assert FIGHT.claim(fight, Actor("Ada", ""), attack).gm == ""
    assert FIGHT.claim(fight, Actor("", "Gil", is_gm=True), attack).gm == "Gil"
    for move in (attack, moves.Skip("Ada"), moves.Act("", "wait")):
        with pytest.raises(Refusal):
            FIGHT.claim(fight, Actor("Bo", ""), move)


def test_trait_points_add_dice_and_run_out():
    bout = duel(fencer(traits={"Bold": 1}))
    bout.act("attack", "Rook", "5 5 5 5", traits=("bold",))
    assert bout.damage("Rook") == 7 and Spent("Ada", ("bold",)) in bout.marks
    bout.act("wait")
    with pytest.raises(Refusal, match="Bold has 0 points left"):
        bout.act("attack", "Rook", traits=("Bold",))


def test_damage_can_be_moved_until_its_player_acts():
    bout = duel()
    bout.act("wait")
    bout.act("attack", "Ada", ONE)
    bout.play(moves.MoveDamage("Ada", "STR", "CHAR"))
    assert bout["Ada"].block.wounds.marked == {"COOR": 1, "AGY": 1, "END": 1, "CHAR": 1}
    bout.act("wait")
    with pytest.raises(Refusal, match="can still be moved"):
        bout.play(moves.MoveDamage("Ada", "AGY", "CHAR"))


def test_a_potion_gets_a_fallen_friend_up():
    draught = Dose("7", "Red Draught", PotionEffect("heal", 4))
    bout = Bout([fencer(potions=(draught,)), fencer("Bo")], [fencer("Rook")])
    bout.play(moves.Inflict("Bo", 20))
    bout.act("drink", "Bo", potion="7")
    assert (bout.damage("Bo"), bout.turn, bout["Ada"].block.potions) == (16, "Bo", ())
    assert Dosed("Ada", "7") in bout.marks


def test_a_burst_halves_band_by_band_and_spares_no_friend():
    flask = Dose("1", "Dragon’s Egg", PotionEffect("burst", 14, "fire"))
    bout = Bout(
        [fencer(potions=(flask,))], [fencer("Rook"), beast(weaknesses=("fire",), wounds=Hits(40))], distance=2
    )
    bout.act("throw", "Rook", ONE, potion="1")
    assert [bout.damage(each) for each in ("Rook", "Beast", "Ada")] == [14, 28, 4]


def test_first_aid_works_once():
    bout = duel()
    bout.play(moves.Inflict("Ada", 5))
    bout.act("tend", "Ada", TWO)
    bout.act("wait")
    assert bout.damage("Ada") == 3
    with pytest.raises(Refusal, match="no more that first aid can do"):
        bout.act("tend", "Ada")


def test_a_weakness_helps_only_once_it_is_found_out_and_then_against_all_its_kind():
    bout = Bout([fencer()], [beast(weaknesses=("cut",)), beast("Twin", weaknesses=("cut",))])
    bout.act("attack", "Beast", ONE)
    bout.until("Ada")
    bout.act("study", "Beast", ONE)
    bout.until("Ada")
    bout.act("attack", "Twin", ONE)
    assert (bout.damage("Beast"), bout.damage("Twin")) == (4, 6)
    assert Learned("beast", "weakness") in bout.marks


@pytest.mark.parametrize(
    ("weakness", "condition"),
    [("light", Condition.OPEN), ("noise", Condition.OPEN), ("cold", Condition.SHAKEN)],
)
def test_a_known_weakness_offers_an_action(weakness, condition):
    bout = duel(rook=beast(weaknesses=(weakness,)))
    assert not [each for each in choices(bout.fight, "Ada") if each.key.startswith("exploit")]
    bout.play(moves.Disclose("Beast", "weakness"))
    [choice] = [each for each in choices(bout.fight, "Ada") if each.key.startswith("exploit")]
    bout.play(choice.aims[0].move)
    assert condition in bout["Beast"].conditions


@pytest.mark.parametrize(
    ("power", "happened"),
    [
        ("venom", lambda bout: bout.damage("Ada") == 5 + 1),
        ("grab", lambda bout: bout["Ada"].held_by == "Beast"),
        ("trample", lambda bout: bout["Ada"].band == 1),
        ("blind", lambda bout: Condition.BLINDED in bout["Ada"].conditions),
        ("drain", lambda bout: bout.damage("Beast") == 10 - 1),
        ("regenerate", lambda bout: bout.damage("Beast") == 10 - 2),
        ("spines", lambda bout: bout.damage("Ada") == 5 + 1),
        ("frenzy", lambda bout: bout.turn == "Beast"),
    ],
)
def test_a_power_works_and_is_known_from_then_on(power, happened):
    bout = duel(rook=beast(powers=(power,), wounds=Hits(20, 6)))
    assert power not in bout["Beast"].known
    bout.act("attack", "Beast", ONE)
    bout.act("attack", "Ada", THREE)
    assert happened(bout)
    assert power in bout["Beast"].known


def test_a_breath_needs_three_rounds_to_come_back():
    bout = duel(rook=beast(powers=("breath",), breath=4))
    offered = []
    for _ in range(4):
        bout.until("Beast")
        offered.append(any(each.key == "breath-0" for each in choices(bout.fight, "Beast")))
        bout.act("breath" if offered[-1] else "wait", "Ada")
    assert (offered, bout.damage("Ada")) == ([True, False, False, True], 8)


def test_the_combat_deck_has_fixed_damage_and_is_reshuffled_each_round():
    bout = duel(fencer(rank=1, score=7), mechanic="action-deck")
    bout.act("twice", "Rook", "critical", then=[14])
    assert (bout.damage("Rook"), bout["Ada"].drawn) == (6 + 3, (15,))
    with pytest.raises(Refusal, match="No card called “critical” is left"):
        bout.act("attack", "Rook", "Critical")
    bout.act("attack", "Rook", "Fumble")
    bout.act("wait")
    assert (bout["Ada"].drawn, Condition.OPEN in bout["Ada"].conditions) == ((), True)


def test_fleeing_draws_a_parting_blow_and_the_end_is_told():
    bout = duel()
    bout.act("attack", "Rook", MISS)
    bout.act("flee", then=[5])
    assert (bout.damage("Rook"), bout.fight.ending) == (4, "party")
    assert bout.marks[-1] == FightOver(
        "party", "Ada fought Rook. The party won after 1 round. Rook fled.", ()
    )
    with pytest.raises(Refusal, match="This fight is over"):
        bout.play(moves.Inflict("Ada", 1))


def test_a_foe_left_to_itself_yields_when_its_side_breaks():
    bout = duel()
    bout.play(moves.Delegate())
    bout.play(moves.Inflict("Rook", 6))
    bout.act("attack", "Rook", THREE)
    assert FIGHT.own_move(bout.fight, NOWHERE) == moves.Act("Rook", "yield")


def test_minor_foes_spread_their_shots_and_must_reload_a_crossbow():
    bout = Bout([fencer(name) for name in ("Ada", "Bo", "Cy")], creatures("crossbowman", 3), distance=2)
    bout.play(moves.Delegate())
    bout.play(moves.Inflict("Ada", 9))
    shots = []
    for _ in range(2):
        bout.until("Crossbowman 1")
        while move := FIGHT.own_move(bout.fight, NOWHERE):
            shots.append(move.target or move.action)
            bout.play(move)
    assert shots == ["Ada", "Bo", "Cy", "reload", "reload", "reload"]


def test_a_latecomer_whose_place_has_gone_by_acts_next_round():
    bout = duel()
    bout.act("wait")
    bout.play(moves.Arrive(Recruit("Bo", "party", fencer("Bo"), character=True)), 6)
    bout.play(moves.Arrive(Recruit("Cy", "party", fencer("Cy"), character=True)), 1)
    turns = []
    for _ in range(6):
        turns.append(bout.turn)
        bout.play(moves.Skip(bout.turn))
    assert turns == ["Rook", "Cy", "Ada", "Bo", "Rook", "Cy"]


def test_a_fight_waits_for_the_gm_while_only_hidden_foes_are_left():
    bout = Bout([fencer()], [fencer("Rook", wounds=Strikes(3)), beast()], hidden=["Beast"])
    bout.act("attack", "Rook", ONE)
    assert (bout.fight.ending, FIGHT.awaited(bout.fight, NOWHERE)) == ("", (GM,))
    bout.play(moves.Conceal("Beast", hidden=False))
    assert (bout.said, bout.turn) == (["Beast appears."], "Beast")


def test_the_gm_overrides_a_figure_and_the_odds_follow():
    bout, attack = duel(), moves.Act("Ada", "attack", "Rook")
    assert prospect(bout.fight, attack).success == pytest.approx(1 - (11 / 20) ** 3)
    bout.play(moves.Override("Ada", "skill:Strike", 0))
    assert prospect(bout.fight, attack).success == pytest.approx(9 / 20)
    bout.play(moves.Override("Rook", "hide", 9))
    assert (bout.said, prospect(bout.fight, attack, gm=True).damage) == ([], 0)
