import re
from pathlib import Path

from django.apps import apps

from volant.transfer.parts import PARTS, STAYS
from volant.transfer.rows import Rows

FIELDS = {
    f"{model.__name__}.{field.name}": model.__name__
    for model in apps.get_models()
    for field in (*model._meta.fields, *model._meta.many_to_many)
}
CARRIED = {name for part in PARTS for name in part.carries}


def test_everything_stored_either_travels_or_has_a_reason_to_stay():
    forgotten = [
        name
        for name, model in FIELDS.items()
        if name not in CARRIED and name not in STAYS and model not in STAYS and not name.endswith(".id")
    ]
    assert not forgotten, "Add these to a part in volant/transfer/parts, or to its STAYS"


def test_every_reason_to_stay_is_about_something_that_does():
    for name in STAYS:
        assert name in FIELDS or name in FIELDS.values()
        assert not any(each == name or each.startswith(f"{name}.") for each in CARRIED)


def test_the_manual_lists_every_part_with_its_limit():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text().split("## `volant-campaign`")[1]
    listed = dict(re.findall(r"^\| `(\w+)` \|.*\| ([\d,]*) ?\|$", manual, re.M))
    assert list(listed) == [part.key for part in PARTS]
    for part in PARTS:
        assert not isinstance(part, Rows) or listed[part.key] == f"{part.most:,}", part.key
