import json
import subprocess
import sys

import pytest

from chargen.formats.region import judge
from chargen.rules.refusal import Refusal
from tests.cast import CASES, case

DAKTARI = case("daktari")


def check(path):
    return subprocess.run([sys.executable, "-m", "volant", "check", path], capture_output=True, text=True)


def test_the_command_accepts_the_designers_region_and_refuses_a_city_too_many(tmp_path):
    accepted = check(CASES / "daktari.json")
    assert accepted.returncode == 0, accepted.stderr
    assert json.loads(accepted.stdout).items() >= case("daktari.expected").items()

    crowded = tmp_path / "crowded.json"
    crowded.write_text(json.dumps({**DAKTARI, "cities": [*DAKTARI["cities"], {"size": "small"}]}))
    refused = check(crowded)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "6 city points, and its cities would cost 7" in refused.stderr


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"size": "medium"}, "4 city points"),
        ({"terrain": "arid"}, "Arid land has 1 vegetable resource, not 3"),
        ({"resources": {**DAKTARI["resources"], "mineral": []}}, "1 mineral resource, not 0"),
        ({"resources": {**DAKTARI["resources"], "mineral": [" "]}}, "has no name"),
        ({"resources": {**DAKTARI["resources"], "magical": ["mana"]}}, "not “magical”"),
        ({"traits": {"Proud": 3, "Sly": 3, "Calm": 2}}, "add up to 8"),
        ({"traits": {"Proud": 5, "Sly": 1, "Calm": 1}}, "Proud has 5"),
        ({"traits": {"Proud": 4, "Sly": 3}}, "at least 3 traits"),
        ({"terrain": "swamp"}, "not “swamp”"),
        ({"cities": [{"size": "vast"}]}, "not “vast”"),
        ({"cities": 3}, "cities"),
    ],
)
def test_a_region_that_breaks_a_rule_is_refused_with_the_cause(change, cause):
    with pytest.raises(Refusal, match=cause):
        judge({**DAKTARI, **change})


@pytest.mark.parametrize(
    ("sizes", "left", "ship"), [([], 6, None), ([" Small"], 5, "small"), (["small", "MEDIUM"], 3, "large")]
)
def test_city_points_may_be_left_over(sizes, left, ship):
    result = judge({**DAKTARI, "terrain": "Fertile ", "cities": [{"size": size} for size in sizes]})
    assert (result["city_points_left"], result["largest_ship"]) == (left, ship)
