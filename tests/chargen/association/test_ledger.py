import datetime
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from chargen.content.associations import house_prices
from chargen.models.ledger import Asset
from chargen.rules.association.audit import audit
from chargen.rules.association.books import Books, Posting
from chargen.rules.refusal import Refusal
from chargen.services.association import assets, ledger, shopping
from chargen.services.association.ledger import books_of


class Clerk:
    """Makes random moves, and keeps its own count of the cash and the assets without reading the ledger."""

    def __init__(self, me, rng):
        self.me, self.rng = me, rng
        self.cash, self.held = 0, set()
        self.effects = {}

    def did(self, cash=0, gained=(), lost=()):
        self.cash += cash
        self.held = (self.held | set(gained)) - set(lost)
        self.effects[self.me.campaign.entries.last().id] = (cash, gained, lost)

    def any_asset(self):
        """Now and then one that has gone, which must be refused."""
        every = list(self.me.campaign.assets.all())
        held = [each for each in every if each.id in self.held]
        return self.rng.choice(held if held and self.rng.random() < 0.7 else every)

    def purchase(self):
        ware = self.rng.choice(list(house_prices().values()))
        asset = shopping.buy(self.me, ware.key, self.rng)
        assert ware.price <= self.cash
        self.did(-ware.price, gained=[asset.id])

    def money(self):
        kind, amount = self.rng.choice(["income", "income", "expense", "loss"]), self.rng.randint(1, 300)
        ledger.record_money(self.me, kind, "Chance", amount)
        self.did(amount if kind == "income" else -amount)

    def sale(self):
        ledger.part_with(self.me, asset := self.any_asset(), "sale", amount := self.rng.randint(0, 60))
        assert asset.id in self.held
        self.did(amount, lost=[asset.id])

    def loss(self):
        ledger.part_with(self.me, asset := self.any_asset(), "loss")
        assert asset.id in self.held
        self.did(lost=[asset.id])

    def giving_back(self):
        shopping.give_back(self.me, asset := self.any_asset())
        assert asset.id in self.held
        self.did(asset.price, lost=[asset.id])

    def reversal(self):
        ledger.reverse(self.me, entry := self.rng.choice(list(self.me.campaign.entries.all())))
        cash, gained, lost = self.effects.pop(entry.id)
        assert self.held >= set(gained) and not self.held & set(lost)
        self.did(-cash, gained=lost, lost=gained)


@pytest.mark.parametrize("seed", range(6))
def test_the_ledger_always_adds_up_to_the_balance(gm, campaign, seed):
    clerk, made, written = Clerk(gm.player, Random(seed)), Counter(), []
    shopping.set_capital(gm.player, 500)
    clerk.did(500)
    clerk.purchase()
    moves = [*[clerk.purchase, clerk.reversal, clerk.money] * 2, clerk.sale, clerk.loss, clerk.giving_back]
    for _ in range(100):
        move, before = clerk.rng.choice(moves), books_of(campaign)
        try:
            move()
            made[move.__name__] += 1
        except Refusal:
            made["refused"] += 1
            assert books_of(campaign) == before
        books = books_of(campaign)
        assert books.balance == books.running(whole=False)[-1][1] == clerk.cash
        assert {asset for asset in books.last_word if books.holds(asset)} == clerk.held
        earlier, written = written, list(campaign.entries.values())
        assert written[: len(earlier)] == earlier
    audit(books, dict(campaign.assets.values_list("id", "price")))
    assert gm.get("ledger").context["lines"][0][1] == clerk.cash
    assert made.keys() >= {"purchase", "sale", "loss", "reversal", "money", "refused"}


def test_a_mistake_is_corrected_by_a_reversing_entry_that_players_can_read(gm, ada, campaign, balance):
    gm.does("record-money", kind="income", text="Salt", amount=410, date="2026-03-14", story_date="3 Thaw")
    mistake = campaign.entries.get()
    gm.does("reverse-entry", mistake.id, why="Swapped figures")
    assert (balance(), mistake.date) == (0, datetime.date(2026, 3, 14))
    text = ada.get("ledger").text
    assert all(words in text for words in ("14 Mar 2026", "3 Thaw", "+410", "−410", "Swapped figures"))
    assert gm.is_refused("reverse-entry", mistake.id) == "That entry has already been reversed."
    assert "cannot be reversed" in gm.is_refused("reverse-entry", mistake.reversal.id)


def test_a_sale_must_be_reversed_before_its_purchase(gm, campaign, skiff, balance):
    gm.does("sell-asset", skiff.id, amount=9)
    assert "Sold for 9" in gm.get("assets").text
    purchase, sale = skiff.entries.all()
    assert "reverse its sale first" in gm.is_refused("reverse-entry", purchase.id)
    assert "no longer has" in gm.is_refused("lose-asset", skiff.id)
    gm.does("reverse-entry", sale.id)
    assert books_of(campaign).holds(skiff.id) and balance() == 85


def test_a_loss_can_bring_debt_but_spending_cannot(gm, funded, balance):
    assert gm.post("record-money", kind="expense", text="A feast", amount=101).json() == {
        "sentence": "A feast costs 101 crowns, and the association has only 100 left.",
        "field": "amount",
    }
    gm.does("record-money", kind="loss", text="A fine", amount=130)
    assert balance() == -30 and "In debt" in gm.get("ledger").text
    gm.does("record-purchase", name="A kitten", category="stores", price=0)


def test_the_desk_buys_on_and_off_the_list_while_locked(gm, campaign, funded, balance):
    gm.does("lock-association", locked="on")
    gm.does("record-purchase", key="owls", category="stores")
    gm.does("record-purchase", key="courier", category="stores", price=10, title="Bargain")
    assert "needs a price" in gm.is_refused("record-purchase", name="Idol", category="stores")
    assert "not both" in gm.is_refused("record-purchase", key="owls", name="Idol", category="stores")
    assert [(str(each), each.category, each.price) for each in campaign.assets.all()] == [
        ("Flight of owls", "flights", 40),
        ("Bargain (Courier)", "ships", 10),
    ]
    assert balance() == 50
    gm.does("lock-association")
    assert "came by the GM’s desk" in gm.is_refused("give-back", campaign.assets.last().id)


def test_changes_of_mind_while_shopping_are_kept_but_folded_away(ada, skiff):
    ada.does("buy-asset", key="owls")
    ada.does("give-back", skiff.id)
    ada.does("choose-capital", capital=250)
    assert [balance for _, balance in ada.get("ledger").context["lines"]] == [210, 250]
    whole = ada.get("ledger", whole="").context["lines"]
    assert [balance for _, balance in whole] == [210, 310, 60, 45, 85, 100]


def test_a_long_ledger_turns_pages_and_has_a_limit(gm, monkeypatch):
    monkeypatch.setattr(ledger, "MOST_ENTRIES", 60)
    for _ in range(60):
        ledger.record_money(gm.player, "income", "Rent", 1)
    assert [balance for _, balance in gm.get("ledger", page=2).context["lines"]] == list(range(10, 0, -1))
    assert "at most 60 entries" in gm.is_refused("record-purchase", key="trainee", category="stores")
    assert not Asset.objects.exists()


def test_an_asset_has_a_state_and_a_keeper_that_players_see(gm, ada, skiff):
    keeper = ada.rolls()
    gm.does("update-asset", skiff.id, state="away")
    gm.does("update-asset", skiff.id, keeper=keeper.id)
    gm.does("update-member", keeper.id, status="dead")
    text = ada.get("assets").text
    assert "Away" in text and keeper.name in text and "(dead)" in text
    assert "must be one of" in gm.is_refused("update-asset", skiff.id, keeper=keeper.id + 1)
    assets.update_asset(gm.player, skiff, keeper="")
    assert "No keeper" in ada.get("asset", skiff.id).text


SOUND = (
    Posting(1, "capital", 100),
    Posting(2, "purchase", -15, asset=7),
    Posting(3, "sale", 9, asset=7),
    Posting(4, "reversal", -9, asset=7, reverses=3),
)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ((*SOUND, Posting(5, "income", -1)), "does not add up"),
        ((*SOUND[:3], replace(SOUND[3], amount=-8)), "does not add up"),
        ((*SOUND, Posting(5, "reversal", 9, asset=7, reverses=4)), "does not add up"),
        ((*SOUND[:3], Posting(4, "loss", 0, asset=7)), "out of turn"),
        ((*SOUND[:3], Posting(4, "reversal", 15, asset=7, reverses=2)), "out of turn"),
        ((*SOUND, Posting(5, "purchase", -15, asset=7)), "out of turn"),
        ((*SOUND, Posting(5, "capital", 1)), "more than one capital"),
        (SOUND[:1], "no purchase"),
    ],
)
def test_a_ledger_from_a_file_is_audited(fault, words):
    audit(Books(SOUND), {7: 15})
    with pytest.raises(Refusal, match=words):
        audit(Books(fault), {7: 15})
