from chargen.models.birds import Bird
from chargen.services.association.ledger import books_of
from chargen.services.birds.flights import flocks_of
from chargen.services.calendar.passing import pass_days, turn_back


def flight(gm, key="owls"):
    gm.does("choose-capital", capital=200)
    gm.does("buy-asset", key=key)
    return flocks_of(gm.campaign)[-1]


def test_two_design_a_breed_within_one_budget_and_buy_a_flight_of_it(campaign, gm, ada, bo):
    ada.does("begin-breed")
    key = campaign.strains.get().key
    ada.does("rate-breed", key, quality="speed", rating=5)
    bo.does("rate-breed", key, quality="turn", rating=5)
    bo.does("endow-breed", key, gift="carries-two", has="on")
    ada.does("describe-breed", key, name="Swift <b>")
    assert "1 point over the 20" in ada.is_refused("endow-breed", key, gift="hover", has="on")
    breed = campaign.strains.get().breed
    assert (breed.speed, breed.turn, breed.gifts, breed.points) == (5, 5, ("carries-two",), 20)

    assert "has nothing left" in ada.is_refused("buy-flight", key, price=40)
    gm.does("choose-capital", capital=100)
    assert "now costs 40" in ada.is_refused("buy-flight", key, price=12)
    ada.does("buy-flight", key, price=40)
    [flock] = flocks_of(campaign)
    assert (flock.breed, books_of(campaign).balance) == (breed, 60)
    assert "Swift &lt;b&gt;" in bo.get("flight", flock.asset.pk).text
    assert "the breed stays" in ada.is_refused("remove-breed", key)
    gm.does("lock-association", locked="on")
    assert "Only the GM" in ada.is_refused("buy-flight", key)


def test_a_flight_from_the_price_list_is_six_named_birds_before_anything_is_written(campaign, gm, ada):
    flock = flight(gm)
    names = [each.bird.name for each in flock.flyers]
    assert len(set(names)) == len({each.quirk for each in flock.flyers}) == 6 and flock.key == "owls"
    assert all(name in ada.get("print-flight", flock.asset.pk).text for name in names)
    assert not Bird.objects.exists()
    ada.does("rename-bird", flock.asset.pk, 2, name="Hoot")
    assert [each.bird.name for each in flocks_of(campaign)[0].flyers] == [*names[:2], "Hoot", *names[3:]]
    assert "Hoot" in ada.get("search", q="hoot").text


def test_a_flight_that_a_gm_wrote_in_gets_the_breed_that_its_name_suggests(campaign, gm):
    gm.does("record-purchase", name="Six old cranes", category="flights", price=0)
    assert flocks_of(campaign)[0].key == "olive-cranes"


def test_a_player_seats_only_their_own_rider_on_one_free_bird(campaign, gm, ada, bo):
    campaign.batches.update(cards=False)
    id, hers, his = flight(gm).asset.pk, ada.rolls(), bo.rolls(2)
    for place in (0, 1):
        ada.does("seat-rider", id, place, rider=hers.id)
    assert [each.bird.rider for each in flocks_of(campaign)[0].flyers[:2]] == [None, hers]
    assert "Ask their player" in bo.is_refused("seat-rider", id, 1, rider=his.id)
    assert "not your character" in bo.is_refused("seat-rider", id, 2, rider=hers.id)


def test_a_birds_wounds_heal_with_the_calendar_and_come_back_with_it(campaign, gm):
    gm.does("mark-bird", flight(gm).asset.pk, 0, more=99)
    hurt = flocks_of(campaign)[0].flyers[0]
    assert (hurt.marked, hurt.is_fit) == (hurt.breed.boxes, False)
    week = pass_days(gm.player, 7)
    assert flocks_of(campaign)[0].flyers[0].marked == hurt.marked - 7
    turn_back(gm.player, week)
    assert flocks_of(campaign)[0].flyers[0].marked == hurt.marked
