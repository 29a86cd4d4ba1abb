"""Who may deal for whom. Anyone may for the stores, and the record says who did."""

from chargen.models.belongings import Belonging
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.services.belongings.holding import Holder
from chargen.services.cast.sight import known_to, open_to


def holder_known_to(me: Player, character_id: int | None) -> Holder:
    if character_id is None:
        return None
    return me.campaign.characters.filter(known_to(me)).select_related("membership").get(pk=character_id)


def _check_acts_for(me: Player, holder: Holder) -> None:
    if holder and not holder.may_be_edited_by(me):
        raise Refusal(f"Only their player or the GM can touch the belongings of {holder}.")


def acting_for(me: Player, character_id: int | None) -> Holder:
    holder = holder_known_to(me, character_id)
    _check_acts_for(me, holder)
    return holder


def check_receives(holder: Holder, field: str = "to") -> None:
    """What the dead and the retired had can still be given away."""
    if holder and holder.departure:
        raise Refusal(f"{holder} is {holder.departure}, and has no more use for it.", field)


def thing_of(me: Player, belonging_id: int) -> Belonging:
    rows = me.campaign.belongings.filter(open_to(me, "character")).select_related("character")
    if (row := rows.filter(pk=belonging_id).first()) is None:
        raise Refusal("That is not there any more. Someone may have just taken it.")
    _check_acts_for(me, row.character)
    return row
