"""Suggested names, kits and lines of backstory."""

import re
from itertools import product
from random import Random
from string import Formatter

import pytest

from chargen.content import builtin
from chargen.content.kits import kit
from chargen.content.names import suggest_name
from chargen.content.stories import suggest_story, suggestions
from chargen.rules.catalogue import LIFESTYLES


def test_names_come_in_thousands_and_in_two_parts():
    rng = Random(1)
    names = {suggest_name(rng) for _ in range(6000)}
    assert len(names) > 2500
    assert [name for name in names if not re.fullmatch(r"[A-Z][a-z]+ [A-Z][a-z]+", name)] == []


@pytest.mark.parametrize("suggest", [suggest_name, lambda rng: suggest_story("escape", rng)])
def test_suggestions_follow_the_seed(suggest):
    first, again = ([suggest(Random(seed)) for seed in range(10)] for _ in range(2))
    assert first == again
    assert len(set(first)) > 1


def test_every_lifestyle_and_calling_has_a_kit_of_its_own():
    kits = [kit(lifestyle, calling) for lifestyle, calling in product(LIFESTYLES, (*builtin.callings(), ""))]
    assert len(set(kits)) == len(kits)
    for lines in kits:
        assert 7 <= len(set(lines)) == len(lines) <= 10, lines


@pytest.mark.parametrize("lifestyle", [None, "", "Princely"])
def test_an_unknown_lifestyle_is_equipped_as_middle(lifestyle):
    assert kit(lifestyle, "sailor") == kit("Middle", "sailor")


def test_an_unknown_calling_is_equipped_as_a_traveller():
    assert kit("Poor", "cloud painter") == kit("Poor", "")


def test_a_kit_forgives_case_and_spacing():
    assert kit("rich", " Avian  Knight") == kit("Rich", "avian knight")


@pytest.mark.parametrize(
    ("kind", "fewest", "blanks"),
    [
        ("block", 20, {"name", "template"}),
        ("romance", 20, {"name", "template"}),
        ("upheaval", 20, set()),
        ("escape", 20, set()),
        ("joker", 8, set()),
    ],
)
def test_story_lines_are_single_sentences_that_suit_anyone(kind, fewest, blanks):
    lines = suggestions(kind)
    assert len(set(lines)) == len(lines) >= fewest
    for line in lines:
        assert {field for _, field, _, _ in Formatter().parse(line) if field is not None} == blanks, line
        assert re.fullmatch(r"[^.]+\.", line), line
        assert not re.search(r"\b(he|she|him|his|hers?|himself|herself)\b", line, re.IGNORECASE), line
        assert not re.search(r"\ban? \{template\}", line, re.IGNORECASE), line


def test_braces_in_names_are_kept_as_typed():
    line = suggest_story("block", Random(1), name="Ana {template} {", template="Cook {name} {0}")
    assert "Ana {template} {" in line
    assert "Cook {name} {0}" in line


def test_a_table_of_suggested_names_has_no_two_who_answer_to_the_same_one():
    for seed in range(50):
        rng, table = Random(seed), []
        for _ in range(10):
            table.append(suggest_name(rng, table))
        assert len({name.split()[0] for name in table}) == 10
