"""Whatever the release offered is still offered. Things may be added, if nobody has to use them."""

import json
from pathlib import Path

import pytest

from tests.released import surface

RELEASED = json.loads((Path(__file__).parent / "1.0.0" / "surface.json").read_text())


def _name(parameter):
    return parameter.partition("=")[0]


def _in_order(parameters):
    return parameters[: parameters.index("*")] if "*" in parameters else parameters


def breaks(then, now):
    """Why a call that suited the parameters `then` might not suit them `now`, or might do something else."""
    if now is None:
        return "it can no longer be called"
    places = [_name(each) for each in _in_order(then) if not each.startswith("**")]
    if [_name(each) for each in _in_order(now)][: len(places)] != places:
        return f"it must still begin with {places}"
    present, known = {_name(each): each for each in now}, {_name(each) for each in then}
    for each in then:
        if each != "*" and _name(each) not in present:
            return f"{_name(each)} is gone"
        if "=" in each and present[_name(each)] != each:
            return f"{each} has become {present[_name(each)]}"
    needed = [each for each in now if "=" not in each and "*" not in each and each not in known]
    return f"{needed[0]} is new, and needs a default" if needed else ""


@pytest.mark.parametrize(
    ("now", "is_compatible"),
    [
        ("a b=1 * c", True),
        ("a=0 b=1 d=2 * e=3 c=4", True),
        ("a b=1 c=None **more", True),
        ("a d=2 b=1 * c", False),
        ("a * b=1 c", False),
        ("z b=1 * c", False),
        ("a b * c", False),
        ("a b=2 * c", False),
        ("a b=1", False),
        ("a b=1 * c d", False),
    ],
)
def test_only_optional_additions_count_as_compatible(now, is_compatible):
    assert (not breaks(["a", "b=1", "*", "c"], now.split())) == is_compatible


def test_every_route_keeps_its_name_address_and_methods():
    now = surface.routes()
    assert not [
        route for route, methods in RELEASED["routes"].items() if set(methods) - {*now.get(route, ())}
    ]
    assert set(RELEASED["sockets"]) <= set(surface.sockets())


def test_every_command_takes_what_it_took():
    now = surface.commands()
    faults = {command: breaks(then, now.get(command)) for command, then in RELEASED["commands"].items()}
    assert not {command: fault for command, fault in faults.items() if fault}


def test_every_setting_is_still_read():
    assert not set(RELEASED["variables"]) - set(surface.variables())


def test_no_released_migration_has_been_edited():
    assert not RELEASED["migrations"].items() - surface.migrations().items()


def _fault(name, then):
    try:
        thing = surface.find(name)
    except (ImportError, AttributeError):
        return "it is gone"
    return "" if then is None else breaks(then, surface.shape(thing))


def test_every_public_name_is_where_it_was_and_takes_what_it_took():
    faults = [f"{name}: {fault}" for name, then in RELEASED["names"].items() if (fault := _fault(name, then))]
    assert not faults, "\n".join(faults)
