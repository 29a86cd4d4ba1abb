from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from chargen.content.gazetteer import tables
from chargen.formats.region import judge
from chargen.rules.gazetteer import editing, rolling
from chargen.rules.gazetteer.dice import Dice
from chargen.rules.gazetteer.entries import Entry, text_of, texts, under
from chargen.rules.gazetteer.headings import HEADINGS
from chargen.rules.gazetteer.region import CITY_POINTS, CITY_SIZES, RESOURCES, TERRAINS, UNCHARTED
from chargen.rules.gazetteer.skyland import draw
from chargen.rules.refusal import Refusal

TAME = tables(mature=False)
MATURE = {
    *("Sexual", "Scarring", "Orgies", "Sexual Barter", "Nudity", "Cull Orphans", "Cull Deformities"),
    *("Cull Elderly", "Slavery", "Premarital Sex"),
}
ODDITIES = ("economic", "interpersonal", "leisure", "fashion", "taboo")


def rolled(kind, seed, mature=False):
    return rolling.reroll(Dice(tables(mature=mature), Random(seed)), kind, ())


def write(entries, key, text, slot=0):
    return editing.write(TAME, "region", entries, HEADINGS["region"][key], slot, text)


def assert_legal(kind, entries):
    for key in HEADINGS[kind]:
        assert len(set(texts(entries, key))) == len(under(entries, key)) >= 1, key
    if kind == "region":
        cities = under(entries, "city")
        assert all(city.good for city in cities)
        judge(
            {
                "size": text_of(entries, "size"),
                "terrain": text_of(entries, "terrain"),
                "resources": {key: texts(entries, key) for key in RESOURCES},
                "cities": [{"size": CITY_SIZES[city.points]} for city in cities],
                "traits": {trait.text: trait.points for trait in under(entries, "trait")},
            }
        )
    single = {"region": ODDITIES, "religion": ("deity", "influence")}.get(kind, HEADINGS[kind])
    assert all(len(under(entries, key)) == 1 for key in single)


@pytest.mark.parametrize("kind", HEADINGS)
def test_every_roll_is_legal_and_so_is_every_reroll_around_what_is_kept(kind):
    for seed in range(150):
        rng, entries = Random(seed), rolled(kind, seed)
        assert_legal(kind, entries)
        share = rng.random()
        entries = tuple(replace(entry, kept=rng.random() < share) for entry in entries)
        again = rolling.reroll(Dice(TAME, rng), kind, entries)
        assert_legal(kind, again)
        assert {entry for entry in entries if entry.kept} <= set(again)


def test_a_region_can_be_finished_by_rolling_after_any_run_of_edits():
    for seed in range(60):
        rng, entries = Random(seed), UNCHARTED
        dice = Dice(TAME, rng)
        for step in range(40):
            heading = HEADINGS["region"][rng.choice(["terrain", "size", "city", "trait", *RESOURCES])]
            slot = 0 if heading.choices else rng.randrange(4)
            kept = {
                each for each in entries if each.kept and (each.heading, each.slot) != (heading.key, slot)
            }
            try:
                if rng.random() < 0.3:
                    entries = rolling.roll_entry(dice, "region", entries, heading, slot)
                elif heading.noun and rng.random() < 0.5:
                    entries = editing.set_points(entries, heading, slot, rng.randint(1, 3))
                else:
                    entries = write(
                        entries, heading.key, rng.choice(heading.choices or ("", f"No. {step}")), slot
                    )
            except Refusal:
                continue
            assert kept <= set(entries)
        filled = rolling.fill(dice, "region", entries)
        assert_legal("region", filled)
        assert {each for each in entries if each.text and each.heading != "city"} <= set(filled)


def test_rolled_resources_give_way_to_a_new_terrain_and_written_ones_do_not():
    fertile = rolling.fill(Dice(TAME, Random(1)), "region", write(UNCHARTED, "terrain", " FERTILE"))
    fertile = write(fertile, "vegetable", "Moon melons", slot=2)
    assert texts(write(fertile, "terrain", "arid"), "vegetable") == ["Moon melons"]
    with pytest.raises(Refusal, match="room for 1 of the vegetable resources and 2 are kept"):
        write(write(fertile, "vegetable", "Sky kelp"), "terrain", "arid")


def test_two_traits_cannot_take_all_seven_points():
    trait = HEADINGS["region"]["trait"]
    entries = editing.set_points(write(write(UNCHARTED, "trait", "Proud"), "trait", "Sly", 1), trait, 0, 4)
    with pytest.raises(Refusal, match="3 traits or more"):
        editing.set_points(entries, trait, 1, 3)


def test_mature_entries_are_rolled_only_when_turned_on():
    def seen(mature):
        rolls = (rolled(kind, seed, mature) for kind in ("religion", "tribe") for seed in range(120))
        return {entry.text for entries in rolls for entry in entries} & MATURE

    assert seen(mature=False) == set()
    assert seen(mature=True) == MATURE


def test_the_tables_are_rich_and_the_published_lists_whole():
    for key in (*RESOURCES, "condition", *ODDITIES):
        assert len({each.text for each in TAME.options[key] if each.standing == "house"}) >= 20
    assert all(resource.goods for key in RESOURCES for resource in TAME.options[key])
    published = Counter(
        key for key, table in TAME.options.items() for each in table if each.standing == "published"
    )
    del published["trait"]
    assert published == {
        **{"deity": 4, "communication": 11, "hierarchy": 5, "influence": 3, "obligation": 7, "worship": 6},
        **{"heresy": 5, "duty": 10, "paraphernalia": 10, "theme": 4},
        **{"tribal-belief": 11, "tribal-oddity": 11, "tribal-taboo": 11},
    }


def test_rolled_regions_differ_and_hang_together():
    regions = [rolled("region", seed) for seed in range(10)]
    for one, other in combinations(regions, 2):
        assert len({each.text for each in one} & {each.text for each in other}) < len(one) / 3
    sources = [TAME.source_of(each, city.good) for each in regions for city in under(each, "city")]
    assert all(sources)
    assert sources.count("from trade") < len(sources) / 3
    for each in regions:
        assert len({TAME.option("condition", text).family for text in texts(each, "condition")}) == 4


def test_the_skyland_shows_every_region_and_city_and_is_always_the_same():
    for count in range(1, 13):
        regions = [rolled("region", count * 20 + n) for n in range(count)]
        picture = draw(regions)
        assert picture == draw([each[::-1] for each in regions])
        lands = [land for isle in picture.isles for land in isle.lands]
        for region, land in zip(regions, lands, strict=True):
            drawn = [figure.symbol for figure in land.upon if figure.symbol.startswith("city")]
            assert sorted(drawn) == sorted(f"city-{city.points}" for city in under(region, "city"))
            assert land.terrain == text_of(region, "terrain")
            assert all(name in picture.description for name in texts(region, "name") + texts(region, "city"))


@pytest.mark.parametrize("terrain", TERRAINS)
def test_the_land_grows_with_its_size_and_holds_still_while_it_is_named(terrain):
    bare = [(Entry("terrain", text=terrain), Entry("size", text=size)) for size in CITY_POINTS]
    small, medium, large = (draw([each]) for each in bare)
    assert small.width < medium.width < large.width
    assert draw([(*bare[0], Entry("name", text="Dak"))]).isles[0].rock == small.isles[0].rock
