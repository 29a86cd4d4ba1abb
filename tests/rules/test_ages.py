from random import Random

import pytest

from chargen.content.builtin import catalogue
from chargen.rules import surprise
from chargen.rules.life import born
from chargen.rules.lives.ages import ages_along


@pytest.mark.parametrize("age", [15, 17, 18, 24, 33, 50, 61])
def test_a_life_only_grows_older_and_never_passes_its_age(age):
    rng = Random(age)
    steps = surprise.rest_of_life(catalogue(), born(age, surprise.scores(rng)), rng)
    ages = ages_along(age, steps)
    assert len(ages) == len(steps) + 1
    assert ages[:3] == (0, 12, min(age, 18))
    assert list(ages) == sorted(ages) and age - 4 <= ages[-1] <= age
    assert all(ages_along(age, steps[:count]) == ages[: count + 1] for count in range(len(steps)))
