from tests.games.playing import Playing


def test_cards_are_dealt_one_at_a_time_from_the_first_seat():
    game = Playing("2C 3C", "4H 5H")
    assert game.record.setup.deck[:4] == ("2C", "4H", "3C", "5H")
    assert (game.hand("North"), game.hand("East")) == ("2C 3C", "4H 5H")


def test_announcing_again_forgets_the_old_announcement_and_its_picks():
    game = Playing("9H", "2C")
    game("North", "announce", template="drifter", picks=["Lore"])("North", "announce", template="thief")
    game("East", "announce", template="thief").play("North", "9H", "Ash", "drifter")
    assert game.course("Ash").owes == "pick"


def test_an_announcement_must_be_legal_and_fully_picked():
    game = Playing("9H", "2C")
    game.refuses("needs Thief", "North", "announce", template="burglar")
    game.refuses("a pick of Lore or Ride", "North", "announce", template="drifter")
    game.refuses("not Sneak", "North", "announce", template="drifter", picks=["Sneak"])
    game.refuses("Profession", "North", "announce", template="petty-noble")


def test_nobody_plays_or_passes_while_announcing_and_nobody_announces_afterwards():
    game = Playing("7S", "2C")
    game.refuses("Cards wait", "North", "play", card="7S")
    game.refuses("Nobody passes", "North", "pass")
    game.all_announce().refuses("closed", "North", "announce", template="warrior")


def test_a_character_stops_only_with_fewer_than_five_points():
    game = Playing("7S", "2C", age=18)
    game.refuses("only below 5", "North", "stop")
    game.all_announce().all_pass()("North", "stop")("East", "announce", template="warrior")
    game.refuses("finished", "East", "play", card="2C", character="Ash")
    game.play("North", "7S").all_pass()
    assert (game.professions("Ash"), game.held) == (["thief"], ["Birch", "Ash"])


def test_a_table_of_the_very_young_is_done_at_once():
    assert Playing("7S", "2C", age=15).table.phase == "done"


def test_a_club_owes_a_new_announcement_and_cancelling_it_restores_the_first():
    game = Playing("5C 2S", "5D 3S").all_announce().play("North", "5C", "Birch")
    game.refuses("blocks Thief", "East", "announce", template="thief")
    assert game("East", "announce", template="warrior").course("Birch").template == "warrior"
    assert game.play("East", "5D", on="5C").course("Birch").template == "thief"


def test_a_club_needs_a_course_and_a_heart_does_not():
    game = Playing("5C 6C 2H", "2S 3S 4S").all_announce().play("North", "5C", "Birch")
    game.refuses("no course", "North", "play", card="6C", character="Birch")
    game.refuses("blocks Thief", "North", "play", card="2H", character="Birch", template="thief")
    assert game.play("North", "2H", "Birch", "warrior").course("Birch").template == "warrior"


def test_a_character_with_everything_blocked_sits_the_round_out():
    game = Playing("2C 3C 4C", "2S 3S 4S").all_announce().play("North", "2C", "Birch")
    game("East", "announce", template="warrior").play("North", "3C", "Birch")
    game("East", "announce", template="drifter", picks=["Ride"]).play("North", "4C", "Birch").all_pass()
    assert (game.table.round, game.professions("Birch")) == (2, [])


def test_only_a_higher_heart_wins_but_any_club_blocks_it_and_reopens_the_field():
    game = Playing("AH 9H 3H", "KH 2C 2S").all_announce().play("North", "9H", "Birch", "warrior")
    game.refuses("only a higher", "North", "play", card="3H", character="Birch", template="drifter")
    game.play("North", "AH", "Birch", "drifter")
    game.refuses("only a higher", "East", "play", card="KH", character="Birch", template="thief")
    assert game.play("East", "2C", "Birch").course("Birch").template == "warrior"
    assert game.play("East", "KH", "Birch", "thief").course("Birch").heart == "KH"


def test_diamonds_cancel_equal_or_lower_and_revive_what_is_beneath():
    game = Playing("9S 8D KD", "9D AD 2C").all_announce().play("North", "9S")
    game.refuses("too low", "North", "play", card="8D", on="9S")
    game.play("East", "9D", on="9S").refuses("already cancelled", "North", "play", card="KD", on="9S")
    assert game.play("North", "KD", on="9D").all_pass().held == ["Birch", "Ash"]
    game.all_announce("warrior").refuses("this round", "East", "play", card="AD", on="9S")


def test_each_spade_moves_every_character_one_seat_and_hands_stay():
    game = Playing("2S 2C", "3S 3C", "4C 5C").all_announce().play("North", "2S").play("East", "3S")
    assert game.held == ["Ash", "Birch", "Cedar"]
    assert (game.all_pass().held, game.hand("West")) == (["Birch", "Cedar", "Ash"], "4C 5C")


def test_a_card_clears_passes_and_a_pick_does_not():
    game = Playing("9H 2S", "2C 3C").all_announce()("East", "pass").play("North", "9H", "Birch", "drifter")
    assert game.awaited == ["North", "East"]
    game.refuses("No pick", "North", "pick", picks=["Lore"])
    assert game("North", "pass")("East", "pass").table.round == 1
    assert game("East", "pick", picks=["ride"]).table.character("Birch").life.skills["Ride"] == 1


def test_an_announcements_picks_serve_a_heart_for_the_same_template():
    game = (
        Playing("9H 2S", "2C 3C")
        .all_announce("drifter", picks=["Lore"])
        .play("North", "9H", "Birch", "drifter")
    )
    assert game.course("Birch").owes == ""


def test_passing_twice_or_with_an_empty_hand_changes_nothing():
    game = Playing("2S", "2C", "3C").all_announce().play("North", "2S")("East", "pass")
    before = game.table
    assert game("East", "pass")("North", "pass").table == before


def test_with_no_cards_left_a_round_settles_on_the_last_announcement():
    game = Playing("2S", "3S").all_announce().play("North", "2S").play("East", "3S").all_announce("warrior")
    assert (game.table.round, game.professions("Ash")) == (3, ["thief", "warrior"])


def test_the_last_card_draws_at_once():
    game = Playing("2S", "3S", redraw="last-card", then="QH").all_announce().play("North", "2S")
    assert (game.hand("North"), game.awaited) == ("QH", ["North", "East"])


def test_a_draw_with_nothing_to_draw_waits_for_the_round_to_settle():
    game = Playing("2S", "3C", redraw="last-card")
    game.table = game.table.__replace__(stack=())
    assert game.all_announce().play("North", "2S").hand("North") == ""
    assert game.all_pass().hand("North") == "2S"


def test_each_round_gives_short_hands_one_card_in_seat_order_after_the_last_round_too():
    game = Playing("2S 3S", "4S 2C", "3C 4C", redraw="each-round", then="QH KH AH")
    game.all_announce().play("East", "4S").play("North", "2S").play("North", "3S")(
        "", "last-round"
    ).all_pass()
    assert [game.hand(seat) for seat in ("North", "East", "West")] == ["QH", "2C KH", "3C 4C"]
    game.refuses("done", "North", "pass")


def test_a_joker_acts_at_once_in_either_phase_and_announcements_stay_with_characters():
    orders = set()
    for seed in range(12):
        game = Playing("X1 AD", "2C 3C", "4C 5C", jokers=True)
        game.table = game.table.__replace__(seed=str(seed))
        game("North", "announce", template="warrior").play("North", "X1")
        orders.add(tuple(game.held))
        assert sorted(game.held) == ["Ash", "Birch", "Cedar"]
        assert game.course("Ash").template == "warrior"
    assert len(orders) > 3
    game.refuses("joker cannot be taken back", "North", "take-back", card="X1")
    for seat in game.awaited:
        game(seat, "announce", template="thief")
    game.refuses("joker cannot be cancelled", "North", "play", card="AD", on="X1")


def test_a_required_story_must_be_told():
    game = Playing("2S", "3C", stories="required").all_announce()
    game.refuses("line of backstory", "North", "play", card="2S", story="  ")
    game.refuses("500 characters", "North", "play", card="2S", story="x" * 501)
    assert game.play("North", "2S", story="The watch came at dawn.").hand("North") == ""
