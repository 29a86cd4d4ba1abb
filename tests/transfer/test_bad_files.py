import json
from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from chargen.formats.character import judge
from chargen.formats.reading import MOST_BYTES, read_document
from chargen.rules.refusal import Refusal
from chargen.services.characters import MOST_CHARACTERS
from tests.cast import Person, case
from tests.lives import gisten, play_on
from tests.transfer.files import census
from tests.transfer.pages import pages_of
from volant.demo import make_demo
from volant.transfer.campaigns import export_campaign, import_campaign

HEAD = b'{"format": "volant-campaign", "version": 1, '
ODD = {
    bool: [True, False],
    int: [0, 1, 2, 3, -1, 99, 32767, 2**31 - 1, 2**70, None],
    str: ["", " ", "x", "W" * 60, "<b>/{0}%s\n", None],
    list: [[], [[]], ["x"], [1]],
    dict: [{}, {"x": 1}],
    type(None): [1, 2, "x"],
}


def places(value, path=()):
    """The path to everything in a document."""
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inside:
        yield (*path, key)
        yield from places(each, (*path, key))


def changed(document, path, value):
    document = deepcopy(document)
    reduce(getitem, path[:-1], document)[path[-1]] = value
    return document


def assert_refused(data, cause):
    before = census()
    with pytest.raises(Refusal, match=cause):
        import_campaign(data)
    assert census() == before


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(HEAD, "cut short", id="truncated"),
        pytest.param(b"\x89PNG\r\n\x1a\n", "not JSON", id="picture"),
        pytest.param(b"[]", "names no format", id="list"),
        pytest.param(json.dumps(case("gisten")).encode(), "should be volant-campaign", id="character"),
        pytest.param(b'{"format": "volant-campaign", "version": 2}', "version 2, newer", id="newer"),
        pytest.param(b" " * (MOST_BYTES + 1), "too large", id="large"),
        pytest.param(HEAD + b'"x": ' + b"[" * 40 + b"]" * 40 + b"}", "too deeply", id="deep"),
        pytest.param(b"[" * 100_000, "too deeply", id="bottomless"),
        pytest.param(HEAD + b'"version": 1}', "'version' twice", id="twice"),
        pytest.param(HEAD + b'"x": NaN}', "NaN", id="nan"),
        pytest.param(HEAD + b'"campaign": {"name": "\\ud800"}}', "half of a character", id="surrogate"),
        pytest.param(HEAD + b'"campaign": {"name": "Nobody"}}', "is a GM", id="no-gm"),
    ],
)
def test_what_is_no_campaign_file_is_refused_with_the_cause(data, cause):
    assert_refused(data, cause)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("charcters",), [], "unknown field 'charcters'"),
        (("campaign", "name"), "W" * 81, "at most 80 characters"),
        (("players", 1, "name"), "GRETA ", "Two players"),
        (("players", 1, "id"), 1, "used twice"),
        (("batches", 0, "redraw"), "always", r"batches\[0\].*redraw"),
        (("batches", 0, "stage"), "playing", r"batches\[0\].stage"),
        (
            ("characters",),
            [{"id": n, "name": "", "age": 30} for n in range(MOST_CHARACTERS + 1)],
            "length <=",
        ),
        (("characters", 0, "age"), 62, r"<= 61 at 'characters\[0\].age'"),
        (("characters", 0, "age"), 21, "stack of Gisten Koury: Burglar costs 5"),
        (("characters", 0, "owner"), 7, "No player before it has the id 7"),
        (("characters", 0, "attributes", "STR"), 6, "add up to 46"),
        (("stacks", 0, "picks"), ["Ride"], "not Ride"),
        (("stacks", 6, "position"), 5, "place of an earlier row"),
        (("stacks", 6, "position"), 9, "count up from 0"),
        (("stories", 0, "card"), "5C\n", "one like 2C"),
        (("stories", 0, "beat"), 2**40, "beat must be from 0 to"),
    ],
)
def test_a_fault_deep_in_a_campaign_is_named_and_nothing_is_kept(campaign, ada, path, value, cause):
    play_on(gisten(ada), ada, "block", "No.")
    document = json.loads(export_campaign(campaign, for_gm=True))
    assert_refused(json.dumps(changed(document, path, value)).encode(), cause)


def test_numbers_may_be_written_as_other_programs_write_them():
    file = case("gisten") | {"version": "1", "age": 33.0, "aging": {"str": "0"}}
    document = read_document(json.dumps(file).encode("utf-8-sig"), "volant-character")
    assert judge(document)["skills"] == case("gisten.expected")["skills"]


@pytest.mark.django_db
def test_a_damaged_campaign_is_either_refused_or_opens_on_every_page():
    rng, accepted = Random(1), []
    document = json.loads(export_campaign(make_demo().campaign, for_gm=True))
    for part in rng.sample(list(document)[2:], 18):
        path = rng.choice([(part,), *places(document[part], (part,))])
        damaged = changed(document, path, rng.choice(ODD[type(reduce(getitem, path, document))]))
        try:
            accepted.append(import_campaign(json.dumps(damaged).encode()))
        except Refusal:
            continue
        document = damaged
    assert len(accepted) > 3
    gm = Person(accepted[-1].campaign, accepted[-1])
    assert {gm.client.get(page).status_code for page in pages_of(gm.campaign, rng)} <= {200, 302, 404, 422}
