import pytest

from chargen.models.belongings import Purse
from chargen.rules.belongings.gear import Holding
from chargen.services.association.ledger import books_of
from chargen.services.belongings.holding import purse_of, things_of
from chargen.services.belongings.loot import hand_out
from chargen.services.setting import setting_of


def bare(gm, name, owner=None, coin=0, **fields):
    """A character who has just this money, and nothing else."""
    character = gm.campaign.characters.create(name=name, age=30, owner=owner and owner.player, **fields)
    Purse.objects.create(campaign=gm.campaign, character=character, coin=coin)
    return character


def given(gm, holder, key, count=1):
    item = setting_of(gm.campaign).outfitter.items[key]
    hand_out(gm.player, holder, [Holding(item, count)])
    return next(each for each in things_of(gm.campaign, holder) if each.item == item)


def has(campaign, holder):
    return purse_of(campaign, holder).coin, [str(each.holding) for each in things_of(campaign, holder)]


def all_money(campaign):
    return sum(each.coin for each in campaign.purses.all()) + 240 * books_of(campaign).balance


@pytest.fixture
def ash(gm, ada):
    return bare(gm, "Ash", ada, 500)


@pytest.fixture
def birch(gm, bo):
    return bare(gm, "Birch", bo, 10)
