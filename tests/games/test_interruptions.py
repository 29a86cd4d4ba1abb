import msgspec
from msgspec.structs import replace

from cards.games.meddling.view import board_of, keepers
from tests.games.playing import Playing


def latecomer(game):
    entrant = replace(game.record.setup.entrants[0], seat="South", character="Dogwood")
    return game("South", "join", entrant=msgspec.to_builtins(entrant))


def test_a_standing_pass_outlasts_cards_on_others_and_ends_when_touched():
    game = Playing("2C 3H 4S AD", "5C 6C 7C 8C", "9C 10C JC QC").all_announce()
    game("East", "pass", standing=True)("West", "pass", standing=True).play("North", "2C", "Ash")
    game("North", "announce", template="warrior")
    assert game.awaited == ["North"]
    assert game.play("North", "3H", "Birch", "warrior").awaited == ["North", "East"]
    assert game("East", "pass", standing=True).play("North", "AD", on="3H").awaited == ["North", "East"]
    assert game.play("North", "4S").awaited == ["East", "West"]


def test_a_standing_pass_looks_like_any_other_and_lasts_one_round():
    plain = Playing("2C", "3C").all_announce()("East", "pass")
    standing = Playing("2C", "3C").all_announce()("East", "pass", standing=True)
    assert board_of(plain.table, plain.room.catalogue) == board_of(standing.table, standing.room.catalogue)
    assert standing.all_pass().all_announce("warrior").awaited == ["North", "East"]


def test_a_shield_is_the_creators_and_travels_with_the_character():
    game = Playing("2S 2H", "3H 3C")("North", "shield").all_announce().play("North", "2S").all_pass()
    game.all_announce("warrior")("East", "shield", up=False)
    game.refuses("shielded", "East", "play", card="3H", character="Ash", template="burglar")
    assert game("North", "shield", up=False).play("East", "3H", "Ash", "burglar").course("Ash").heart == "3H"


def test_a_card_is_taken_back_only_by_its_player_while_nothing_has_followed():
    game = Playing("2C 2S", "3S 3C", "4C 5C").all_announce().play("North", "2C", "Birch")("West", "pass")
    game.refuses("not a card that you played", "East", "take-back", card="2C")
    assert game("North", "take-back", card="2C").course("Birch").template == "thief"
    assert (game.hand("North"), game.awaited) == ("2S 2C", ["North", "East", "West"])
    game.play("North", "2C", "Birch")("East", "announce", template="warrior")
    game.refuses("followed", "North", "take-back", card="2C")


def test_a_card_that_drew_another_cannot_be_taken_back():
    game = Playing("2S", "3C", redraw="last-card").all_announce().play("North", "2S")
    game.refuses("drew another", "North", "take-back", card="2S")


def test_a_pending_spade_moves_the_original_seats_only_and_later_ones_follow_the_new_order():
    game = latecomer(Playing("2S 3S", "2C 3C", then="QH KH").all_announce().play("North", "2S"))
    game.refuses("between rounds", "", "reorder", seats=["East", "North"])
    assert (game.all_pass().held, game.hand("South")) == (["Birch", "Ash", "Dogwood"], "QH KH")
    game.refuses("every seat once", "", "reorder", seats=["East", "North"])
    game("", "reorder", seats=["North", "South", "East"]).all_announce("warrior").play(
        "North", "3S"
    ).all_pass()
    assert keepers(game.table) == {"Ash": "North", "Birch": "South", "Dogwood": "East"}


def test_a_late_hand_takes_what_the_stack_and_discards_allow():
    game = Playing("2S 3S 4S", "2C 3C 4C", then="QH")
    game.table = replace(game.table, stack=game.table.stack[:1])
    assert latecomer(game.all_announce().play("North", "2S")).all_pass().hand("South") == "QH 2S"


def test_a_latecomer_does_not_keep_the_others_at_the_table():
    game = latecomer(Playing("2S", "2C", age=18).all_announce()).all_pass()
    game("North", "stop")("East", "stop")("South", "announce", template="thief").all_pass()
    assert (game.table.phase, game.table.character("Dogwood").finished) == ("done", False)


def test_the_gm_waives_prerequisites_but_not_the_cost():
    game = Playing("2S", "2C", age=22)("", "allow", character="Ash", template="burglar-advanced")
    game.refuses("needs Burglar", "East", "announce", template="burglar-advanced")
    game("North", "announce", template="burglar-advanced")("East", "announce", template="thief").all_pass()
    assert game.professions("Ash") == ["burglar-advanced"]
    game.refuses("costs 5 points", "", "allow", character="Ash", template="warrior-advanced")


def test_stopping_redraws_and_finishing_without_cards():
    game = Playing("2S", "2C", redraw="last-card")("", "stop-redraws").all_announce().play("North", "2S")
    assert game.hand("North") == ""
    game("", "finish")
    assert (game.table.phase, game.professions("Ash"), game.held) == ("done", ["thief"], ["Birch", "Ash"])


def test_keep_decides_who_goes_home_with_whom():
    for keep, owner in (("holder", "East"), ("creator", "North")):
        game = Playing("2S", "2C", keep=keep).all_announce().play("North", "2S")("", "finish")
        assert keepers(game.table)["Ash"] == owner
