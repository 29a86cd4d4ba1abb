"""The sky chart, the jobs, and what is written for the surface."""

import re
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from chargen.rules.calendar.events import OldFace
from chargen.rules.expeditions import outlook
from chargen.rules.expeditions.chart import (
    COLUMNS,
    TRACTS,
    Drifter,
    apart,
    around,
    centre,
    surveyed,
    unrolled,
)
from chargen.rules.expeditions.drawing import pictured
from chargen.rules.expeditions.jobs import PARTS, Broker, Clientele
from chargen.rules.expeditions.vignettes import faults_of
from chargen.rules.expeditions.wilds import PURPOSES
from chargen.rules.phrases import Someone
from tests.fighting import SETTING

WILDS = SETTING.wilds
VIGNETTES = list(WILDS.every_vignette())
SKILLS = [each.name for each in SETTING.catalogue.skills]


def chart(seed):
    return unrolled(WILDS, Random(seed), lambda: "Elsewhere", 0)


@pytest.mark.parametrize("seed", range(20))
def test_names_on_the_chart_stay_inside_it_and_off_each_other(seed):
    sky = unrolled(WILDS, Random(seed), lambda: "The Tansywick Realm", 0)
    for day in range(0, 300, 30):
        names = pictured(sky, day, "The Swiftstow Ascendancy", range(0, TRACTS, 21), whole=True).names
        patches = [each.patch for each in names]
        assert len(patches) == len(sky.skylands) + 3
        assert all(it.wide / 2 < it.x < 906 - it.wide / 2 and 26 < it.y < 518 for it in patches)
        assert all(one.shared(other) < 0.1 * one.wide * one.high for one, other in combinations(patches, 2))


def test_every_vignette_is_whole_and_offers_a_choice_of_skills():
    faults = {
        it.name: found for it in VIGNETTES if (found := list(faults_of(it, SKILLS, SETTING.outfitter.items)))
    }
    assert not faults
    assert len({each.name for each in VIGNETTES}) == len(VIGNETTES) >= 120
    for pool in (*WILDS.countries, "gates", "feet", "harvests", "quarries", "surveys"):
        assert all(each.sign for each in WILDS.vignettes[pool]), pool
    used = Counter(skill for it in VIGNETTES for approach in it.approaches for skill in approach.skills)
    assert used.keys() == set(SKILLS)
    assert max(used.values()) < used.total() / 8


def test_each_country_has_places_that_frighten_and_places_that_are_beautiful_and_sad():
    assert len(WILDS.countries) >= 6
    for country in WILDS.countries:
        moods = Counter(each.mood for each in WILDS.vignettes[country])
        assert min(moods[each] for each in ("frightening", "beautiful", "sad")) >= 2, country
        assert any(country in each.places for each in SETTING.bestiary.creatures.values())


def test_no_two_vignettes_share_a_run_of_eight_words():
    def runs(vignette):
        words = re.findall(
            r"[\w’]+", " ".join([vignette.text, *(it.text for it in vignette.sequels)]).lower()
        )
        return {tuple(words[at : at + 8]) for at in range(len(words) - 7)}

    found = {each.name: runs(each) for each in VIGNETTES}
    assert not [(one, other) for one, other in combinations(found, 2) if found[one] & found[other]]


def test_every_belief_and_taboo_of_the_nations_tables_is_in_play():
    options = SETTING.gazetteer.options
    assert WILDS.tribes.creeds.keys() == {"", *(each.text for each in options["tribal-belief"])}
    assert WILDS.tribes.customs.keys() == {"", *(each.text for each in options["tribal-taboo"])}
    assert {skill for it in WILDS.tribes.customs.values() for skill in it.trial.skills} <= set(SKILLS)


def test_a_seed_gives_one_world_with_every_name_once():
    assert chart(1) == chart(1) != chart(2)
    for seed in range(5):
        tracts = chart(seed).tracts
        assert len({each.name for each in tracts}) == TRACTS
        assert {each.country for each in tracts} == WILDS.countries.keys()


def test_a_skyland_starts_where_it_is_put_and_never_jumps():
    for tract in range(TRACTS):
        skyland = Drifter("Any", "rival", tract, 100, 170)
        assert skyland.over(100) == tract
        assert all(apart(skyland.point(day), skyland.point(day + 1)) < 0.6 for day in range(0, 400, 7))
        assert all(0 <= skyland.over(day) < TRACTS for day in range(0, 4000, 53))
        assert all(apart(centre(tract), centre(each)) < 1.1 for each in around(tract))


def test_the_outlook_says_what_then_happens():
    for seed in range(8):
        sky, today = chart(seed), 30 * seed
        for spell in outlook.country_ahead(sky, today):
            days = range(today + spell.start, today + spell.start + spell.days)
            assert {sky.home.over(day) for day in days} == {spell.number} != {sky.home.over(days.stop)}
            assert spell.number in sky.known(today)
        for spell in outlook.meetings(sky, today):
            day = today + spell.start
            assert apart(sky.home.point(day), spell.neighbour.point(day)) <= outlook.RANGE
    assert all(
        any(it.neighbour.stance == "rival" for it in outlook.meetings(chart(seed), 0)) for seed in range(20)
    )


def test_the_known_world_only_grows_and_a_second_lap_crosses_new_country():
    sky = chart(3)
    known = [sky.known(day) for day in range(0, 400, 2)]
    assert all(earlier <= later for earlier, later in pairwise(known))
    assert len(known[0]) < 30 < len(known[COLUMNS * 9 // 2]) < len(known[-1]) < TRACTS


def test_what_a_file_leaves_out_is_made_afresh_round_what_it_kept():
    sky = chart(4)
    again = surveyed(WILDS, Random(9), sky.as_known(0).tracts)
    assert {at for at in range(TRACTS) if again[at] == sky.tracts[at]} >= sky.known(0)
    assert sum(one == other for one, other in zip(again, sky.tracts, strict=True)) < len(sky.known(0)) + 3


@pytest.mark.parametrize("purpose", PURPOSES)
def test_an_offer_is_in_reach_and_a_reroll_changes_only_its_part(purpose):
    face = OldFace("enemy", Someone("Maro"), Someone("Gisten"))
    clients, patrons = Clientele(SETTING.cultures, ["Gupta"], ["The Salt Guild"], [face]), set()
    for seed in range(12):
        broker = Broker(WILDS, chart(seed), 40, clients, (), Random(seed))
        offer = broker.offer(purpose)
        patrons.add(offer.patron)
        assert offer.goal and offer.secret and offer.reward and offer.deadline > 40
        assert offer.tract in broker.chart.known(40)
        assert WILDS.errands[purpose].landmark in ("", broker.chart.tract(offer.tract).landmark)
        for part in PARTS:
            again = broker.reroll(offer, part)
            assert [each for each in PARTS if getattr(again, each) != getattr(offer, each)] == [part]
    assert {"The Salt Guild", "Maro, Gisten’s old enemy"} < patrons
