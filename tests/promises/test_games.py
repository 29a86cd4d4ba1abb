"""What is promised of every live game, whichever are in `HOSTS`."""

import json
from typing import get_args

import pytest
from django.test import Client

from cards.services.live.host import HOSTS, host_of
from cards.services.live.showing import state_of
from tests.cast import Person
from tests.promises.routes import game_sweeps, pages, things_of
from volant.transfer.campaigns import export_campaign, import_campaign


def test_every_game_is_in_the_sample_in_the_sweeps_and_in_a_copy(gm):
    data = export_campaign(gm.campaign, for_gm=True)
    copy = import_campaign(data).campaign
    for game, sweep in game_sweeps().items():
        host = host_of(game)
        assert host.present and host.venue.part in json.loads(data), game
        assert set(sweep.MOVES) == {move.__struct_config__.tag for move in get_args(host.game.sent_type)}
        had, has = (list(each.matches.filter(game=game)) for each in (gm.campaign, copy))
        assert had, f"The sample campaign has no {game}: name a module in its venue's `sample`"
        assert [each.over for each in had] == [each.over for each in has]
        assert [each.outlays.count() for each in had] == [each.outlays.count() for each in has]
        if not had[0].batch:
            assert list(map(state_of, had)) == list(map(state_of, has)), game


@pytest.mark.parametrize("game", HOSTS)
def test_nobody_moves_for_another_or_learns_their_secrets(game, listen, gm, ada, bo):
    sweep, campaign = game_sweeps()[game], gm.campaign
    match, sealed, hidden = sweep.begin(gm, ada, bo)
    match.refresh_from_db()
    watcher = Person.joining(campaign, "Wim")
    sockets = {who: listen(who, match) for who in (gm, ada, bo, watcher, campaign)}
    for who in (campaign, bo, watcher):
        for do, fields in sweep.MOVES.items():
            refusal = sockets[who].move(do, **fields)
            assert refusal and "understood" not in refusal, (do, refusal)
            assert who is not campaign or "only watches" in refusal
    assert campaign.matches.get(pk=match.pk).version == match.version

    things = things_of(campaign)
    seen = {who: "".join(socket.heard) for who, socket in sockets.items()}
    seen[campaign] += Client().get(f"/screen/{campaign.screen_key}/").text
    for who in (gm, ada, bo):
        seen[who] += "".join(page.text for page in pages(who, things).values())
    assert sealed or hidden
    for secrets, keeper in ((sealed, ada), (hidden, gm)):
        for secret in secrets:
            assert [who for who, text in seen.items() if secret in text] == [keeper], secret
    for for_gm in (True, False):
        file = export_campaign(campaign, for_gm=for_gm).decode()
        assert not [secret for secret in sealed if secret in file]
        assert for_gm or not [secret for secret in hidden if secret in file]
        assert import_campaign(file.encode())
