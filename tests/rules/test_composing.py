"""The composer, over many seeded tables that play far more cards than any real one."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from chargen.rules.lives.circumstances import themes
from chargen.rules.lives.composing import compose
from chargen.rules.lives.events import began, compose_event, consequences
from chargen.rules.lives.naming import given, in_a_sentence, mentions
from chargen.rules.lives.saga import Lifetime, Memory, Prompting, Saga, Surroundings
from chargen.rules.phrases import Someone
from chargen.rules.pronouns import HE, SHE, THEY
from tests.rules.test_corpus import CORPUS, SETTING, faults_in

NAMES = ("Gisten Crake", "Tam Oakum", "Una", "Old Tom", "Fen Peng", "Ivor Windle", "Rue", "Zed", "Kit", "Mab")
PROFESSIONS = list(SETTING.catalogue.of_kind("profession"))
WORLD = Surroundings(
    nation="Ormay", cities=("Gupta", "Skarn"), tribes=("The Ash Folk",), association="The Heirs"
)


class Evening:
    """Each round everyone ages, and some cards are played."""

    def __init__(self, seed, ages=(40,) * 4, around=WORLD, shielded=(), names=NAMES):
        roots = {"region": "Daktari", "city": "Gupta", "faith": "The Open Wing"} if around.nation else {}
        lives = {
            id: Lifetime(
                id=id,
                someone=Someone(names[id], (SHE, HE, THEY)[id % 3]),
                age=age,
                then=18,
                background="shipborn",
                job="Deckhand",
                calling="sailor",
                shielded=id in shielded,
                **roots,
            )
            for id, age in enumerate(ages)
        }
        ships = SETTING.associations.ships
        self.saga = Saga(corpus=CORPUS, cultures=SETTING.cultures, ships=ships, lives=lives, around=around)
        self.saga = replace(self.saga, number=seed, names=frozenset(names))
        self.rng, self.told, self.events = Random(seed), [], []

    def play(self, cards):
        for number in range(cards):
            self.card(("block", "romance", "escape", "upheaval")[number % 4])
            if number % 4 == 3:
                step = {
                    id: max(1, round((each.age - 18) * 4 / cards)) for id, each in self.saga.lives.items()
                }
                lives = {
                    id: replace(e, then=min(e.age, e.then + step[id])) for id, e in self.saga.lives.items()
                }
                self.saga = replace(self.saga, lives=lives)
        return self

    def card(self, kind):
        life = self.rng.choice([e for e in self.saga.lives.values() if kind != "romance" or not e.shielded])
        template = self.rng.choice(PROFESSIONS)
        prompting = Prompting(kind=kind, life=life.id, template=template.name, calling=template.calling)
        if kind == "upheaval":
            event = self.remember(compose_event(self.saga, prompting, self.rng))
            self.events.append(event)
            for id, told in consequences(self.saga, kind, event, self.rng).items():
                self.tell(id, kind, told, event.title)
        else:
            from_ = self.rng.choice(("block", "romance")) if kind == "escape" else ""
            self.tell(life.id, kind, compose(self.saga, replace(prompting, from_=from_), self.rng))

    def remember(self, told):
        if told.person and not told.person.id:
            told = replace(told, person=replace(told.person, id=len(self.saga.names) + 1))
        names = self.saga.names | {told.title, told.person.name if told.person else ""}
        self.saga = replace(self.saga, names=names, spent=self.saga.spent | {told.frame})
        return told

    def tell(self, id, kind, told, event=""):
        told, life = self.remember(told), self.saga.lives[id]
        memory = Memory(
            life=id,
            kind=kind,
            ago=life.ago,
            frame=told.frame,
            person=told.person,
            dies=told.dies,
            event=event,
        )
        self.saga = replace(self.saga, memories=(*self.saga.memories, memory))
        self.told.append((life, told))

    def wordings(self):
        return [(life, CORPUS.by_key[told.frame]) for life, told in self.told]


@pytest.mark.parametrize("around", [WORLD, Surroundings()], ids=["a nation", "no nation"])
@pytest.mark.parametrize("ages", [(40,) * 10, (24, 34, 50) * 3], ids=["one age", "three ages"])
def test_a_full_table_plays_a_whole_deck_with_no_frame_twice(around, ages):
    for seed in range(3):
        evening = Evening(seed, ages, around).play(52)
        told = [*evening.events, *(each for _, each in evening.told)]
        assert max(Counter(each.frame for each in told).values()) == 1
        assert not any(each.is_last_resort for each in told)
        assert [each.text for each in told if faults_in(each.text)] == []


def test_twenty_lives_from_five_tables_share_no_line():
    evenings, worn = [Evening(seed) for seed in range(5)], frozenset()
    for evening in evenings:
        evening.saga = replace(evening.saga, worn=worn)
        worn |= evening.play(20).saga.spent
    frames = Counter(told.frame for evening in evenings for _, told in evening.told)
    assert len({told.text for evening in evenings for _, told in evening.told}) == frames.total() == 175
    assert len(frames) == 175
    assert len({each.title for evening in evenings for each in evening.events}) == 25


def test_when_the_corpus_runs_out_lines_are_plain_and_still_all_different():
    evening = Evening(1, (60,) * 3)
    for kind in ["block"] * 200 + ["upheaval"] * 50:
        evening.card(kind)
    told = [*evening.events, *(each for _, each in evening.told)]
    assert any(each.is_last_resort for each in evening.events)
    assert len({each.text for each in told}) == len(told)
    assert len({each.title for each in evening.events}) == len(evening.events)
    assert max(Counter(each.frame for each in told if not each.is_last_resort).values()) == 1


def test_the_same_seed_tells_the_same_stories():
    assert Evening(3).play(20).told == Evening(3).play(20).told != Evening(8).play(20).told


def test_people_come_back_in_their_own_life_and_others_and_the_dead_stay_dead():
    returns = Counter()
    for seed in range(15):
        evening, dead, known = Evening(seed, (30, 40, 40, 55)).play(40), {}, {}
        for (life, told), (_, wording) in zip(evening.told, evening.wordings(), strict=True):
            if person := told.person:
                assert known.setdefault(person.name, person) == person
                assert (person.id in dead) == wording.brings_back.startswith("dead:"), told.text
                assert life.ago <= dead.get(person.id, life.ago)
                assert mentions(told.text, person.name)
                returns[wording.brings_back.partition(":")[0]] += 1
                if told.dies:
                    dead[person.id] = life.ago
        assert len({given(name) for name in known}) == len(known)
    assert returns["own"] > 30 and returns["other"] > 30 and returns["dead"] > 0


def test_no_romance_reaches_a_shielded_life_even_one_that_had_a_lover():
    for seed in range(8):
        evening = Evening(seed, (50,) * 3).play(12)
        shielded = replace(evening.saga.lives[0], shielded=True, then=30)
        evening.saga = replace(evening.saga, lives={**evening.saga.lives, 0: shielded})
        evening.told.clear()
        for (life, told), (_, wording) in zip(evening.play(40).told, evening.wordings(), strict=True):
            assert not (life.shielded and wording.is_of_love)
            assert not (wording.brings_back == "other:lover" and "Gisten" in told.text)


def test_mature_lines_wait_for_the_switch_and_for_a_grown_life():
    def mature(around):
        evenings = [Evening(seed, around=around).play(60) for seed in range(5)]
        events = [
            each for evening in evenings for each in evening.events if "mature" in CORPUS.tags_of(each.frame)
        ]
        lives = [life for evening in evenings for life, each in evening.wordings() if "mature" in each.tags]
        return events, lives

    assert mature(WORLD) == ([], [])
    events, lives = mature(replace(WORLD, mature=True))
    assert events and lives and min(life.then for life in lives) >= 23


def test_lines_use_the_life_that_they_tell_of():
    told = " ".join(each.text for seed in range(5) for _, each in Evening(seed).play(32).told)
    assert all(fact in told for fact in ("Gupta", "Daktari", "the Open Wing", "the Heirs", "a Deckhand"))


def test_a_life_that_reaches_an_event_long_after_it_began_meets_its_aftermath():
    evening = Evening(0, (20, 50, 48))
    evening.card("upheaval")
    late = {life.age for life, each in evening.wordings() if each in CORPUS.lines["aftermath"]}
    assert (began(evening.saga), late) == (32, {20})


@pytest.mark.parametrize(
    "brief",
    ["you all served on one ship", "“Who killed the duke?”", "{name} & <b>", "全員が同じ船に乗っていた。"],
)
def test_any_brief_is_quoted_whole_and_at_most_twice(brief):
    for seed in range(5):
        evening = Evening(seed, around=Surroundings(brief=brief)).play(32)
        quoting = [each.text for _, each in evening.told if "brief" in CORPUS.by_key[each.frame].slots]
        assert 1 <= len(quoting) <= 2
        for text in quoting:
            assert brief.strip("“”").lower() in text.lower() and "““" not in text and "?”." not in text


@pytest.mark.parametrize(
    ("brief", "found"),
    [
        ("You all served on one SHIP.", {"ship"}),
        ("None of you has ever seen a ship. You met in gaol.", {"prison"}),
        ("A friendship, a warning", set()),
    ],
)
def test_a_brief_is_about_what_it_says_and_not_what_it_denies(brief, found):
    assert themes(Evening(0, around=Surroundings(brief=brief)).saga) == found


def test_names_in_any_script_stand_whole_or_by_their_first_word():
    names = ("Kaźmierz Čech", "Владимир", "李雲", "نور", "O'Neil & <Sons>", "{name}", "Sir Bob", "Ash Jr.")
    assert [given(each) for each in names] == ["Kaźmierz", *names[1:-1], "Ash"]
    assert given("Tam Oakum", ["Tam Kedge"]) == "Tam Oakum"
    for life, told in Evening(2, (40,) * 8, names=names).play(40).told:
        assert given(life.someone.name) in told.text


def test_a_band_has_its_article_and_a_plain_name_has_none():
    typed = ("The Way", "Hands of Kali", "Grey Herons", "Mithraism", "Орден")
    assert [*map(in_a_sentence, typed)] == ["the Way", "the Hands of Kali", "the Grey Herons", *typed[3:]]
