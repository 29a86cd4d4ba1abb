"""The modules' pure rules, and their tables as a stranger might write them."""

from copy import deepcopy
from fractions import Fraction
from random import Random

import msgspec
import pytest
import rtoml
from msgspec.structs import replace

from chargen.content.house import house_setting
from chargen.content.packs import shipped
from chargen.formats.pack import write_pack
from chargen.rules.dice import mechanics, step_dice
from chargen.rules.dice.check import Check
from chargen.rules.modules.faces import face_of
from chargen.rules.modules.frame import Bearer
from chargen.rules.modules.kinds import KINDS, Modules
from chargen.rules.modules.starship import read_tons
from chargen.rules.packs.modules import doubts
from chargen.rules.refusal import Refusal
from tests.modules.making import SCORES

PACKS = ("masks", "stars", "ants")


def after(bearer, module, state, nights=0):
    stored = {module.key: msgspec.to_builtins(state)}
    return replace(bearer, night=bearer.night + nights, **{"own" if module.own else "common": stored})


def test_the_packs_turn_on_every_module_and_name_only_their_own_skills():
    assert not house_setting().modules
    assert {each.key for pack in PACKS for each in shipped(pack).modules} == set(KINDS)
    assert not [each for pack in PACKS for each in doubts(shipped(pack))]
    astray = list(map(str, doubts(replace(house_setting(), modules=shipped("stars").modules))))
    assert "At modules.starship: It names the skill “Navigate”, which the pack does not have." in astray
    assert "At modules.mystic.calling: No template has the calling “mystic”." in astray


@pytest.mark.parametrize("pack", PACKS)
def test_a_packs_modules_survive_its_file(pack):
    document = rtoml.loads(write_pack(shipped(pack)).decode())
    assert msgspec.convert(document["modules"], Modules) == shipped(pack).modules


def test_the_register_has_777_masks_each_with_its_own_name_history_and_face():
    masks = shipped("masks").modules.masks
    register = masks.register
    assert [sum(each.order == at for each in register) for at in range(7)] == [111] * 7
    assert [sum(each.fate == fate for each in register) for fate in ("destroyed", "lost")] == [23, 11]
    faces = {tuple(stroke.path for stroke in face_of(each)[1:]) for each in register}
    assert len({it.name for it in register}) == len({it.history for it in register}) == len(faces) == 777
    assert not [each for each in register if "{" in each.name + each.history]
    sorted_keys = msgspec.to_builtins(masks, order="deterministic")
    assert msgspec.convert(sorted_keys, type(masks)).register == register
    assert register[1].name == "The Drowned Hound", "A stored number must go on meaning the same mask"


def test_the_pool_of_23():
    mystic, bearer = shipped("stars").modules.mystic, Bearer(scores=SCORES, calling="mystic")
    assert mystic.well(bearer) == (23, 0, 23, 0)
    for motive, points in (("calm", 1), ("calm", 5), ("anger", 3)):
        bearer = after(bearer, mystic, mystic.use(bearer, motive, points))
    assert mystic.well(bearer).left == 14
    assert mystic.well(replace(bearer, night=2)) == mystic.well(replace(bearer, night=9)) == (20, 3, 20, 3)


def test_dark_grows_with_evil_and_goes_with_good_until_a_mystic_falls_and_is_lost():
    mystic, bearer = shipped("stars").modules.mystic, Bearer(scores=SCORES, ranks={"Influence": 1})
    bearer = after(bearer, mystic, mystic.use(bearer, "anger", 10), nights=1)
    bearer = after(bearer, mystic, mystic.use(bearer, "good", 2))
    bearer = after(bearer, mystic, mystic.redeem(bearer))
    assert mystic.well(bearer)[:2] == (14, 8)
    with pytest.raises(Refusal, match="Only 8 dark points are left"):
        mystic.use(bearer, "evil", 9)
    bearer = after(bearer, mystic, mystic.use(bearer, "evil", 6), nights=1)
    assert mystic.well(bearer)[:2] == (14, 14) and not mystic.well(bearer).fallen
    bearer = after(bearer, mystic, mystic.use(bearer, "evil", 1), nights=1)
    assert mystic.well(bearer).fallen and not mystic.well(bearer).lost
    assert mystic.well(after(bearer, mystic, mystic.use(bearer, "anger", 14), nights=1)).lost


def test_a_rating_of_3_can_become_light_1_and_dark_5():
    mystic = replace(shipped("stars").modules.mystic, method="rating")
    bearer = Bearer(scores=SCORES, ranks={"Awareness": 3, "Influence": 1})
    for _ in range(2):
        bearer = after(bearer, mystic, mystic.focus(bearer, "dark"))
    assert mystic.sides(bearer) == {"light": 1, "dark": 5}
    with pytest.raises(Refusal, match="never goes below 1"):
        mystic.focus(bearer, "dark")
    with pytest.raises(Refusal, match="a power of 1 at most"):
        mystic.use(bearer, "light", 2)
    for _ in range(6):
        bearer = after(bearer, mystic, mystic.use(bearer, "dark", 5, "Influence"))
    with pytest.raises(Refusal, match="CHAR has no point left"):
        mystic.use(bearer, "dark", 1, "Influence")
    assert mystic.an_hour_on(bearer).marks == {"CHAR": 5}
    assert mystic.rating(replace(bearer, ranks={"Awareness": 9})) == 5


def test_the_albireo():
    starport = shipped("stars").modules.starship
    ship = starport.take_design(Bearer(), "Albireo")
    assert [each.tons for each in ship.bays] == [12, 45, 78, 42, 3, 4.5, 10, 1, 6, 2, 21, 28, 6, 25]
    assert (ship.tons, starport.size(ship), starport.left(ship)) == (283.5, 300, 16.5)
    assert dict(ship.traits) == {"Cranky": 1, "Funny Looking": 2, "Unpretentious": 2, "Reliable": 2}
    assert not [it for it in starport.designs if starport.lacks(starport.take_design(Bearer(), it.name))]


@pytest.mark.parametrize("typed", ["4.5", "4,5", "4½", " 4 1/2 ", "4.50 Tons", "４.５t"])
def test_tons_are_read_as_they_are_typed(typed):
    assert read_tons(typed) == 4.5


@pytest.mark.parametrize("typed", ["0", "-0.5", "4.3", "nan", "1e99", "lots", "tons"])
def test_what_is_no_tonnage_is_refused(typed):
    with pytest.raises(Refusal, match="wholes or halves"):
        read_tons(typed)


def test_a_bonus_die_is_added_under_step_dice_and_never_explodes():
    check = Check(0, 1, bonus_die=6)
    assert step_dice.aim(check) == "Exploding d4 + d6: 6 needed"
    assert mechanics.read_entered(step_dice, check, "1 6").reading.startswith("7 makes 7")
    # It fails with a 1 and 1 to 4, a 2 and 1 to 3, or a 3 and 1 or 2.
    assert step_dice.odds(check).success_or_better == 1 - Fraction(4 + 3 + 2, 24)


@pytest.mark.parametrize("mechanic", [each for each in mechanics.MECHANICS if each is not step_dice])
def test_elsewhere_a_bonus_die_is_half_its_sides_in_small_bonuses(mechanic):
    assert (
        mechanic.odds(Check(1, 7, bonus_die=6))
        == mechanic.odds(Check(1, 7, small=3))
        != mechanic.odds(Check(1, 7))
    )


def test_no_run_of_surgery_makes_clout():
    module, rng = shipped("ants").modules.cybernetics, Random(1)
    weapons = [each for each in shipped("ants").outfitter.items.items() if module.price_of(each[1])]
    bearer, coin, done = Bearer(), 10_000, 0
    for _ in range(1500):
        rule, *arguments = rng.choice(
            [
                (module.fit, rng.choice(["arm", "eye"]), rng.choice([4, 6, 8])),
                (module.fit, "armour", rng.randint(1, 5)),
                (module.build_in, *rng.choice(weapons)),
                (module.remove, rng.choice([it.slot for it in module.state(bearer).implants] or ["arm"])),
                (module.connect, rng.choice(["", "minor", "primary"])),
            ]
        )
        try:
            wiring, _, cost = rule(bearer, *arguments)
        except Refusal:
            continue
        worth = coin + sum(it.paid for it in module.state(bearer).implants) - module.state(bearer).advance
        bearer, coin, done = after(bearer, module, wiring, rng.random() < 0.1), coin - cost, done + 1
        assert coin + sum(each.paid for each in wiring.implants) - wiring.advance <= worth
    assert done > 500


@pytest.mark.parametrize(
    ("pack", "place", "value", "cause"),
    [
        ("ants", "psionics", {}, "unknown field `psionics`"),
        ("ants", "species.kinds.0.feat", "Luck", "not among the feats"),
        ("ants", "species.kinds.1.key", "ant", "listed twice"),
        ("ants", "cybernetics.armour", [50, 10], "never fall in price"),
        ("ants", "cybernetics.building_in", -5, ">= 0"),
        ("stars", "mystic.pool", ["LUCK"], "LUCK"),
        ("stars", "overlays.most_level", 99, "<= 10"),
        ("stars", "starship.budget", float("nan"), "starship.budget"),
        ("stars", "starship.fittings.0.step", 0.3, "fittings"),
        ("stars", "starship.designs.0.bays.0.fitting", "moat", "not among the fittings"),
        ("stars", "starship.designs.0.traits", [["Odd", 4]], "must add up to 7"),
        ("masks", "masks.each", 10**9, "<= 200"),
        ("masks", "masks.orders.0.things", ["Hat"], "cannot name 111 masks"),
        ("masks", "masks.orders.1.things.0", "Hat {thing}" * 9, "length <= 60"),
        ("masks", "masks.orders.0.deeds", ["{who.__class__}"], "unknown slot"),
        ("masks", "masks.annals.bynames.0.name", "Plain", "must hold"),
        ("masks", "masks.annals.materials.0.colour", "url(//elsewhere)", "colour"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(pack, place, value, cause):
    table = whole = deepcopy(msgspec.json.decode(msgspec.json.encode(shipped(pack).modules)))
    *path, last = (int(each) if each.isdigit() else each for each in place.split("."))
    for step in path:
        table = table[step]
    table[last] = value
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert(whole, Modules)
