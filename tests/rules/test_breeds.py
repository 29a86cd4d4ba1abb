from itertools import product
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from chargen.content.house import house_setting
from chargen.rules.birds.breeds import BUDGET, GIFTS, HEADS, PATTERNS, QUALITIES, Breed
from chargen.rules.birds.plumage import plumage, plumage_code
from chargen.rules.refusal import Refusal
from tests.flying import BREEDS


def test_the_known_breeds_are_true_to_what_is_published():
    published = {each.name for each in BREEDS.values() if each.standing == "published"}
    assert published == {
        "Owl",
        "Glossy Raven",
        "Olive Crane",
        "Heron",
        "Kiwi",
        "Hummingbird",
        "Eagle",
        "Stork",
    }
    bird, raven, crane = (BREEDS[key] for key in ("hummingbirds", "glossy-ravens", "olive-cranes"))
    assert bird.speed > max(raven.speed, crane.speed) and bird.temper == 5 and bird.strength == 1
    assert set(BREEDS["owls"].gifts) == {"silence", "night-sight"}
    assert any(each.is_bat and "carries-two" in each.gifts for each in BREEDS.values())
    assert all(each.points <= BUDGET for each in BREEDS.values())
    assert BREEDS.keys() >= {
        key for key, each in house_setting().prices.items() if each.category == "flights"
    }


def test_a_breed_over_its_budget_is_refused():
    full = Breed("", 4, 4, 3, 3, 3, 3)
    for change in (lambda: full.rated("turn", 5), lambda: full.gifted("carries-two", has=True)):
        with pytest.raises(Refusal, match="2 points over the 20"):
            change()
    assert full.rated("turn", 1).gifted("carries-two", has=True).points == BUDGET


def test_every_picture_is_well_formed_and_every_quality_shows_in_it():
    for head, pattern, rating in product(HEADS, PATTERNS, (1, 5)):
        breed = Breed("", *[rating] * 6, tuple(GIFTS), head, pattern=pattern)
        assert ElementTree.fromstring(plumage(plumage_code(breed))).tag.endswith("svg")
    for head in ("wedge", "fox"):
        plain = Breed("", head=head)
        others = [replace(plain, **{each: 5}) for each in QUALITIES]
        others += [replace(plain, gifts=(each,)) for each in ("night-sight", "carries-two", "hover")]
        assert len({plumage(plumage_code(each)) for each in (plain, *others)}) == 1 + len(others)
    with pytest.raises(Refusal):
        plumage("wedge-<script>")
