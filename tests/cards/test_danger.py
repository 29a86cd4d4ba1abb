import os
import threading
from random import Random

import pytest
from django.template.loader import render_to_string
from msgspec import Struct
from msgspec.structs import replace

from cards.games.danger import Likelihood, Trial, estimate, reckon
from cards.games.fight.trials import trial
from cards.services.danger import estimates
from chargen.rules.refusal import Refusal
from tests.fighting import creatures, fencer, setup_of


class Asker(Struct):
    process: int


def elsewhere(asker: Asker, rng: Random) -> Trial:
    return Trial(os.getpid() != asker.process, 1)


def test_the_margin_is_wilsons():
    assert [Likelihood.of(*each) for each in ((50, 100), (100, 100), (750, 1000))] == [
        Likelihood(50, 10),
        Likelihood(100, 4),
        Likelihood(75, 3),
    ]


def test_an_estimate_tells_of_winning_falling_and_length():
    trials = [Trial(rounds < 8, rounds, ("<Ada>",) * (rounds > 5)) for rounds in range(1, 11)]
    danger = reckon(trials)
    assert (danger.win.figure, danger.fall.figure, danger.rounds, danger.verdict) == (70, 50, 5, "Hard")
    page = render_to_string("danger/estimate.html", {"danger": danger})
    assert all(words in page for words in ("70%", "± 30", "mostly 2 to 9", "&lt;Ada&gt;", "10 times"))


def test_wounds_and_hidden_foes_count():
    ada, foes = fencer(rank=3), creatures("watchman")
    whole, hurt = setup_of([ada], foes), setup_of([replace(ada, wounds=ada.wounds.hurt(15))], foes)
    lurkers = [replace(whole.recruits[1], key=key, hidden=True) for key in "abc"]
    ambushed = replace(whole, recruits=(*whole.recruits, *lurkers))
    first, *others = (estimate(trial, each, 1, 40).win.figure for each in (whole, hurt, ambushed))
    assert first - 30 > max(others)


def test_a_fight_is_played_out_once_for_the_same_question(monkeypatch):
    monkeypatch.setattr(estimates, "SECONDS", 0)
    monkeypatch.setattr(estimates, "WORTH_KEEPING", 1)
    setup = setup_of([fencer(rank=6, score=14)], creatures("footpad"))
    danger = estimates.danger_of(trial, setup)
    assert danger.verdict == "Easy"
    assert estimates.danger_of(trial, setup) is danger
    with pytest.raises(Refusal, match="needs at least one foe"):
        estimates.danger_of(trial, setup_of([fencer()], []))


def test_any_game_can_be_tried_and_is_played_in_another_process():
    assert estimates.danger_of(elsewhere, Asker(os.getpid())).win.figure == 100


def test_too_many_at_once_are_refused(monkeypatch):
    monkeypatch.setattr(estimates, "_admitted", threading.Semaphore(0))
    with pytest.raises(Refusal, match="busy with other fights"):
        estimates.danger_of(elsewhere, Asker(0))
