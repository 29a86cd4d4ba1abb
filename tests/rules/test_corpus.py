"""Every written line, filled for every kind of life."""

import re
from collections import Counter
from itertools import combinations

import pytest

from chargen.content.house import house_setting
from chargen.rules.calling import callings
from chargen.rules.lives.corpus import REMARKS
from chargen.rules.lives.respeaking import respoken
from chargen.rules.phrases import Someone, fill
from chargen.rules.pronouns import HE, SHE, THEY

SETTING = house_setting()
CORPUS = SETTING.lives
WORDINGS = list(CORPUS.by_key.values())
THINGS = {
    **dict.fromkeys(("template", "job", "blocked"), "Owl Rider"),
    **dict.fromkeys(("city", "region", "nation", "port"), "Gupta"),
    **dict.fromkeys(("faith", "association", "tribe"), "the Open Wing"),
    **dict.fromkeys(("event", "earlier"), "the Hush"),
    **{"trade": "egg-candler", "ship": "Petrel", "brief": "You all sailed", "age": "thirty", "years": "nine"},
}


def filled(wording, pronouns, name="Ash"):
    people = {role: Someone(role.title() + "o", pronouns) for role in ("who", "foe", "mate", "other")}
    return fill(wording.text, {**THINGS, **people, "name": Someone(name, pronouns)})


def faults_in(text):
    faults = {
        "a leftover slot": r"[{}|]|::",
        "stray spacing": r"\s\s|\s[,.;]|^\s|\s$|\.\.|,,",
        "a straight quote": r'"',
        "no capital": r"(?:^|[.!?] )[a-z]",
        "no ending": r"[^.!?”]$",
        "a doubled word": r"\b(the|a|an|of|to|and) \1\b|\b(?:a|an) the\b",
        "a for an": r"\b[Aa] (?![Oo]ne|[Uu][ns][ie])[AEIOUaeiou]",
        "an for a": r"\b[Aa]n (?!h[eo])[^AEIOUaeiou]",
        "they was": r"\b[Tt]hey (?:still |never |no longer )?(?:was|is|has|does|[a-z]+[^sua]s)\b",
        "she were": r"\b(?:[Ss]he|[Hh]e) (?:still |never |no longer )?(?:were|are|have|do)\b",
    }
    return [fault for fault, pattern in faults.items() if re.search(pattern, text)]


@pytest.mark.parametrize("pronouns", [SHE, HE, THEY], ids=lambda each: each.they)
def test_every_line_is_grammatical_whoever_it_tells_of(pronouns):
    texts = (filled(each, pronouns) for each in WORDINGS)
    assert {text: faults for text in texts if (faults := faults_in(text))} == {}


def test_no_verb_is_left_singular_further_on_in_a_clause_about_they():
    loose = r"\{(?:who\.)?they\}[^.;:{]*, and (?:is|has|was|does)\b"
    assert [each.text for each in WORDINGS if re.search(loose, each.text)] == []


def test_every_line_says_whose_it_is_and_fits_with_the_longest_names():
    own = [each for pool in CORPUS.lines.values() for each in pool]
    own += [each for events in CORPUS.events.values() for event in events for each in event.fallout]
    assert [each.text for each in own if not re.search(r"\{name(’s)?\}", each.text)] == []
    assert not any("'" in each.text for each in WORDINGS)
    assert max(len(filled(each, THEY, "W" * 60)) for each in WORDINGS) <= 500


def test_every_event_has_a_short_caption():
    assert all(10 < len(each.gist) < 56 for events in CORPUS.events.values() for each in events)


def test_every_tag_is_one_that_a_life_can_meet():
    known = {
        *REMARKS,
        *("young", "grown", "old", "mature", "first", "kin", "weds", "had:romance"),
        *(f"{how}:{each.replace(' ', '-')}" for how in ("to", "was") for each in callings(SETTING.catalogue)),
        *(f"born:{each.id}" for each in SETTING.catalogue.of_kind("background")),
        *(f"brief:{theme}" for theme in CORPUS.themes),
        *(f"from:{kind}" for kind in ("block", "romance", "upheaval")),
        *(f"{how}:{nature}" for how in ("is", "in") for nature in ("dire", "harsh", "long")),
        *(f"{whose}:{role}" for whose in ("own", "other", "dead") for role in ROLES),
    }
    assert {tag for each in WORDINGS for tag in each.tags} <= known
    assert all(("other" in each.slots) == each.brings_back.startswith("other:") for each in WORDINGS)


ROLES = ("lover", "obstacle", "enemy", "rescuer")


def test_no_two_lines_share_a_long_run_of_words():
    def runs(wording):
        words = re.sub(r"\{[^}]*\}", "_", wording.text.lower()).split()
        found = zip(*(words[start:] for start in range(7)), strict=False)
        return {run for run in found if sum("_" in word for word in run) <= 1}

    assert [
        run for run, count in Counter(run for each in WORDINGS for run in runs(each)).items() if count > 1
    ] == []
    names = [event.name for events in CORPUS.events.values() for event in events]
    assert not [pair for pair in combinations(names, 2) if pair[0] in pair[1]]


def test_every_line_follows_a_new_name_and_new_pronouns():
    def told(wording, someone):
        people = {role: Someone(f"{role.title()} Crake", HE) for role in ("who", "foe", "mate", "other")}
        return fill(wording.text, {**THINGS, **people, "name": someone})

    before, after = Someone("Old Tom", THEY), Someone("李雲", SHE)
    for each in WORDINGS:
        assert respoken(each.text, told(each, before), ["Old Tom"], after, is_subject=True) == told(
            each, after
        )
