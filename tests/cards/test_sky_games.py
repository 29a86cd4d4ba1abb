"""Dogfights and battles on the live layer: what they cost the campaign, and what a rewind gives back."""

from random import Random

import pytest

from cards.games.battle.state import BattleSetup
from cards.services.battle.mustering import Squadron, open_battle
from cards.services.dogfight.scrambling import Scramble, Squad, open_dogfight
from chargen.models.journal import Happening
from chargen.rules.refusal import Refusal
from chargen.services.association.ledger import books_of
from chargen.services.birds.flights import flocks_of
from chargen.services.ships.fleet import owned_ships
from tests.brawling import swordsman
from tests.cast import Person
from tests.live import Live
from volant.transfer.campaigns import export_campaign, import_campaign


@pytest.fixture
def hers(gm, ada):
    gm.does("choose-capital", capital=200)
    for key in ("owls", "surface-lander"):
        gm.does("buy-asset", key=key)
    return swordsman(ada)


def copied(gm, game):
    player = import_campaign(export_campaign(gm.campaign, for_gm=True))
    return Live(Person(player.campaign, player), player.campaign.matches.get(game=game))


def test_a_birds_wounds_stay_and_a_rewind_takes_them_back_even_in_a_copy(gm, ada, hers):
    ada.does("seat-rider", flocks_of(gm.campaign)[0].asset.pk, 3, rider=hers.id)
    live = Live(gm, open_dogfight(gm.campaign, Scramble({hers.id: ""}, Squad(1)), Random(1)))
    live.move(gm, "inflict", who=f"{live.key(hers)}-bird", damage=4)
    live.move(gm, "inflict", who=live.key(hers), damage=2)
    for each in (copied(gm, "dogfight"), live):
        campaign = each.match.campaign
        assert [it.marked for it in flocks_of(campaign)[0].flyers] == [0, 0, 0, 4, 0, 0]
        assert sum(campaign.characters.get().marked.values()) == 2
        each.rewind(1)
        assert not flocks_of(campaign)[0].flyers[3].marked and not campaign.characters.get().marked


def test_a_trait_point_is_spent_only_when_the_choice_is_shown(gm, ada, bo, hers):
    his = swordsman(bo, 2)
    live = Live(gm, open_dogfight(gm.campaign, Scramble({hers.id: "", his.id: ""}, Squad(1)), Random(1)))
    live.move(ada, "choose", who=live.key(hers), manoeuvre="level", effort={"traits": [hers.traits[0][0]]})
    assert not hers.spent_traits.exists() and "Level out" in live.seen_by(ada)["dock"]
    live.move(gm, "fly-on")
    assert hers.spent_traits.count() == 1 and live.state.fight.round == 2
    assert "Rewind" in gm.get("last-round-of-dogfight", live.match.pk).text
    live.rewind(1)
    assert not hers.spent_traits.exists() and not live.state.choices and not live.match.paused


def test_the_gms_form_refuses_what_cannot_fly_and_estimates_what_can(gm, hers):
    form = {"party": hers.id, "raiders_count": 0}
    assert gm.is_refused("open-dogfight", **form) == "Choose at least one foe."
    assert gm.is_refused("open-dogfight", **form, **{"foe:footpad": 1}) == "Footpad cannot fly."
    assert "at most 8" in gm.is_refused("open-dogfight", **form, wingmates_count=8, **{"foe:storm-drake": 1})
    assert "The party wins" in gm.get("dogfight-danger", **form, **{"foe:lantern-moth": 1}).text
    assert "A ship is lost" in gm.get("battle-danger", party=hers.id, ours0="courier", theirs0="gunboat").text
    assert not gm.campaign.matches.exists()


def alongside(gm, hers, station="deck"):
    ship = owned_ships(gm.campaign)[0]
    squadron = Squadron([str(ship.asset.pk)], ["pumice-skiff"], {hers.id: station}, "poor")
    return Live(gm, open_battle(gm.campaign, squadron, BattleSetup((), distance=2), Random(1)))


def sortie(live, ada, hers, order):
    """She cannot fail, and the enemy lies still."""
    foe, rank = live.state.ships[1].key, live.state.sailors[0].block.knack("Command").rank
    for post, *words in (("helm", "steer", "0"), ("guns", "lay", ""), ("deck", "rally", "helm")):
        live.move(live.gm, "order", post=f"{foe}:{post}", order=words[0], on=words[1])
    live.move(live.gm, "order", post=f"{live.state.ships[0].key}:guns", order="lay")
    live.move(live.gm, "order", post=f"{live.state.ships[0].key}:helm", order="steer", on="0")
    live.move(
        ada,
        "order",
        post=live.key(hers),
        order=order,
        at=foe,
        effort={"entered": " ".join(["1"] * (rank + 1))},
    )
    return Live(live.gm, live.gm.campaign.matches.last())


def test_a_boarding_opens_a_fight_whose_result_brings_a_prize_to_the_ledger(gm, ada, hers):
    live, balance = alongside(gm, hers), books_of(gm.campaign).balance
    fight = sortie(live, ada, hers, "board")
    assert fight.match.game == "fight" and ada.get("sortie", live.match.pk).url == ada.url(
        "fight", fight.match.pk
    )
    if not fight.state.ending:
        fight.move(gm, "end", winner="party")
    assert live.state.ending == "party" and Happening.objects.filter(kind="battle").exists()
    ended, foe = live.now(), live.state.ships[1]
    with pytest.raises(Refusal, match="Only the GM"):
        live.move(ada, "dispose", ship=foe.key)
    live.move(gm, "dispose", ship=foe.key)
    assert books_of(gm.campaign).balance > balance
    with pytest.raises(Refusal, match="sold already"):
        live.move(gm, "dispose", ship=foe.key, keep=True)
    live.rewind(ended)
    live.move(gm, "dispose", ship=foe.key, keep=True)
    assert (books_of(gm.campaign).balance, owned_ships(gm.campaign)[1].design.name) == (balance, foe.name)
    assert import_campaign(export_campaign(gm.campaign, for_gm=False))
    for each in (copied(gm, "battle"), live):
        each.rewind(1)
        assert len(owned_ships(each.match.campaign)) == each.match.campaign.matches.count() == 1
        assert not Happening.objects.filter(night__campaign=each.match.campaign, kind="battle").exists()


def test_a_launch_opens_a_dogfight_on_the_associations_birds_and_dice_can_settle_it(gm, ada, hers):
    live = alongside(gm, hers)
    air = sortie(live, ada, hers, "launch")
    assert air.state.wings[air.key(hers)].perch == (0, 0)
    live.move(gm, "sail-on")
    after = live.state
    air.move(gm, "end", winner="party")
    assert not after.sortie and live.state == after


def test_damage_stays_on_the_ship_a_loss_reaches_the_ledger_and_a_rewind_undoes_both(gm, hers):
    live = alongside(gm, hers, "helm")
    with pytest.raises(Refusal, match="in another battle"):
        alongside(gm, hers)
    live.move(gm, "hole", ship=live.state.ships[0].key, on="Cm1", damage=2)
    holed = live.now()
    live.move(gm, "end")
    assert owned_ships(gm.campaign)[0].scars == {"Cm1": 2}
    live.rewind(holed)
    assert not owned_ships(gm.campaign)[0].scars
    live.move(gm, "end", winner="foes")
    assert not owned_ships(gm.campaign) and "taken in battle" in gm.campaign.entries.last().text
    live.rewind(holed)
    assert not owned_ships(gm.campaign)[0].scars


def test_a_character_who_is_put_out_leaves_their_station_to_the_crew(gm, ada, bo, hers):
    squadron = Squadron(["gunboat"], ["gunboat"], {hers.id: "helm", swordsman(bo, 2).id: "guns"})
    live = Live(gm, open_battle(gm.campaign, squadron, rng=Random(1)))
    ada.does("take-damage", hers.id, damage=40)
    assert str(hers) not in live.seen_by(bo)["waiting"] and "offering" not in live.seen_by(ada)["dock"]
