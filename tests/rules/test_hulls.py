import json
from random import Random

import pytest

from chargen.content.house import house_setting
from chargen.formats.reading import read_document
from chargen.formats.ship import FORMAT, judge, read_design, write_design
from chargen.rules.refusal import Refusal
from chargen.rules.ships.design import Design, check_design, repair_bill, wants
from chargen.rules.ships.handling import exposed, qualities
from chargen.rules.ships.hull import Hull, Section, pieces
from tests.cast import case
from tests.flying import DESIGNS


def row(*integrities, function=""):
    return Hull(tuple(Section(f"s{x}", (x, 0, 0), each, function) for x, each in enumerate(integrities)))


def judged(document):
    return judge(read_document(json.dumps(document).encode(), FORMAT))


def test_the_worked_ship_gives_the_worked_result():
    assert judged(case("kestrel")) == case("kestrel.expected")


def test_a_ship_means_the_same_as_people_type_it():
    file = case("kestrel")
    file["sections"] = [
        {key.title(): value for key, value in each.items()} | {"Integrity": str(each["integrity"])}
        for each in file["sections"]
    ]
    file["salvos"] = [each | {"on": f" {each['on'].upper()} "} for each in file["salvos"]]
    assert judged(file) == case("kestrel.expected")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda file: file["sections"][2].update(at=[1, 1, 1]), "“top” is not joined"),
        (lambda file: file["sections"][2].update(at=[1, 0, 0]), "same place"),
        (lambda file: file["sections"][2].update(id="Bow"), "Two sections are called"),
        (lambda file: file["sections"][2].update(integrity=7), "from 1 to 6"),
        (lambda file: file["sections"][2].update(at=[1, 0]), "length 3"),
        (lambda file: file["sections"].clear(), "at least one section"),
        (lambda file: file["salvos"][1].update(further=[6]), "Salvo 2.*2 further dice, and lists 1"),
        (lambda file: file["salvos"][0].update(further=[1]), "Salvo 1.*0 further dice"),
        (lambda file: file["salvos"][0].update(dice=[0]), "1 to 6, and not 0"),
        (lambda file: file["salvos"][0].update(on="keel"), "no section “keel”"),
        (lambda file: file["salvos"].append({"on": "stern", "dice": [1]}), "Salvo 4.*no longer on the ship"),
        (lambda file: file["salvos"].append({"on": "waist", "dice": [1]}), "no longer on the ship"),
    ],
)
def test_a_bad_ship_is_refused_with_its_cause(change, cause):
    change(file := case("kestrel"))
    with pytest.raises(Refusal, match=cause):
        judged(file)


def test_every_number_is_read_before_the_salvo_and_further_dice_give_no_more():
    hull = row(1, 3, 1).struck("s1", [3, 2, 6], [6, 1])
    assert (hull.lost, hull.knocked_out) == ({"s0": 1, "s1": 2, "s2": 1}, ("s1",))


def test_of_two_equal_pieces_the_earlier_goes_on_and_nothing_left_has_no_mass():
    hull = row(2, 1, 2).struck("s1", [1])
    assert (list(hull.aboard), hull.adrift) == (["s0"], (("s2",),))
    assert row(2, 1, 3).struck("s1", [1]).adrift == (("s0",),)
    assert hull.struck("s0", [2, 2, 2]).mass == 0


def test_a_function_stops_at_half_but_batteries_and_masts_only_when_knocked_out():
    for function, works in (("helm", False), ("battery", True), ("mast", True)):
        hull = row(4, function=function).struck("s0", [4, 4])
        assert bool(hull.working(function)) is works and not hull.knocked_out
        assert not row(4, function=function).struck("s0", [5]).working(function)


def test_a_repair_is_at_or_under_the_present_integrity_and_restores_the_function():
    hull = row(4, function="battery").struck("s0", [5, 4])
    assert hull.repaired("s0", 3) == hull
    assert (hull.repaired("s0", 2).mass, hull.repaired("s0", 2).knocked_out) == (3, ())


def test_whatever_is_fired_the_ship_stays_one_piece_and_every_section_is_somewhere():
    rng = Random(1)
    for design in DESIGNS.values():
        hull = design.hull
        while hull.aboard:
            on, dice = rng.choice(list(hull.aboard)), [rng.randint(1, 6) for _ in range(3)]
            before, hull = (
                hull,
                hull.struck(on, dice, [rng.randint(1, 6) for _ in hull.further_dice(on, dice)]),
            )
            adrift = [id for piece in hull.adrift for id in piece]
            gone = [each.id for each in hull.sections if not hull.integrity(each)]
            assert sorted([*hull.aboard, *adrift, *gone]) == sorted(each.id for each in design.sections)
            assert len(pieces(list(hull.aboard.values()))) <= 1 and hull.mass <= before.mass


def test_a_battered_ship_is_light_and_a_keel_is_safe_while_it_is_covered():
    hull = DESIGNS["light-warship"].hull
    assert qualities(hull.damaged({"Em2": 4, "Dm2": 3})).speed > qualities(hull).speed
    assert "keel" not in [each.function for each in exposed(hull, "port")]
    assert "keel" in [each.function for each in exposed(hull.damaged({"Cm2": 4}), "port")]


def test_every_stock_design_can_be_built_travels_as_a_file_and_costs_about_its_listed_price():
    prices = house_setting().prices
    for key, design in DESIGNS.items():
        check_design(design)
        assert read_design(write_design(design)) == design
        assert key not in prices or (
            abs(design.price / prices[key].price - 1) < 0.1 and design.size == prices[key].ship
        )
    assert DESIGNS.keys() >= {key for key, each in prices.items() if each.category == "ships"}


def test_the_worked_ship_can_be_put_on_the_stocks_and_says_what_it_lacks():
    design = read_design(json.dumps(case("kestrel")).encode())
    assert (design.size, design.hull.mass, wants(design)[0]) == ("large", 18, "She needs a keel.")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda it: it.with_section((4, 0, 1), "", 1), "must touch"),
        (lambda it: it.without((1, 1, 0)), "holds the ship together"),
        (lambda it: it.with_section((0, 0, 0), "", 5), "no section of more than 4"),
        (lambda it: it.with_section((1, 1, 2), "", 1), "2 decks high"),
        (
            lambda it: it.with_section((0, 0, 0), "battery", 1).with_section((1, 0, 0), "battery", 1),
            "2 batteries",
        ),
        (lambda it: it.with_trait("Bold", 1), "only 7 points"),
    ],
)
def test_a_layout_keeps_within_its_size(change, cause):
    with pytest.raises(Refusal, match=cause):
        change(DESIGNS["pumice-skiff"])


def test_a_keel_lifts_only_so_much_and_repairs_cost_half_of_what_was_lost():
    heavy = DESIGNS["light-warship"].with_section((2, 1, 0), "keel", 1)
    assert wants(heavy) == ["Her keel lifts a mass of 16, and she has 30."]
    bill = repair_bill(Design("", sections=(Section("Am1", (0, 1, 0), 4, "battery"),)), {"Am1": 4})
    assert (bill.crowns, bill.days) == (6, 4)
