"""The GM's acts on people and the door. They show in the log of any game that is going on."""

from cards.services.live import steering
from chargen.models.campaign import Player
from chargen.services import campaigns, seats
from chargen.services.changes import changing


def remove_player(gm: Player, player: Player) -> None:
    with changing(gm.campaign):
        seats.remove(player)
        for match in gm.campaign.matches.all():
            steering.vacate(match, gm, player)


def set_gm(gm: Player, player: Player, *, is_gm: bool) -> None:
    with changing(gm.campaign):
        seats.set_gm(player, is_gm=is_gm)
        steering.log_act(gm, "makes {} a GM too." if is_gm else "makes {} a player only.", player.name)


def set_door(gm: Player, *, is_open: bool) -> None:
    with changing(gm.campaign):
        campaigns.update_campaign(gm.campaign, door_open=is_open)
        steering.log_act(gm, f"{'opens' if is_open else 'closes'} the door to new players.")


def change_invite(gm: Player) -> None:
    with changing(gm.campaign):
        campaigns.change_invite(gm.campaign)
        steering.log_act(gm, "changes the invite.")


def answer_ask(gm: Player, ask_id: int, *, approve: bool) -> None:
    with changing(gm.campaign):
        ask = seats.asks(gm.campaign).get(pk=ask_id)
        seats.answer_ask(ask, approve=approve)
        if approve:
            steering.log_act(gm, "lets another browser into the seat of {}.", ask.player.name)
