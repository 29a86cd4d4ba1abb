import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from chargen.rules import surprise
from chargen.rules.catalogue import Template
from chargen.rules.life import Step, born, lived
from chargen.rules.lives.naming import in_words
from chargen.rules.lot import SEATS
from chargen.rules.names import name_from
from chargen.rules.phrases import Someone, fill, needs
from chargen.rules.pronouns import HE, SHE, THEY, read_pronouns
from chargen.rules.prose.guise import looks_for
from chargen.rules.prose.phrasebook import Phrasebook
from chargen.rules.prose.quill import by_name
from chargen.rules.prose.retelling import is_told_in
from chargen.rules.prose.subject import Episode, Subject
from chargen.rules.prose.telling import tell_lives
from chargen.rules.words import fold
from chargen.services.setting import current_setting

SETTING = current_setting()
BOOK = SETTING.phrasebook
PHRASES = [
    *(phrase for pools in BOOK.pools.values() for pool in pools.values() for phrase in pool),
    *(phrase for each in BOOK.threads for phrase in (each.childhood, each.turn, each.now) if phrase),
]


def someone_aged(age, lot=SEATS, **facts):
    rng = Random(lot)
    scores = surprise.scores(rng)
    steps = surprise.rest_of_life(SETTING.catalogue, born(age, scores), rng)
    known = {
        "someone": Someone(name_from(SETTING.cultures, rng), rng.choice([SHE, HE, THEY])),
        "steps": steps,
        "calling": steps[-1].template.calling,
        "aging": surprise.aging(lived(age, scores, steps), rng),
        "traits": list(surprise.traits([each.word for each in SETTING.trait_words], rng).items()),
        "looks": looks_for(lot, SETTING),
    }
    return Subject(lot=lot, age=age, **known | facts)


def told(subject, **options):
    return tell_lives([subject], SETTING, **options)[0]


def unnamed(biography, subject):
    """Its sentences, less whatever would hide that two were made from one phrase."""
    names = [subject.someone.name, *(each.someone.name for each in biography.people)]
    words = {*" ".join(names).lower().split(), "she", "her", "he", "him", "his", "they", "them", "their"}
    sentences = re.split(r"(?<=[.”])\s+", biography.text.lower())
    return [" ".join(word for word in re.findall(r"\w+", each) if word not in words) for each in sentences]


def test_no_phrase_is_written_twice():
    assert [phrase for phrase, times in Counter(PHRASES).items() if times > 1] == []


def test_every_house_template_edge_and_trait_has_sentences_of_its_own():
    headings = {"background": "born", "apprenticeship": "apprenticed", "profession": "step"}
    catalogue = SETTING.catalogue
    assert [each.id for each in catalogue.templates if len(BOOK.pool(headings[each.kind], each.id)) < 2] == []
    assert [each.name for each in catalogue.edges if not BOOK.pool("edge", each.name)] == []
    assert [each.word for each in SETTING.trait_words if not BOOK.pool("trait", each.word)] == []


def test_no_phrase_gives_they_a_singular_verb_or_a_name_a_plural_one():
    for phrase in PHRASES:
        facts = dict.fromkeys(needs(phrase), "x") | {"name": Someone("Kit", THEY)}
        for text in (fill(phrase, facts), fill(by_name(phrase), facts)):
            assert not re.search(r"\b[Tt]hey (?:\w+ly |still |now )?(?!always|pass|miss)[a-z]+s\b", text), (
                text
            )
            assert not re.search(r"(?<!and )Kit (?:still )?(?:were|are|have|do)\b", text), text


@pytest.mark.parametrize("table", range(1, 13))
def test_a_party_of_six_shares_no_sentence_and_each_life_reads_cleanly(table):
    shared = {
        "association": "Hands of Kali",
        "faith": "The Way",
        "belief": 1,
        "region": "Daktari",
        "city": "Gupta",
    }
    ages = [17, 24, 30, 33, 41, 58] if table % 2 else [33] * 6
    party = [someone_aged(age, table * SEATS + seat, **shared) for seat, age in enumerate(ages)]
    lives = tell_lives(party, SETTING)
    sentences = [each for life, subject in zip(lives, party, strict=True) for each in unnamed(life, subject)]
    assert [each for each, times in Counter(sentences).items() if times > 1] == []
    for life, subject in zip(lives, party, strict=True):
        assert 3 <= len(life.paragraphs) <= 7
        assert all(word in life.text for word in (subject.someone.name, "Gupta", "Kali", "he Way"))
        assert in_words(subject.age) in life.text.lower()
        assert not re.search(
            r"[{}|]|  | [,.]|\.\.|\b[Aa] [aeio]|\b(\w+) \1\b(?<!had had)|[.!?] [a-z]", life.text
        )


def test_a_life_without_cards_has_people_who_come_back():
    for lot in range(SEATS, SEATS + 30):
        life = told(someone_aged(33, lot))
        strangers = [each.someone.name for each in life.people if each.role != "master"]
        assert len(strangers) == 2
        for name in strangers:
            assert name in "".join(life.paragraphs[:-1]) and name.split()[0] in life.paragraphs[-1]


def test_a_players_own_pronouns_are_used():
    life = told(someone_aged(40, someone=Someone("Rue Cleat", read_pronouns("ve/ver/vis"))))
    assert len(re.findall(r"\b(?:ve|ver|vis)\b", life.text, re.IGNORECASE)) > 8


def test_finishing_touches_and_later_friends_leave_the_years_as_they_were_told():
    first, second = someone_aged(33), someone_aged(33, SEATS + 1)
    retouched = replace(first, traits=[("Moody", 4)], faith="The Way", looks="")
    years = {each for each in told(first).paragraphs if "thirty-three" not in each}
    assert len(years) > 2 and years < set(tell_lives([retouched, second], SETTING)[0].paragraphs)


def test_love_is_not_made_up_for_someone_who_sat_at_a_table_nor_anything_mature_unasked():
    def roles(**options):
        meddled = options.pop("meddled", False)
        lives = [
            told(someone_aged(45, lot, meddled=meddled), **options) for lot in range(SEATS, 70 * SEATS, SEATS)
        ]
        return {each.role for life in lives for each in life.people}, " ".join(life.text for life in lives)

    mature = r"wore the collar|sharing a bed"
    assert "lover" in (free := roles())[0] and not re.search(mature, free[1])
    assert "lover" not in (shielded := roles(meddled=True, mature=True))[0] and re.search(mature, shielded[1])


def test_every_fact_may_be_missing():
    whole = someone_aged(33)
    bare = Subject(lot=0, someone=Someone("Unnamed"), age=33, grown=False)
    assert told(bare).paragraphs == ()
    for length in range(1, len(whole.steps) + 1):
        assert "Unnamed" in told(replace(bare, steps=whole.steps[:length])).paragraphs[0]
    empty = replace(SETTING, phrasebook=Phrasebook({}, ()))
    assert tell_lives([whole], empty)[0].paragraphs == ()


def test_homebrew_is_told_by_its_own_name_even_under_a_house_id():
    kinds = ["background", "apprenticeship", "profession", "profession"]
    names = ["Eel Child", "Oar {name}", "Urn Diver", "Лекарь"]
    ids = ["street-rat", "cadet", "thief", "x"]
    steps = [Step(Template(*each, cost=5)) for each in zip(ids, names, kinds, strict=True)]
    text = told(someone_aged(25, steps=steps)).text
    assert all(name in text for name in names) and not re.search(r"\ba (?:Eel|Oar|Urn)", text)


def test_the_dead_are_not_spoken_of_as_living():
    life = told(someone_aged(33, departure="dead", association="Hands of Kali"))
    assert "thirty-three" in life.paragraphs[-1] and life.paragraphs[-1].count(".") == 1


def with_cards(*episodes, lot=SEATS):
    subject = someone_aged(33, lot, someone=Someone("Rue Cleat", SHE), meddled=True)
    taken = subject.steps[3].template.name
    return told(
        replace(subject, episodes=[replace(each, template=each.template or taken) for each in episodes])
    ).text


def test_a_cards_line_is_woven_in_and_its_person_comes_back():
    tam = Someone("Tam Kedge", HE)
    text = with_cards(Episode(3, "romance", text="Rue followed Tam Kedge aboard.", person=tam, role="lover"))
    assert re.search(r"At [\w-]+ Rue followed Tam Kedge aboard\.", text)
    assert "Tam" in text.split("\n\n")[-1]


def test_what_a_diamond_cancelled_is_told_as_what_nearly_happened():
    text = with_cards(
        Episode(3, "block", "Pirate Captain", "Mother forbade it.", cancelled=True),
        Episode(3, "escape", text="A hay barge passed."),
    )
    assert "forbade" not in text and re.search(r"a pirate captain[^.]*\. A hay barge passed\.", text)


def test_a_heart_that_did_not_set_the_course_is_not_told_as_if_it_had():
    text = with_cards(Episode(3, "romance", "Pirate Captain", "Rue turned pirate for love."))
    assert "Rue turned pirate" not in text and "pirate captain" in text


def test_a_card_with_no_line_or_a_line_already_told_is_still_part_of_the_life():
    same = Episode(3, "upheaval", text="War came.")
    text = with_cards(Episode(2, "block", "Pirate Captain"), same, replace(same, position=4))
    assert "a pirate captain" in text and text.count("War came.") == 1


def test_a_jotting_is_left_to_the_timeline_as_it_was_typed():
    text = with_cards(Episode(2, "block", "Pirate Captain", "mum said no lol"))
    assert "lol" not in text and "a pirate captain" in text


TAM, UNA = Someone("Tam Kedge", HE), Someone("Una Cleat", HE)
LOTS = range(SEATS, 13 * SEATS, SEATS)


def test_a_composed_line_loses_its_capitals_and_whole_names_and_a_players_own_does_not():
    first = Episode(2, "block", "Pirate Captain", "Tam Kedge said no.", person=TAM)
    line = "Rue asked Tam Kedge a second time about being a Warrior Advanced, and got the same answer."
    again = Episode(4, "block", "Warrior Advanced", line, person=TAM)
    assert line in with_cards(first, again)
    composed = with_cards(first, replace(again, composed=True))
    assert "asked Tam a second time about being a veteran," in composed
    assert is_told_in(fold(composed), line) and not is_told_in(fold(with_cards(first)), line)


def test_what_follows_a_club_is_taken_instead_and_a_blocked_profession_won_later_is_told_so():
    steps = someone_aged(33).steps
    text = with_cards(Episode(2, "block", steps[-1].template.name, "Tam Kedge said no.", person=TAM))
    insteads = "|".join(BOOK.pool("soon", "instead"))
    assert re.search(rf"said no\. (?:{insteads})", text, re.IGNORECASE)
    assert any(max(re.split(r"\{.*?\}", each), key=len) in text for each in BOOK.pool("again", "block"))


def test_a_life_ends_with_its_last_lover_and_remembers_the_others():
    def pool_of(text, who):
        facts = {"name": Someone("Rue", SHE), "who": replace(who, name=who.name.split()[0])}
        pools = BOOK.pools["afterwards"].items()
        return {role for role, pool in pools if any(fill(each, facts) in text for each in pool)}

    loves = [
        Episode(at, "romance", text=f"Rue met {who.name}.", person=who, role="lover")
        for at, who in ((3, TAM), (4, UNA))
    ]
    steps = someone_aged(33).steps
    loves = [replace(each, template=steps[each.position].template.name) for each in loves]
    assert pool_of(with_cards(*loves), UNA) == {"lover"}
    parting = Episode(5, "block", "Spy", "Una Cleat left.", person=UNA, role="former")
    assert pool_of(with_cards(loves[1], parting), UNA) == {"former"}


def test_lives_do_not_all_begin_at_birth_and_none_gives_an_age_twice_running():
    lives = [told(someone_aged(33, lot)) for lot in LOTS]
    assert 1 < sum("thirty-three" in each.paragraphs[0] for each in lives) < len(lives) - 1
    for lot in LOTS:
        text = with_cards(Episode(3, "block", "Spy", "Rue was turned away."), lot=lot).lower()
        ages = re.findall(
            r"\b(?:at|by|from) ((?:twenty|thirty)(?:-\w+)?|\w+teen)\b", text.split("\n\nrue is")[0]
        )
        assert all(one != other or one == "thirty-three" for one, other in pairwise(ages)), text
