"""Holding a ledger that came from a file to the rules that the desk keeps as it writes."""

from collections.abc import Mapping

from chargen.rules.association.books import Books, Posting
from chargen.rules.refusal import Refusal


def _is_sound(posting: Posting, prices: Mapping[int, int]) -> bool:
    match posting.kind, posting.asset:
        case "capital" | "income", None:
            return posting.amount > 0
        case "expense" | "loss", None:
            return posting.amount < 0
        case "purchase", int(asset):
            return posting.amount == -prices[asset]
        case "sale", int():
            return posting.amount >= 0
        case "loss", int():
            return posting.amount == 0
    return False


def _undoes(posting: Posting, undone: Posting) -> bool:
    opposite = (posting.amount, posting.asset) == (-undone.amount, undone.asset)
    return (
        opposite and posting.kind == "reversal" != undone.kind and (undone.founding or not posting.founding)
    )


def audit(books: Books, prices: Mapping[int, int]) -> None:
    """`prices` has what each asset cost."""
    by_id = {each.id: each for each in books.postings}
    histories: dict[int, list[Posting]] = {}
    for number, posting in enumerate(books.postings, 1):
        undone = by_id[posting.reverses] if posting.reverses is not None else None
        if not (_undoes(posting, undone) if undone else _is_sound(posting, prices)):
            raise Refusal(f"Entry {number} of the ledger does not add up as a {posting.kind}.")
        if posting.asset is None:
            continue
        # An asset's entries in force: its purchase, and perhaps then the sale or loss of it.
        history = histories.get(posting.asset)
        if history is None and posting.kind == "purchase":
            histories[posting.asset] = [posting]
        elif history and history[-1] == undone:
            history.pop()
        elif history and len(history) == 1 and posting.kind in ("sale", "loss"):
            history.append(posting)
        else:
            raise Refusal(f"Entry {number} of the ledger is out of turn for its asset.")
    if histories.keys() != prices.keys():
        raise Refusal("The ledger has no purchase for one of the assets.")
    if sum(each.kind == "capital" for each in books.in_force) > 1:
        raise Refusal("The ledger has more than one capital.")
