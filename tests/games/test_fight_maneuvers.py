"""Each built-in maneuver does what its text says. The dice are as in `test_fight.py`."""

import pytest

from cards.games.fight import moves
from cards.games.fight.choices import choices
from cards.games.fight.conditions import Condition
from cards.games.fight.maneuvers import AERIAL, GAMBITS
from chargen.rules.belongings.arms import Armour
from chargen.rules.refusal import Refusal
from chargen.rules.stats import Technique
from chargen.rules.wounds.effects import Dose, PotionEffect
from tests.fighting import BOW, SETTING, Bout, fencer, technique
from tests.games.test_fight import MISS, ONE, TWO, beast, duel


def knowing(name, rook=None, distance=1, **more):
    return duel(fencer(knows=[name], **more), rook, distance=distance)


def target_number(bout):
    return int(bout.fight.blow.attack.reading.split()[-1])


def test_every_built_in_maneuver_has_a_rule_or_waits_for_a_dogfight():
    assert {each.name for each in SETTING.catalogue.maneuvers} == {*GAMBITS, *AERIAL}


def test_shield_strike_surprises_and_knocks_back():
    bout = duel(fencer(shield="Shield", maneuvers=(technique("Shield Strike", "Shield"),)))
    bout.act("maneuver", "Rook", ONE)
    assert (target_number(bout), bout["Rook"].band, bout["Rook"].engaged) == (8, 3, ())
    assert Condition.OPEN in bout["Rook"].conditions


def test_fast_strike_pays_the_gap_and_goes_just_before_the_foe():
    bout = Bout([fencer("Bo"), fencer(knows=["Fast Strike"])], [fencer("Rook")])
    bout.play(moves.Override("Rook", "initiative", 8))
    bout.until("Ada")
    bout.act("maneuver", "Rook", ONE)
    assert (target_number(bout), bout.fight.round) == (7, 2)
    assert [each.key for each in bout.fight.fighters] == ["Ada", "Rook", "Bo"]


@pytest.mark.parametrize(("dice", "damage"), [("14 20 20", 1 + 3 + 5), (MISS, 0)])
def test_maneuver_warfare_banks_for_one_blow(dice, damage):
    bout = knowing("Maneuver Warfare")
    for penalty in "32":
        bout.act("maneuver", "Rook", MISS, option=penalty)
        assert target_number(bout) == 10 - int(penalty)
        bout.act("wait")
    bout.act("maneuver", "Rook", dice, option="blow")
    assert (bout.damage("Rook"), bout["Ada"].conditions) == (damage, {})


def test_hold_shift_pierces_armour_or_doubles_the_weapon():
    bout = knowing("Hold Shift", fencer("Rook", armour=Armour("Mail", "chain")))
    bout.act("maneuver", "Rook", TWO, option="short")
    assert (target_number(bout), bout.damage("Rook")) == (8, 2 + 3 - 1)
    bout.act("wait")
    with pytest.raises(Refusal, match="short grip already"):
        bout.act("maneuver", "Rook", option="short")
    bout.act("maneuver", "Rook", ONE, option="long")
    assert bout.fight.blow.damage == 1 + 6 - 3


def test_chance_flurry_reads_three_strikes_from_one_roll():
    bout = duel(fencer(weapon=BOW, maneuvers=(technique("Chance Flurry", "Missile"),)))
    bout.act("maneuver", "Rook", "7 5 20")
    assert bout.damage("Rook") == (2 + 3) + (1 + 3) + 0


def test_a_combat_cards_damage_counts_once_in_a_flurry():
    bout = duel(fencer(knows=["Chance Flurry"]), mechanic="action-deck")
    bout.act("maneuver", "Rook", "Critical", then=[14])
    assert bout.damage("Rook") == (6 + 3) + (3 + 3) + (3 + 3)


def test_an_environmental_maneuver_buys_one_extra_round_alone():
    bout = knowing("Environmental Maneuver")
    bout.act("maneuver", "Rook", "5")
    with pytest.raises(Refusal, match="cannot buy another"):
        bout.act("maneuver", "Rook", "5")
    assert bout.turn == "Ada"
    bout.act("aim")
    assert bout.turn == "Rook"


def test_riposte_strikes_back_at_a_miss():
    bout = knowing("Riposte")
    bout.act("maneuver", "Rook", MISS)
    bout.act("attack", "Ada", MISS, then=[5])
    assert (bout.damage("Rook"), bout.said[1]) == (4, "Ada ripostes.")


def test_a_lunge_reaches_further_and_costs_the_next_defence():
    bout = knowing("Lunge", distance=2)
    bout.act("maneuver", "Rook", ONE)
    assert target_number(bout) == 12
    bout.act("attack", "Ada", ONE)
    assert len(bout.fight.blow.defence.dice) == 2


def test_a_rope_swing_crosses_a_gap():
    bout = knowing("Rope Swing", distance=3)
    bout.act("maneuver", "Rook", "5 20")
    assert (bout["Ada"].band, bout.damage("Rook")) == (4, 4)


@pytest.mark.parametrize(
    ("name", "dice", "condition", "damage"),
    [
        ("Wing Clip", "7 8 20", Condition.GROUNDED, 4),
        ("Hook and Haul", "7 8 20", Condition.GROUNDED, 0),
        ("Pin the Sleeve", "6 7 20", Condition.PINNED, 4),
        ("Tangle", "9 10", Condition.TANGLED, 4),
        ("Hooding", "6 7 20", Condition.BLINDED, 4),
    ],
)
def test_a_hit_leaves_its_mark(name, dice, condition, damage):
    bout = knowing(name, beast(powers=("flight",)))
    bout.act("maneuver", "Beast", dice)
    assert (condition in bout["Beast"].conditions, bout.damage("Beast")) == (True, damage)


def test_a_pinned_foe_must_spend_an_action_and_a_feat_bonus_resists():
    bout = knowing("Pin the Sleeve", beast(feat=4))
    bout.act("maneuver", "Beast", ONE)
    assert bout.fight.blow.defence.reading.endswith("under 14")
    assert {each.key for each in choices(bout.fight, "Beast") if each.aims} == {"free-0", "wait-0", "yield-0"}
    bout.act("free")
    assert (Condition.PINNED in bout["Beast"].conditions, bout.turn) == (False, "Ada")


def test_under_the_scale_ignores_a_monsters_armour_once():
    bout = knowing("Under the Scale", beast(hide=3))
    for action, dice in (("maneuver", ""), ("attack", MISS), ("attack", ONE), ("attack", ONE)):
        bout.act(action, "Beast", dice)
        bout.act("wait")
    assert bout.damage("Beast") == 4 + 1


def test_out_of_the_sun_needs_height_and_cannot_be_dodged():
    bout = knowing("Out of the Sun", weapon=BOW)
    with pytest.raises(Refusal, match="must first climb"):
        bout.act("maneuver", "Rook")
    bout.act("climb")
    bout.act("wait")
    bout.act("maneuver", "Rook", ONE, then=[1, 1, 1])
    assert bout.damage("Rook") == 4


@pytest.mark.parametrize(("dice", "damages"), [(ONE, [0, 6, 6, 0]), ("20 19 18", [6, 0, 0, 0])])
def test_a_lobbed_flask_bursts_round_the_mark_or_on_the_lobber(dice, damages):
    flask = Dose("1", "Flask", PotionEffect("burst", 6))
    bout = Bout([fencer("Bo"), fencer(knows=["Flask Lob"], potions=(flask,))], [fencer("Rook"), beast()])
    bout.act("attack", "Rook", MISS)
    bout.act("maneuver", "Rook", dice, potion="1")
    assert [bout.damage(each) for each in ("Ada", "Bo", "Rook", "Beast")] == damages


def test_ringing_the_stone_shakes_all_beside_you_for_a_round():
    bout = knowing("Ring the Stone", distance=0)
    bout.act("maneuver", dice=ONE)
    bout.act("attack", "Ada", "20 20")
    assert Condition.SHAKEN not in bout["Rook"].conditions


def test_nobody_passes_the_plank_without_winning_an_exchange():
    bout = Bout([fencer(knows=["Hold the Plank"]), fencer("Bo")], [fencer("Rook")])
    bout.act("maneuver")
    with pytest.raises(Refusal, match="must spend the action"):
        bout.act("step", band=2)
    bout.until("Rook")
    for move in (moves.Act("Rook", "attack", "Bo"), moves.Act("Rook", "run", band=0)):
        with pytest.raises(Refusal, match="Ada holds the way"):
            bout.play(move)
    bout.act("attack", "Ada", ONE)
    bout.until("Rook")
    bout.act("attack", "Bo", ONE)
    assert bout.damage("Bo") == 4


def test_a_cloak_snare_disarms_and_does_not_wound():
    bout = knowing("Cloak Snare")
    bout.act("maneuver", "Rook", ONE)
    assert (bout["Rook"].weapon.name, bout.damage("Rook")) == ("Unarmed", 0)


def test_a_talon_break_frees_whoever_is_held():
    bout = Bout([fencer(knows=["Talon Break"]), fencer("Bo")], [beast(powers=("grab",))])
    bout.until("Beast")
    bout.act("attack", "Bo", ONE)
    bout.act("maneuver", "Beast", "5 20")
    assert not bout["Bo"].rooted


def test_a_campaigns_own_maneuver_is_read_out_and_others_say_why_not():
    own = Technique("Teapot", "Sword", price="A spout", effect="Scalds.")
    bout = duel(fencer(maneuvers=(own, technique("Stoop"), technique("Tangle", "Net"))))
    assert [each.why_not for each in choices(bout.fight, "Ada") if each.group == "maneuver"] == [
        "",
        "Stoop is flown from the saddle, in a dogfight.",
        "Tangle is tied to a weapon that Ada lacks: Net.",
    ]
    bout.act("maneuver")
    assert (bout.said, bout.turn) == (
        ["Ada uses Teapot, for the GM to apply. Price: A spout. Scalds."],
        "Ada",
    )
